//! Barbarian Attack: barbarians land on the coast, and knights from the castle take them prisoner.

mod battles;
pub(super) mod cards;
mod coast;
mod island;
mod knights;
mod position;

use alloc::vec::Vec;

pub(super) use island::Island;

use super::{common, pairs};
use crate::{
    Counter, Error, Module, Placed,
    board::Pirate,
    error::ensure,
    random::Random,
    rules::{
        base::{components, pieces, robber},
        chance::Odds,
        hooks::Rules,
        prelude::*,
    },
    state::{BeforeEnd, Frame},
    store::{Reader, Writer},
};

pub(crate) struct BarbarianAttack;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Siege<W: Width> {
    /// On each coastal hex, in battle order.
    barbarians: [u8; 12],
    supply: u8,
    prisoners: BySeat<u8>,
    pub(super) knights: BySeat<EdgeSet<W>>,
    /// The cards not yet drawn since the last shuffle.
    deck: cards::Deck,

    /// The knights that have moved this turn, and whether the next may go further.
    moved: EdgeSet<W>,
    is_fed: bool,
    /// The hexes that this turn's last Treason has named.
    spared: HexSet<W>,
    /// The dice of a roll-off so far.
    rolls: BySeat<u8>,

    /// Derived: the edges of the island, and those of its castles.
    field: EdgeSet<W>,
    castle: EdgeSet<W>,
    /// Derived: the corners of conquered buildings, and the edges of conquered hexes.
    ruins: CornerSet<W>,
    pub(super) lost_edges: EdgeSet<W>,
}

impl Rules for BarbarianAttack {
    const ACTIONS: &[ActionKind] = {
        use ActionKind::*;
        &[BuyDevelopmentCard, Pass, ChooseHex, ChooseEdge, PayGrain, MoveCastleKnight]
    };
    const PIECES: &[Piece] = &[Piece::Barbarian, Piece::CastleKnight];
    const BEFORE_END: &[BeforeEnd] = &[BeforeEnd::March, BeforeEnd::Battles];
    const NEEDS_PRINTED_BOARD: bool = true;
    const LIMITS_SHIPS: bool = true;

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::BarbarianAttack)
    }

    /// BARB-4, MIX-25.
    fn lay_out(rules: &mut Ruleset) -> Result<(), Error> {
        (rules.has_robber, rules.plan.chart.pirate) = (false, Pirate::None);
        Ok(())
    }

    /// BARB-5, BARB-16, BARB-36.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        components::start_with_a_city(rules);
        components::remove_deck(rules);
        rules.target += 2;
        Ok(())
    }

    fn survey(rules: &mut Ruleset) {
        rules.modules.island = Island::survey(rules);
    }

    /// BARB-3, MIX-31.
    fn dealt<W: Width>(state: &mut State<W>, _: &mut Random) {
        let bears = |hex, number| u8::from(state.layout.numbered(number).contains(hex));
        let mut barbarians = [0; 12];
        coast::hexes(state)
            .for_each(|(index, hex, _)| barbarians[index] = bears(hex, 2) + bears(hex, 12));
        let supply = coast::all_barbarians(&state.rules) - barbarians.iter().sum::<u8>();
        state.modules.siege = Siege { barbarians, supply, deck: cards::FULL, ..Siege::default() };
    }

    fn list_answers<W: Width>(state: &State<W>, question: Question, _: Seat, out: &mut impl Sink) {
        cards::list_answers(state, question, out);
        knights::list_answers(state, question, out);
    }

    fn answer<W: Width>(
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

    fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
        match question {
            Question::LandingRoll { .. } if state.modules.siege.supply > 0 => Some(Odds::Dice),
            Question::BattleCard => Some(Odds::pile(state.modules.siege.deck)),
            Question::RollOff { .. } | Question::LossDie { .. } => Some(Odds::DIE),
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
            (Question::LandingRoll { first, second }, Action::Dice { dice }) => {
                coast::rolled(state, first, second, dice, log)
            }
            (Question::BattleCard, Action::Draw { card }) => cards::resolve(state, card, log),
            (Question::RollOff { seat }, Action::Die { face }) => {
                state.modules.siege.rolls[seat] = face;
                log.push(Event::DieRolled { seat, face });
            }
            (Question::LossDie { hex }, Action::Die { face }) => {
                battles::take_losses(state, hex, face, log)
            }
            _ => {}
        }
    }

    fn run<W: Width>(state: &mut State<W>, step: Step, log: &mut Events) {
        match step {
            Step::Battles { index } => battles::fight(state, index, log),
            Step::RollOff { seats, foreign, prisoners } => {
                battles::settle_roll_off(state, seats, foreign, prisoners, log)
            }
            _ => {}
        }
    }

    fn before_end<W: Width>(state: &mut State<W>, stage: BeforeEnd, log: &mut Events) {
        match stage {
            BeforeEnd::March if !knights::all(state).is_empty() => {
                state.agenda.ask(state.turn.seat, Question::March)
            }
            BeforeEnd::Battles => battles::fight(state, 0, log),
            _ => {}
        }
    }

    fn explain<W: Width>(
        state: &State<W>,
        _: Action,
        refusal: IllegalAction,
    ) -> Option<IllegalAction> {
        let IllegalAction::NoSettlementThere { seat, corner } = refusal else { return None };
        state
            .settlements_of(seat)
            .contains(state.corner(corner))
            .then_some(IllegalAction::Closed { place: corner.into() })
    }

    fn derive<W: Width>(state: &mut State<W>) {
        state.modules.siege.field = state.rules.modules.island.edges::<W>();
        state.modules.siege.castle =
            state.topology().sides_on::<W>(&state.layout.all(Terrain::Castle));
        coast::derive(state);
    }

    /// BARB-35.
    fn points<W: Width>(state: &State<W>, seat: Seat, points: &mut i16) {
        *points += i16::from(state.modules.siege.prisoners[seat] / 2);
    }

    /// BARB-14.
    fn ruins<W: Width>(state: &State<W>) -> Option<CornerSet<W>> {
        Some(state.modules.siege.ruins.clone())
    }

    /// BARB-15.
    fn city_sites<W: Width>(state: &State<W>, _: Seat, corners: &mut CornerSet<W>) {
        *corners -= &state.modules.siege.ruins;
    }

    fn deck_size<W: Width>(state: &State<W>) -> Option<u32> {
        let deck = state.modules.siege.deck;
        Some(if deck.is_empty() { cards::FULL } else { deck }.total())
    }

    fn deal_card<W: Width>(state: &mut State<W>) -> bool {
        cards::deal(state);
        true
    }

    /// While a barbarian is left, a card can take it prisoner.
    fn can_change_points<W: Width>(state: &State<W>) -> bool {
        state.modules.siege.supply > 0 || state.modules.siege.barbarians != [0; 12]
    }

    /// BARB-6.
    fn summon_robber<W: Width>(state: &mut State<W>, _: &mut Events) -> bool {
        robber::ask_victim(
            state,
            state.turn.seat,
            common::card_holders(state).without(state.turn.seat),
        );
        true
    }

    fn turn_began<W: Width>(state: &mut State<W>) {
        let siege = &mut state.modules.siege;
        (siege.moved, siege.is_fed, siege.spared) = Default::default();
    }

    /// BARB-7.
    fn built<W: Width>(state: &mut State<W>, seat: Seat, piece: Piece, _: Place, _: &mut Events) {
        if matches!(piece, Piece::Settlement | Piece::City) && state.turn.phase != Phase::Setup {
            let depth =
                state.agenda.len() - usize::from(pairs::neutral_piece_is_due(state, seat, piece));
            state
                .agenda
                .insert(depth, Frame::Chance(Question::LandingRoll { first: None, second: None }));
        }
    }

    /// MIX-25: a line of ships lives only while it touches a building that is not conquered.
    fn ship_sites<W: Width>(
        state: &State<W>,
        seat: Seat,
        ships: &EdgeSet<W>,
        edges: &mut EdgeSet<W>,
    ) {
        if state.modules.siege.ruins.meets(&state.seats[seat].posts) {
            *edges &= &state.topology().edges_at::<W>(supplied(state, seat, ships));
        }
    }

    fn ship_moves<W: Width>(state: &State<W>, seat: Seat, edge: EdgeId, edges: &mut EdgeSet<W>) {
        let is_cut_off = || {
            !supplied(state, seat, &pairs::ships(state, seat))
                .contains(state.topology().ends(edge)[0])
        };
        if state.modules.siege.ruins.meets(&state.seats[seat].posts) && is_cut_off() {
            *edges = EdgeSet::<W>::new();
        }
    }

    fn bars_road<W: Width>(state: &State<W>, edge: EdgeId) -> bool {
        state.modules.siege.lost_edges.contains(edge)
    }

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
        let topology = state.topology();
        let landed = coast::hexes(state).filter(|&(.., count)| count > 0);
        out.extend(landed.map(|(_, hex, count)| {
            Placed::new(Piece::Barbarian, None, topology.hex(hex)).at_level(count)
        }));
        for seat in state.rules.owners {
            out.extend(
                state.modules.siege.knights[seat]
                    .iter()
                    .map(|edge| Placed::new(Piece::CastleKnight, seat, topology.edge(edge))),
            );
        }
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        let siege = &state.modules.siege;
        match (counter, seat) {
            (Counter::BarbariansLeft, None) => Some(siege.supply.into()),
            (Counter::Prisoners, Some(seat)) => Some(siege.prisoners[seat].into()),
            (Counter::CastleKnightsLeft, Some(seat)) => {
                Some(knights::supply(&state.rules, seat) as i32 - siege.knights[seat].len() as i32)
            }
            _ => None,
        }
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

    fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
        let (siege, mut free) = (&state.modules.siege, state.modules.siege.field.clone());
        for seat in state.rules.owners {
            let (count, most) = (siege.knights[seat].len(), knights::supply(&state.rules, seat));
            ensure!(count <= most, "{seat} has {count} castle knights; the supply is {most}");
            ensure!(
                (&siege.knights[seat] - &free).is_empty(),
                "a castle knight of {seat} is not on a free edge of the island"
            );
            free -= &siege.knights[seat];
        }
        let at_stake = state.agenda.iter().map(|frame| match frame {
            Frame::Do(Step::RollOff { prisoners, .. }) => prisoners,
            _ => 0,
        });
        let counts = siege.barbarians.into_iter().chain(siege.prisoners.0).chain(at_stake);
        ensure!(
            counts.chain([siege.supply]).map(u32::from).sum::<u32>()
                <= coast::all_barbarians(&state.rules).into(),
            "there are more barbarians than the game has"
        );
        Ok(())
    }
}

/// The corners that `ships` join to a building of `seat` that is not conquered.
fn supplied<W: Width>(state: &State<W>, seat: Seat, ships: &EdgeSet<W>) -> CornerSet<W> {
    common::reach::<W>(
        state.topology(),
        ships,
        pieces::working(state, seat),
        &CornerSet::<W>::new(),
    )
}
