//! Cities & Knights: commodities, city improvements, knights, barbarians and progress cards.

pub(crate) mod barbarians;
pub(crate) mod board;
pub(crate) mod cities;
mod improvements;
pub(crate) mod knights;
pub(crate) mod maneuvers;
mod options;
mod position;
pub(crate) mod progress;
mod state;

use alloc::vec::Vec;

use state::CitiesAndKnightsState;

use crate::{
    Counter, Error, Module, Placed, Track,
    board::RobberStart,
    rules::{
        base::{bank, components, maritime},
        chance::Odds,
        hooks::Rule,
        prelude::*,
        ranges::{BYTE, Ranges},
    },
};

pub(crate) struct CitiesAndKnights;

#[derive(Debug)]
pub(crate) struct Params {
    /// Where the robber enters at the barbarians' first attack, if it has waited off the board.
    pub(crate) robber_entry: RobberStart,
    /// Whether the red die may be yet to be rolled once the event die shows a track.
    pub(crate) awaits_red_die: bool,
    /// What the Bishop asks.
    pub(crate) bishop: Question,
    /// What Intrigue asks.
    pub(crate) intrigue: Question,
    /// The hexes whose numbers the Inventor leaves alone.
    pub(crate) fixed_numbers: &'static [Hex],
    /// Whether the barbarians' ship sails, and whether knights stand on corners.
    pub(crate) has_own_barbarians: bool,
    pub(crate) has_own_knights: bool,
    /// On these the merchant trades nothing, unless the hex has a number.
    pub(crate) idle_without_number: &'static [Terrain],
}

impl Default for Params {
    fn default() -> Self {
        Self {
            robber_entry: RobberStart::OffBoard,
            awaits_red_die: false,
            bishop: Question::Bishop,
            intrigue: Question::Intrigue,
            fixed_numbers: &[],
            has_own_barbarians: true,
            has_own_knights: true,
            idle_without_number: &[],
        }
    }
}

impl HasData for CitiesAndKnights {
    type State<W: Width> = CitiesAndKnightsState<W>;
    type Params = Params;
}

impl Extension for CitiesAndKnights {
    const SPEC: Spec = Spec {
        plays_with: {
            use Module::*;
            &[FriendlyRobber, Harbormaster, EventCards, CatanForTwo]
        },
        players: 2..=6,
        plays_on_maps: true,
        actions: {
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
        },
        questions: {
            use QuestionKind::*;
            &[
                EventDie,
                ProgressCard,
                DiscardProgressCard,
                ChooseDeck,
                SendKnight,
                LoseCity,
                Aqueduct,
                PlaceMetropolis,
                MoveKnight,
                Retreat,
                ChaseRobber,
                Alchemist,
                Engineer,
                Inventor,
                Smith,
                CommercialHarbor,
                MasterMerchant,
                TakeCard,
                Merchant,
                MerchantFleet,
                ResourceMonopoly,
                TradeMonopoly,
                Bishop,
                Deserter,
                LoseKnight,
                DeserterStrength,
                PlaceDeserter,
                Diplomat,
                Rebuild,
                Intrigue,
                Spy,
                TakeProgressCard,
                Wedding,
            ]
        },
        pieces: &[Piece::Knight, Piece::Wall, Piece::Metropolis, Piece::Merchant],
        prices: &[
            (Purchase::Knight, [0, 0, 1, 0, 1]),
            (Purchase::Promotion, [0, 0, 1, 0, 1]),
            (Purchase::Activation, [0, 0, 0, 1, 0]),
            (Purchase::Wall, [2, 0, 0, 0, 0]),
        ],
        ..Spec::module(Module::CitiesAndKnights)
    };

    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        board::lay_out(rules);
        Ok(())
    }

    /// Commodities and progress cards come in, development cards go out, players start with a city,
    /// and the target is 13 (CK-1, CK-2, CK-6, CK-112, CK-115, CK-136).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        components::remove_deck(rules);
        components::start_with_a_city(rules);
        let count = if rules.config.players >= 5 { 18 } else { 12 };
        rules.bank += Track::ALL.iter().map(|track| Hand::of(track.commodity(), count)).sum();
        rules.cards.extend(progress::ALL.kinds());

        if rules.config.options.is_sixth_edition() {
            board::hold_robber_back(rules);
        }

        rules.target += 3;
        components::allow_high_targets(rules);
        if rules.config.options.friendly_start() {
            rules.turns_without_seven =
                rules.turns_without_seven.max(barbarians::early_turns(rules));
        }
        Ok(())
    }

    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
        use Counter::*;
        let colors = rules.owners.len() as i32;
        ranges.set([ScienceLevel, TradeLevel, PoliticsLevel], improvements::TOP_LEVEL.into());
        ranges.set(progress::COUNTERS, 18);
        ranges.most.extend([
            (DefenderCards, BYTE),
            (LaidCards, 2),
            (RobberDormant, 1),
            (BarbarianPosition, barbarians::STEPS_TO_ATTACK.into()),
            (BarbarianStrength, i32::from(rules.supply.cities) * colors),
        ]);
        // A color has two knights of each strength, and each of its three walls keeps 2 cards.
        ranges.set([ActiveStrength], 12 * colors);
        ranges.raise(HandLimit, 6);
        // Defender cards, two laid cards, three metropolises and the merchant.
        ranges.add_points(BYTE + 2 + 6 + 1);
        ranges.pieces.extend([(Piece::Settlement, 2), (Piece::Metropolis, 3), (Piece::Knight, 8)]);
        ranges.cards.extend(progress::ALL.kinds().map(|card| (card, progress::ALL[card].into())));
    }
}

impl<W: Width> Moves<W> for CitiesAndKnights {
    fn list_before_roll(state: &State<W>, out: &mut impl Sink) {
        progress::list_alchemist(state, out);
    }

    fn list_main(state: &State<W>, out: &mut impl Sink) {
        if state.rules.params.cities_and_knights.has_own_knights {
            knights::list(state, out);
            maneuvers::list(state, out);
        }
        cities::list_walls(state, out);
        improvements::list(state, out);
        progress::list(state, out);
    }

    fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict> {
        Some(match action {
            Action::PlayProgressCard { card } => progress::play(state, card, log),
            _ if state.turn.phase != Phase::Main => return None,
            Action::BuildKnight { .. }
                if !state.rules.params.cities_and_knights.has_own_knights =>
            {
                return None;
            }
            Action::BuildKnight { corner } => knights::buy(state, corner, log),
            Action::ActivateKnight { corner } => knights::buy_activation(state, corner, log),
            Action::PromoteKnight { corner } => knights::buy_promotion(state, corner, log),
            Action::MoveKnight { corner, .. } => maneuvers::begin_move(state, corner),
            Action::ChaseRobber { corner } => maneuvers::chase_robber(state, corner, log),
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

    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        match question {
            Question::LoseCity | Question::PlaceMetropolis { .. } => {
                list::corners(state, cities::without_metropolis(state, seat), choose::CORNER, out);
            }
            Question::SendKnight => barbarians::list_defenders(state, seat, out),
            Question::Aqueduct => improvements::list_aqueduct(state, out),
            Question::MoveKnight { .. } | Question::Retreat { .. } | Question::ChaseRobber => {
                maneuvers::list_answers(state, question, out);
            }
            _ => progress::list_answers(state, question, seat, out),
        }
    }

    fn answer(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        match (question, action) {
            (Question::Aqueduct, Action::TakeResource { resource }) => {
                bank::grant(state, seat, Hand::one(resource), log)
            }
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

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        match question {
            Question::EventDie => Some(barbarians::event_die()),
            Question::ProgressCard { track, .. } => {
                Some(state.modules.cities_and_knights.decks.odds(track))
            }
            _ => None,
        }
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        match (question, outcome) {
            (Question::EventDie, Action::EventDie { face }) => barbarians::rolled(state, face, log),
            (Question::ProgressCard { seat, track }, Action::Draw { card }) => {
                progress::draw(state, seat, track, card, log)
            }
            _ => {}
        }
    }

    fn run(state: &mut State<W>, step: Step, log: &mut Events) {
        if step == Step::Attack {
            barbarians::attack(state, log);
        }
    }

    fn explain(state: &State<W>, action: Action, refusal: IllegalAction) -> Option<IllegalAction> {
        maneuvers::explain(action, refusal).or_else(|| cities::explain(state, refusal))
    }

    fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>) {
        options::add(state, seat, out);
    }
}

impl<W: Width> Adjustments<W> for CitiesAndKnights {
    /// A metropolis adds 2. The merchant, a Defender card, the Printer and the Constitution add 1
    /// each (CK-111).
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        let module = &state.modules.cities_and_knights;
        let metropolises = (module.metropolis_corners() & &state.seats[seat].corner_pieces).len();
        let has_merchant = module.merchant.is_some_and(|(holder, _)| holder == seat);
        points.add(PointSource::Metropolises, 2 * metropolises as i32);
        points.add(PointSource::Merchant, has_merchant);
        points.add(PointSource::DefenderCards, module.defenders[seat]);
        points.add(PointSource::LaidCards, module.laid[seat].total() as i32);
    }

    fn can_change_points(_: &State<W>) -> bool {
        true
    }

    /// Trade level 3, the merchant and a Merchant Fleet each give 2:1 (CK-21).
    fn rates(state: &State<W>, seat: Seat, rates: &mut Hand) {
        let module = &state.modules.cities_and_knights;
        let commodities = Track::ALL
            .iter()
            .map(|track| track.commodity())
            .filter(|_| module.has_ability(seat, Track::Trade));
        let merchant = module.merchant.filter(|&(holder, _)| holder == seat);
        let merchant = merchant.and_then(|(_, hex)| progress::trade::merchant_kind(state, hex));
        let fleet = module.fleet.kinds().filter(|_| seat == state.turn.seat);
        for kind in commodities.chain(merchant).chain(fleet) {
            *rates = rates.min(maritime::special_rates(kind));
        }
    }

    /// Each wall keeps 2 more cards (CK-16).
    fn hand_limit(state: &State<W>, seat: Seat, limit: &mut u32) {
        *limit += 2 * cities::walls(state, seat).len() as u32;
    }

    fn price(state: &State<W>, seat: Seat, purchase: Purchase) -> Option<Hand> {
        let track = Track::ALL.iter().find(|&&track| improvements::purchase(track) == purchase)?;
        Some(improvements::price(state, seat, *track))
    }

    fn production(state: &State<W>, roll: u8, owed: &mut BySeat<Hand>) {
        cities::yield_commodities(state, roll, owed);
    }

    fn second_card(_: &State<W>, card: Hand) -> Option<Hand> {
        Some(cities::commodity_for(card)).filter(|commodity| !commodity.is_empty())
    }
}

impl<W: Width> Places<W> for CitiesAndKnights {
    /// A city piece that stands for a settlement must be restored before any other city is built
    /// (CK-69).
    fn city_sites(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        let reduced = cities::reduced(state, seat);
        if !reduced.is_empty() {
            *corners = reduced;
        }
    }

    fn route_closers(state: &State<W>, seat: Seat, corners: &mut CornerSet<W>) {
        *corners |= &knights::of(state, seat);
    }
}

impl<W: Width> Robbery<W> for CitiesAndKnights {
    /// Nothing moves the robber before the barbarians' first attack (CK-17).
    fn robber_is_dormant(state: &State<W>) -> bool {
        !state.modules.cities_and_knights.has_been_attacked
            && state.rules.params.cities_and_knights.has_own_barbarians
    }
}

impl<W: Width> Reactions<W> for CitiesAndKnights {
    const AFTER_ROLL: &'static [(AfterRoll, Rule<W>)] =
        &[(AfterRoll::EventDie, barbarians::roll_event_die)];

    const BEFORE_END: &'static [(BeforeEnd, Rule<W>)] =
        &[(BeforeEnd::CardLimit, |state, _| progress::enforce_limit(state, state.turn.seat))];

    /// What was limited to one turn ends with it (CK-10).
    fn turn_began(state: &mut State<W>) {
        let module = &mut state.modules.cities_and_knights;
        (module.knights.just_activated, module.knights.promoted, module.harbor_offers) =
            Default::default();
        // The fleet's owner is not stored, so every seat with 2:1 for its kind is recounted.
        if let Some(kind) = core::mem::take(&mut module.fleet).kinds().next() {
            let favored =
                state.rules.players.filter(|seat| state.seats[seat].rates.count(kind) <= 2);
            favored.into_iter().for_each(|seat| maritime::derive_rates(state, seat));
        }
    }

    fn abandoned(state: &mut State<W>) {
        let module = &mut state.modules.cities_and_knights;
        (module.put_up, module.deserted_color) = (None, None);
    }

    fn produced(state: &mut State<W>, roll: u8, paid: Seats, _: &mut Events) {
        improvements::offer_aqueducts(state, roll, paid);
    }

    fn built(state: &mut State<W>, seat: Seat, piece: Piece, place: Place, _: &mut Events) {
        if let (Piece::City, Place::Corner(corner)) = (piece, place) {
            cities::restore(state, seat, state.corner(corner));
        }
    }
}

impl<W: Width> Slots<W> for CitiesAndKnights {
    const SHOWN_HAND: Option<fn(&State<W>) -> Option<Seat>> = Some(progress::trade::shown_hand);

    const ARMIES: Option<fn(&State<W>) -> BySeat<u8>> = Some(knights::active_strengths);
}

impl<W: Width> Bookkeeping<W> for CitiesAndKnights {
    fn derive(state: &mut State<W>) {
        let knights = state.modules.cities_and_knights.knights.all.clone();
        state.occupied |= &knights;
        cities::derive(state);
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        knights::check(state)?;
        cities::check(state)?;
        improvements::check(state)?;
        progress::check(state)
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        let (module, topology) = (&state.modules.cities_and_knights, state.topology());
        let at =
            |piece, corner| Placed::new(piece, state.owner_at(corner), topology.corner(corner));
        for corner in module.reduced.iter() {
            Placed::set_level(out, Piece::Settlement, topology.corner(corner), 1);
        }
        out.extend(
            module.knights.all.iter().map(|corner| {
                at(Piece::Knight, corner).at_level(module.knights.at(corner).level())
            }),
        );
        out.extend(module.walls.iter().map(|corner| at(Piece::Wall, corner)));
        out.extend(
            (0..)
                .zip(module.metropolises)
                .filter_map(|(track, corner)| Some(at(Piece::Metropolis, corner?).at_level(track))),
        );
        out.extend(
            module
                .merchant
                .map(|(seat, hex)| Placed::new(Piece::Merchant, seat, topology.hex(hex))),
        );
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let module = &state.modules.cities_and_knights;
        let track = |counters: [Counter; 3]| {
            Some(Track::ALL[counters.iter().position(|&one| one == counter)?])
        };
        if let Some(track) = track(progress::COUNTERS) {
            let held = |seat| progress::of_track(module.held[seat], track).total();
            return Some(seat.map_or_else(|| module.decks.size(track), held) as i32);
        }
        let params = &state.rules.params.cities_and_knights;
        Some(match (counter, seat) {
            (
                Counter::BarbarianPosition
                | Counter::BarbarianStrength
                | Counter::RobberDormant
                | Counter::DefenderCards,
                _,
            ) if !params.has_own_barbarians => return None,
            (
                Counter::ActiveStrength
                | Counter::BasicKnightsLeft
                | Counter::StrongKnightsLeft
                | Counter::MightyKnightsLeft,
                _,
            ) if !params.has_own_knights => return None,
            (Counter::DefenderCards, Some(seat)) => module.defenders[seat].into(),
            (Counter::LaidCards, Some(seat)) => module.laid[seat].total() as i32,
            (Counter::ActiveStrength, Some(seat)) => knights::active_strengths(state)[seat].into(),
            (Counter::ActiveStrength, None) => {
                module.knights.strength_of(&module.knights.active).into()
            }
            (Counter::BasicKnightsLeft, Some(seat)) => knights::left(state, seat, 1),
            (Counter::StrongKnightsLeft, Some(seat)) => knights::left(state, seat, 2),
            (Counter::MightyKnightsLeft, Some(seat)) => knights::left(state, seat, 3),
            (Counter::WallsLeft, Some(seat)) => cities::walls_left(state, seat),
            (Counter::BarbarianPosition, None) => module.barbarians.into(),
            (Counter::BarbarianStrength, None) => state.cities.len() as i32,
            (Counter::RobberDormant, None) => (!module.has_been_attacked).into(),
            _ => module
                .level(
                    seat?,
                    track([Counter::ScienceLevel, Counter::TradeLevel, Counter::PoliticsLevel])?,
                )
                .into(),
        })
    }

    fn held(state: &State<W>, seat: Seat, card: Card) -> Option<u8> {
        card.track().map(|_| state.modules.cities_and_knights.held[seat][card])
    }
}
