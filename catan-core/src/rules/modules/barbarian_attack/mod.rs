//! Barbarian Attack: barbarians land on the coast, and knights from the castle take them prisoner.

mod battles;
pub(crate) mod board;
pub(crate) mod cards;
pub(crate) mod coast;
pub(crate) mod knights;
mod position;
pub(crate) mod ranks;
mod tables;

use alloc::vec::Vec;

use crate::{
    Counter, Error, Module, Placed,
    board::Pirate,
    error::ensure,
    random::Random,
    rules::{
        base::{bank, components, pieces, robber},
        chance::Odds,
        hooks::{Rule, ShipLimit},
        mechanics::{open_ends, sea::ships},
        prelude::*,
        ranges::Ranges,
    },
    state::Frame,
};

pub(crate) struct BarbarianAttack;

#[derive(Debug)]
pub(crate) struct Params {
    tables: tables::Tables,
    /// The gold for a lost knight, or for a prisoner that went to another (BARB-30, BARB-33).
    pub(crate) compensation: i16,
    /// The neutral color of one more knight, which every player moves.
    pub(crate) foreign_knight: Option<Seat>,
    /// Questions that a new building raises, and that come before its landing.
    pub(crate) before_landing: &'static [Question],
    /// Whether knights have strengths, and fight only while they are active.
    pub(crate) has_ranks: bool,
    pub(crate) has_deck: bool,
    pub(crate) has_endless_supply: bool,
    /// Whether a barbarian can come to an inland hex, though none lands there.
    pub(crate) reaches_inland: bool,
    pub(crate) prisoners_a_point: u8,
}

impl Default for Params {
    fn default() -> Self {
        Self {
            tables: Default::default(),
            compensation: 3,
            foreign_knight: None,
            before_landing: &[],
            has_ranks: false,
            has_deck: true,
            has_endless_supply: false,
            reaches_inland: false,
            prisoners_a_point: 2,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BarbarianAttackState<W: Width> {
    /// On each hex that can have any, in battle order.
    barbarians: [u8; tables::MOST_HEXES],
    supply: u8,
    prisoners: BySeat<u8>,
    pub(crate) knights: BySeat<EdgeSet<W>>,
    pub(crate) ranks: ranks::Ranks<W>,
    /// The cards not yet drawn since the last shuffle.
    deck: cards::Deck,

    /// The knights that have moved this turn, and whether the next may go further.
    moved: EdgeSet<W>,
    grain_paid: bool,
    /// The hexes that this turn's last Treason has named.
    treason_hexes: HexSet<W>,
    /// The dice of a roll-off so far.
    rolls: BySeat<u8>,

    /// Derived: the edges of the island, and those of its castles.
    island_edges: EdgeSet<W>,
    pub(crate) castle_edges: EdgeSet<W>,
    /// Derived: the corners of conquered buildings, and the edges of conquered hexes.
    pub(crate) disabled_buildings: CornerSet<W>,
    conquered_edges: EdgeSet<W>,
}

/// A line of ships grows and moves only while it touches a building that is not conquered (MIX-25).
fn limit_ships<W: Width>(
    state: &State<W>,
    seat: Seat,
    lifted: Option<EdgeId>,
    edges: &mut EdgeSet<W>,
) {
    if !state.modules.barbarian_attack.disabled_buildings.meets(&state.seats[seat].corner_pieces) {
        return;
    }
    let topology = state.topology();
    let supplied = |lifted| {
        let (ships, stops) = (ships::besides(state, seat, lifted), CornerSet::<W>::new());
        open_ends::reach::<W>(topology, &ships, pieces::active_buildings(state, seat), &stops)
    };
    let is_cut_off = lifted.is_some_and(|edge| !supplied(None).contains(topology.ends(edge)[0]));
    *edges &= &topology.edges_at::<W>(supplied(lifted)).only_if(!is_cut_off);
}

/// On a 7 the roller robs any one opponent (BARB-6).
pub(crate) fn rob_anybody<W: Width>(state: &mut State<W>, _: &mut Events) {
    let seat = state.turn.seat;
    robber::ask_victim(state, seat, bank::card_holders(state).without(seat));
}

impl HasData for BarbarianAttack {
    type State<W: Width> = BarbarianAttackState<W>;
    type Params = Params;
}

impl Extension for BarbarianAttack {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Island, Mechanic::Gold],
        plays_with: {
            use Module::*;
            &[
                FriendlyRobber,
                Harbormaster,
                EventCards,
                CatanForTwo,
                CitiesAndKnights,
                Seafarers,
                Fishermen,
                Rivers,
                Caravans,
                TradersAndBarbarians,
            ]
        },
        players: 2..=6,
        terrains: &[Terrain::Castle],
        actions: {
            use ActionKind::*;
            &[BuyDevelopmentCard, Pass, ChooseHex, ChooseEdge, PayGrain, MoveCastleKnight]
        },
        questions: {
            use QuestionKind::*;
            &[
                LandingRoll,
                BattleCard,
                PlaceCastleKnight,
                Treason,
                LandBarbarian,
                TakePrisoner,
                March,
                MoveCastleKnight,
                RollOff,
                LossDie,
            ]
        },
        // Only knights with ranks are displaced.
        also_answers: &[QuestionKind::CastleRetreat],
        pieces: &[Piece::Barbarian, Piece::CastleKnight],
        prices: &[(Purchase::LongMove, [0, 0, 0, 1, 0])],
        ..Spec::module(Module::BarbarianAttack)
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        board::choose(rules);
        Ok(())
    }

    /// There is no robber and no pirate (BARB-4, MIX-25).
    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        (rules.has_robber, rules.plan.map_rules.pirate) = (false, Pirate::None);
        Ok(())
    }

    /// Players start with a city, the scenario's own deck replaces the usual one, and the target is
    /// 12 (BARB-5, BARB-16, BARB-36).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        components::start_with_a_city(rules);
        components::remove_deck(rules);
        rules.target += 2;
        Ok(())
    }

    fn precompute(rules: &mut Ruleset) {
        rules.params.barbarian_attack.tables = tables::Tables::new(rules);
    }

    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
        let barbarians = coast::all_barbarians(rules).into();
        ranges.set([Counter::BarbariansLeft, Counter::Prisoners], barbarians);
        ranges.set([Counter::CastleKnightsLeft], knights::supply(rules, Seat(0)) as i32);
        ranges.set([Counter::DeckSize], cards::FULL.total() as i32);
        ranges.add_points(barbarians / 2);
        ranges.pieces.insert(Piece::Barbarian, 1 + i32::from(coast::CONQUEST));
    }
}

impl<W: Width> Moves<W> for BarbarianAttack {
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        cards::list_answers(state, question, out);
        knights::list_answers(state, question, seat, out);
    }

    fn answer(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        match action {
            Action::ChooseHex { hex } => cards::answer(state, question, seat, state.hex(hex), log),
            _ => knights::answer(state, question, seat, action, log),
        }
    }

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        match question {
            Question::LandingRoll { .. } if state.modules.barbarian_attack.supply > 0 => {
                Some(Odds::Dice)
            }
            Question::BattleCard => Some(Odds::pile(state.modules.barbarian_attack.deck)),
            Question::RollOff { .. } | Question::LossDie { .. } => Some(Odds::DIE),
            _ => None,
        }
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        match (question, outcome) {
            (Question::LandingRoll { first, second }, Action::Dice { dice }) => {
                coast::rolled(state, first, second, dice, log)
            }
            (Question::BattleCard, Action::Draw { card }) => cards::resolve(state, card, log),
            (Question::RollOff { seat }, Action::Die { face }) => {
                state.modules.barbarian_attack.rolls[seat] = face;
                log.push(Event::DieRolled { seat, face });
            }
            (Question::LossDie { hex }, Action::Die { face }) => {
                battles::take_losses(state, hex, face, log)
            }
            _ => {}
        }
    }

    fn run(state: &mut State<W>, step: Step, log: &mut Events) {
        match step {
            Step::Battles { index } => battles::fight(state, index, log),
            Step::RollOff { seats, foreign, prisoners } => {
                battles::settle_roll_off(state, seats, foreign, prisoners, log)
            }
            _ => {}
        }
    }

    fn explain(state: &State<W>, _: Action, refusal: IllegalAction) -> Option<IllegalAction> {
        let IllegalAction::NoSettlementThere { seat, corner } = refusal else { return None };
        state
            .settlements_of(seat)
            .contains(state.corner(corner))
            .then_some(IllegalAction::Closed { place: corner.into() })
    }
}

impl<W: Width> Adjustments<W> for BarbarianAttack {
    /// Two prisoners are a point (BARB-35).
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        let each = state.rules.params.barbarian_attack.prisoners_a_point;
        points.add(PointSource::Prisoners, state.modules.barbarian_attack.prisoners[seat] / each);
    }

    /// While a barbarian is left, a card can take it prisoner.
    fn can_change_points(state: &State<W>) -> bool {
        state.modules.barbarian_attack.supply > 0
            || state.modules.barbarian_attack.barbarians != [0; tables::MOST_HEXES]
    }

    fn deck_size(state: &State<W>) -> Option<u32> {
        let deck = state.modules.barbarian_attack.deck;
        let size = if deck.is_empty() { cards::FULL } else { deck }.total();
        state.rules.params.barbarian_attack.has_deck.then_some(size)
    }
}

impl<W: Width> Places<W> for BarbarianAttack {
    const SHIP_LIMIT: Option<ShipLimit<W>> = Some(limit_ships);

    /// A conquered settlement cannot be upgraded (BARB-15). In the 6th edition, nor can any other at
    /// a conquered hex (SIX-35).
    fn city_sites(state: &State<W>, _: Seat, corners: &mut CornerSet<W>) {
        *corners -= &state.modules.barbarian_attack.disabled_buildings;
        if state.options().is_sixth_edition() {
            *corners -= &state.topology().corners_on::<W>(&coast::conquered(state));
        }
    }

    fn unbuildable_edges(state: &State<W>) -> Option<EdgeSet<W>> {
        Some(state.modules.barbarian_attack.conquered_edges.clone())
    }

    fn bars_road(state: &State<W>, edge: EdgeId) -> bool {
        state.modules.barbarian_attack.conquered_edges.contains(edge)
    }

    /// A conquered building gives no points and opens no harbor (BARB-14).
    fn disabled_buildings(state: &State<W>) -> Option<CornerSet<W>> {
        Some(state.modules.barbarian_attack.disabled_buildings.clone())
    }
}

impl<W: Width> Reactions<W> for BarbarianAttack {
    const BEFORE_END: &'static [(BeforeEnd, Rule<W>)] = &[
        (BeforeEnd::March, knights::begin_marches),
        (BeforeEnd::Battles, |state, log| battles::fight(state, 0, log)),
    ];

    /// One barbarian starts on each coastal 2 and 12 (BARB-3, MIX-31).
    fn dealt(state: &mut State<W>, _: &mut Random) {
        let bears = |hex, number| u8::from(state.layout.numbered(number).contains(hex));
        let mut barbarians = [0; tables::MOST_HEXES];
        coast::hexes(state)
            .for_each(|(index, hex, _)| barbarians[index] = bears(hex, 2) + bears(hex, 12));
        let supply = coast::rest(&state.rules, barbarians);
        state.modules.barbarian_attack = BarbarianAttackState {
            barbarians,
            supply,
            deck: cards::FULL,
            ..BarbarianAttackState::default()
        };
    }

    fn turn_began(state: &mut State<W>) {
        let module = &mut state.modules.barbarian_attack;
        (module.moved, module.grain_paid, module.treason_hexes, module.ranks.promoted) =
            Default::default();
    }

    /// Each settlement or city built after the set-up brings a landing (BARB-7).
    fn built(state: &mut State<W>, _: Seat, piece: Piece, _: Place, _: &mut Events) {
        if matches!(piece, Piece::Settlement | Piece::City) && state.turn.phase != Phase::Setup {
            let earlier = state.rules.params.barbarian_attack.before_landing;
            let waits =
                state.agenda.top().is_some_and(|top| earlier.iter().any(|&it| top.asks(it)));
            let depth = state.agenda.len() - usize::from(waits);
            state
                .agenda
                .insert(depth, Frame::Chance(Question::LandingRoll { first: None, second: None }));
        }
    }
}

impl<W: Width> Slots<W> for BarbarianAttack {
    const DEAL_CARD: Option<fn(&mut State<W>)> = Some(cards::deal);

    const SUMMON_ROBBER: Option<Rule<W>> = Some(rob_anybody);
    const ARMIES: Option<fn(&State<W>) -> BySeat<u8>> = Some(knights::strengths);
}

impl<W: Width> Bookkeeping<W> for BarbarianAttack {
    fn derive(state: &mut State<W>) {
        state.modules.barbarian_attack.island_edges =
            state.rules.params.barbarian_attack.tables.edges::<W>();
        state.modules.barbarian_attack.castle_edges =
            state.topology().sides_on::<W>(&state.layout.all(Terrain::Castle));
        coast::derive(state);
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        let (module, mut free) =
            (&state.modules.barbarian_attack, state.modules.barbarian_attack.island_edges.clone());
        for seat in state.rules.owners {
            let (count, most) = (module.knights[seat].len(), knights::supply(&state.rules, seat));
            ensure!(count <= most, "{seat} has {count} castle knights; the supply is {most}");
            ensure!(
                (&module.knights[seat] - &free).is_empty(),
                "a castle knight of {seat} is not on a free edge of the island"
            );
            free -= &module.knights[seat];
        }
        let at_stake = state.agenda.iter().map(|frame| match frame {
            Frame::Do(Step::RollOff { prisoners, .. }) => prisoners,
            _ => 0,
        });
        let counts = module.barbarians.into_iter().chain(module.prisoners.0).chain(at_stake);
        ensure!(
            state.rules.params.barbarian_attack.has_endless_supply
                || counts.chain([module.supply]).map(u32::from).sum::<u32>()
                    <= coast::all_barbarians(&state.rules).into(),
            "there are more barbarians than the game has"
        );
        Ok(())
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        let (module, topology) = (&state.modules.barbarian_attack, state.topology());
        let has_ranks = state.rules.params.barbarian_attack.has_ranks;
        let landed = coast::hexes(state).filter(|&(.., count)| count > 0);
        out.extend(landed.map(|(_, hex, count)| {
            Placed::new(Piece::Barbarian, None, topology.hex(hex)).at_level(count)
        }));
        for seat in state.rules.owners {
            out.extend(module.knights[seat].iter().map(|edge| {
                let level = if has_ranks { module.ranks.at(edge).level() } else { 0 };
                Placed::new(Piece::CastleKnight, seat, topology.edge(edge)).at_level(level)
            }));
        }
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let (module, params) =
            (&state.modules.barbarian_attack, &state.rules.params.barbarian_attack);
        match (counter, seat) {
            (Counter::BarbariansLeft, None) if !params.has_endless_supply => {
                Some(module.supply.into())
            }
            (Counter::Prisoners, Some(seat)) => Some(module.prisoners[seat].into()),
            (Counter::CastleKnightsLeft, Some(seat)) if !params.has_ranks => {
                Some(knights::supply(&state.rules, seat) as i32 - module.knights[seat].len() as i32)
            }
            _ => None,
        }
    }
}

unused_roles!(BarbarianAttack: Robbery);
