//! Cities & Knights: commodities, city improvements, knights, barbarians and progress cards.

pub(super) mod barbarians;
pub(super) mod cities;
mod improvements;
pub(super) mod knights;
mod maneuvers;
mod position;
pub(super) mod progress;
mod realm;

use alloc::vec::Vec;

pub(super) use realm::Realm;

use super::common::{self, choose};
use crate::{
    Board, Counter, Error, Module, Placed, Track,
    board::{Harbor, Plan, Row, tiles_of},
    random::Random,
    rules::{
        base::{components, maritime},
        chance::Odds,
        hooks::Rules,
        prelude::*,
    },
    state::{AfterRoll, BeforeEnd},
    store::{Reader, Sight, Writer},
};

pub(crate) struct CitiesAndKnights;

/// CK-8: the map for a first game, and the kinds of its harbors.
const FIRST_MAP: [Row; 5] = [
    (-2, 0, "B6 O2 B5"),
    (-1, -1, "L3 O9 D L10"),
    (0, -2, "L8 G4 B11 W3 G8"),
    (1, -2, "W10 G5 O6 W4"),
    (2, -2, "G9 W12 L11"),
];
const FIRST_HARBORS: [Option<Resource>; 9] = {
    use Resource::*;
    [Some(Brick), Some(Ore), Some(Lumber), Some(Grain), None, None, None, Some(Wool), None]
};

impl Rules for CitiesAndKnights {
    const ACTIONS: &[ActionKind] = {
        use ActionKind::*;
        &[
            Pass,
            TakeResource,
            Give,
            ChooseHex,
            ChooseCorner,
            ChooseEdge,
            ChooseOpponent,
            ChooseResource,
            ChooseCard,
            BuildKnight,
            ActivateKnight,
            PromoteKnight,
            MoveKnight,
            ChaseRobber,
            BuildWall,
            Improve,
            PlayProgressCard,
            PlayCrane,
            PlayMedicine,
            UseCommercialHarbor,
            ChooseTrack,
            ChooseStrength,
            SetDice,
        ]
    };
    const PIECES: &[Piece] = &[Piece::Knight, Piece::Wall, Piece::Metropolis, Piece::Merchant];
    const AFTER_ROLL: &[AfterRoll] = &[AfterRoll::EventDie];
    const BEFORE_END: &[BeforeEnd] = &[BeforeEnd::CardLimit];

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::CitiesAndKnights)
    }

    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        if rules.setup.board() == Some(Board::Beginner) && rules.setup.players <= 4 {
            let harbors = rules.plan.harbors.iter().zip(FIRST_HARBORS);
            let harbors = harbors.map(|(harbor, kind)| Harbor::new(harbor.edge, kind)).collect();
            rules.plan = Plan::fixed(tiles_of(&FIRST_MAP).collect(), harbors);
        }
        rules.plan.starts = &[];
        Ok(())
    }

    /// CK-1, CK-2, CK-6, CK-112, CK-115, CK-136.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        components::remove_deck(rules);
        components::start_with_a_city(rules);
        let count = if rules.setup.players >= 5 { 18 } else { 12 };
        rules.bank += Track::ALL.iter().map(|track| Hand::of(track.commodity(), count)).sum();
        rules.cards.extend(progress::ALL.kinds());
        rules.shows_hands = true;
        rules.target += 3;
        rules.most_points = rules.most_points.max(common::OPEN_TARGET);
        if rules.setup.options.friendly_start() {
            rules.calm_turns = rules.calm_turns.max(barbarians::early_turns(rules));
        }
        Ok(())
    }

    fn list_turn<W: Width>(state: &State<W>, out: &mut impl Sink) {
        if state.turn.phase == Phase::Main {
            knights::list(state, out);
            maneuvers::list(state, out);
            cities::list_walls(state, out);
            improvements::list(state, out);
        }
        progress::list(state, out);
    }

    fn act<W: Width>(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        Some(match action {
            Action::PlayProgressCard { card } => progress::play(state, card, log),
            _ if state.turn.phase != Phase::Main => return None,
            Action::BuildKnight { corner } => knights::buy(state, corner, log),
            Action::ActivateKnight { corner } => knights::buy_activation(state, corner, log),
            Action::PromoteKnight { corner } => knights::buy_promotion(state, corner, log),
            Action::MoveKnight { corner, .. } => maneuvers::begin_move(state, corner),
            Action::ChaseRobber { corner } => maneuvers::chase(state, corner, Piece::Robber, log),
            Action::ChasePirate { corner } => maneuvers::chase(state, corner, Piece::Pirate, log),
            Action::ChaseBarbarian { corner } => {
                maneuvers::chase(state, corner, Piece::Barbarian, log)
            }
            Action::BuildWall { corner } => cities::buy_wall(state, corner, log),
            Action::Improve { track } => improvements::buy(state, track, log),
            Action::PlayCrane { track } => progress::science::play_crane(state, track, log),
            Action::PlayMedicine { corner } => progress::science::play_medicine(state, corner, log),
            Action::UseCommercialHarbor { partner, resource } => {
                progress::trade::put_up(state, partner, resource)
            }
            _ => return None,
        })
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        match question {
            Question::LoseCity | Question::PlaceMetropolis { .. } => {
                common::list_corners(state, cities::plain(state, seat), choose::CORNER, out);
            }
            Question::SendKnight => barbarians::list_defenders(state, seat, out),
            Question::Aqueduct => improvements::list_aqueduct(state, out),
            Question::MoveKnight { .. } | Question::Retreat { .. } | Question::ChaseRobber => {
                maneuvers::list_answers(state, question, out);
            }
            _ => progress::list_answers(state, question, seat, out),
        }
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        match (question, action) {
            (Question::LoseCity, Action::ChooseCorner { corner }) => {
                cities::pillage(state, seat, state.corner(corner), log)
            }
            (Question::PlaceMetropolis { track }, Action::ChooseCorner { corner }) => {
                improvements::raise_metropolis(state, seat, track, state.corner(corner), log);
            }
            (Question::SendKnight, Action::ChooseCorner { corner }) => {
                barbarians::send(state, seat, state.corner(corner), log)
            }
            (Question::MoveKnight { .. } | Question::Retreat { .. } | Question::ChaseRobber, _) => {
                maneuvers::answer(state, question, seat, action, log);
            }
            _ => progress::answer(state, question, seat, action, log),
        }
    }

    fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
        match question {
            Question::EventDie => Some(barbarians::event_die()),
            Question::ProgressCard { track, .. } => Some(state.modules.realm.decks.odds(track)),
            _ => None,
        }
    }

    fn resolve<W: Width>(
        state: &mut State<W>,
        question: Question,
        outcome: Action,
        log: &mut Events,
    ) {
        match (question, outcome) {
            (Question::EventDie, Action::EventDie { face }) => barbarians::rolled(state, face, log),
            (Question::ProgressCard { seat, track }, Action::Draw { card }) => {
                progress::draw(state, seat, track, card, log)
            }
            _ => {}
        }
    }

    fn run<W: Width>(state: &mut State<W>, step: Step, log: &mut Events) {
        if step == Step::Attack {
            barbarians::attack(state, log);
        }
    }

    fn after_roll<W: Width>(state: &mut State<W>, stage: AfterRoll, log: &mut Events) {
        if stage == AfterRoll::EventDie {
            barbarians::roll_event_die(state, log);
        }
    }

    fn before_end<W: Width>(state: &mut State<W>, stage: BeforeEnd, _: &mut Events) {
        if stage == BeforeEnd::CardLimit {
            progress::enforce_limit(state, state.turn.seat);
        }
    }

    fn explain<W: Width>(
        state: &State<W>,
        _: Action,
        refusal: IllegalAction,
    ) -> Option<IllegalAction> {
        cities::explain(state, refusal)
    }

    fn derive<W: Width>(state: &mut State<W>) {
        let knights = state.modules.realm.knights.all.clone();
        state.occupied |= &knights;
        cities::derive(state);
    }

    /// CK-111.
    fn points<W: Width>(state: &State<W>, seat: Seat, points: &mut i16) {
        let realm = &state.modules.realm;
        let metropolises = (realm.metropolis_corners() & &state.seats[seat].posts).len();
        let has_merchant = realm.merchant.is_some_and(|(holder, _)| holder == seat);
        let cards = u32::from(realm.defenders[seat]) + realm.laid[seat].total();
        *points += 2 * metropolises as i16 + cards as i16 + i16::from(has_merchant);
    }

    /// CK-21.
    fn rates<W: Width>(state: &State<W>, seat: Seat, rates: &mut Hand) {
        let realm = &state.modules.realm;
        let guild = Track::ALL
            .iter()
            .map(|track| track.commodity())
            .filter(|_| realm.has_ability(seat, Track::Trade));
        let merchant = realm.merchant.filter(|&(holder, _)| holder == seat);
        let merchant = merchant.and_then(|(_, hex)| super::pairs::merchant_kind(state, hex));
        let fleet = realm.fleet.kinds().filter(|_| seat == state.turn.seat);
        for kind in guild.chain(merchant).chain(fleet) {
            *rates = rates.min(maritime::special_rates(kind));
        }
    }

    /// CK-16.
    fn hand_limit<W: Width>(state: &State<W>, seat: Seat, limit: &mut u32) {
        *limit += 2 * cities::walls(state, seat).len() as u32;
    }

    fn price<W: Width>(state: &State<W>, seat: Seat, purchase: Purchase) -> Option<Hand> {
        let track = Track::ALL.iter().find(|&&track| improvements::purchase(track) == purchase)?;
        Some(improvements::price(state, seat, *track))
    }

    /// CK-69.
    fn city_sites<W: Width>(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        let reduced = cities::reduced(state, seat);
        if !reduced.is_empty() {
            *corners = reduced;
        }
    }

    fn production<W: Width>(state: &State<W>, roll: u8, owed: &mut BySeat<Hand>) {
        cities::yield_commodities(state, roll, owed);
    }

    fn produced<W: Width>(state: &mut State<W>, roll: u8, paid: Seats) {
        improvements::offer_aqueducts(state, roll, paid);
    }

    fn can_change_points<W: Width>(_: &State<W>) -> bool {
        true
    }

    /// CK-17.
    fn summon_robber<W: Width>(state: &mut State<W>, _: &mut Events) -> bool {
        state.rules.has_robber && !state.modules.realm.has_been_attacked
    }

    /// CK-10, step 6.
    fn turn_began<W: Width>(state: &mut State<W>) {
        let realm = &mut state.modules.realm;
        (realm.knights.fresh, realm.knights.promoted, realm.harbor_offers) = Default::default();
        // Whose fleet it was is no longer known, but they have its rate.
        if let Some(kind) = core::mem::take(&mut realm.fleet).kinds().next() {
            let favored =
                state.rules.players.filter(|seat| state.seats[seat].rates.count(kind) <= 2);
            favored.into_iter().for_each(|seat| maritime::derive_rates(state, seat));
        }
    }

    fn built<W: Width>(
        state: &mut State<W>,
        seat: Seat,
        piece: Piece,
        place: Place,
        _: &mut Events,
    ) {
        if let (Piece::City, Place::Corner(corner)) = (piece, place) {
            cities::restore(state, seat, state.corner(corner));
        }
    }

    fn anchors<W: Width>(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        *corners |= &knights::of(state, seat);
    }

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
        let (realm, topology) = (&state.modules.realm, state.topology());
        let at =
            |piece, corner| Placed::new(piece, state.owner_at(corner), topology.corner(corner));
        for corner in realm.reduced.iter() {
            common::set_level(out, Piece::Settlement, topology.corner(corner), 1);
        }
        out.extend(
            realm
                .knights
                .all
                .iter()
                .map(|corner| at(Piece::Knight, corner).at_level(realm.knights.at(corner).level())),
        );
        out.extend(realm.walls.iter().map(|corner| at(Piece::Wall, corner)));
        out.extend(
            (0..)
                .zip(realm.metropolises)
                .filter_map(|(track, corner)| Some(at(Piece::Metropolis, corner?).at_level(track))),
        );
        out.extend(
            realm.merchant.map(|(seat, hex)| Placed::new(Piece::Merchant, seat, topology.hex(hex))),
        );
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let realm = &state.modules.realm;
        let track = |counters: [Counter; 3]| {
            Some(Track::ALL[counters.iter().position(|&one| one == counter)?])
        };
        if let Some(track) = track(progress::COUNTERS) {
            let held = |seat| progress::of_track(realm.held[seat], track).total();
            return Some(seat.map_or_else(|| realm.decks.size(track), held) as i32);
        }
        Some(match (counter, seat) {
            (Counter::DefenderCards, Some(seat)) => realm.defenders[seat].into(),
            (Counter::LaidCards, Some(seat)) => realm.laid[seat].total() as i32,
            (Counter::ActiveStrength, Some(seat)) => knights::active_strengths(state)[seat].into(),
            (Counter::ActiveStrength, None) => {
                realm.knights.strength_of(&realm.knights.active).into()
            }
            (Counter::BarbarianPosition, None) => realm.barbarians.into(),
            (Counter::BarbarianStrength, None) => state.cities.len() as i32,
            (Counter::RobberDormant, None) => (!realm.has_been_attacked).into(),
            _ => realm
                .level(
                    seat?,
                    track([Counter::ScienceLevel, Counter::TradeLevel, Counter::PoliticsLevel])?,
                )
                .into(),
        })
    }

    fn held<W: Width>(state: &State<W>, seat: Seat, card: Card) -> Option<u8> {
        card.track().map(|_| state.modules.realm.held[seat][card])
    }

    fn shown_hand<W: Width>(state: &State<W>) -> Option<Seat> {
        let Question::TakeCard { victim } = progress::asked_on_turn(state)? else { return None };
        Some(victim)
    }

    fn read_position<W: Width>(
        state: &mut State<W>,
        position: &mut Reader<'_>,
    ) -> Result<(), Error> {
        position::read(state, position)
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        position::write(state, position);
    }

    fn redeal<W: Width>(state: &mut State<W>, sight: Sight, random: &mut Random) {
        progress::secrets::redeal(state, sight, random);
    }

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        knights::check(state)?;
        cities::check(state)?;
        improvements::check(state)?;
        progress::check(state)
    }
}
