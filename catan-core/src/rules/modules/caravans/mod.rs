//! The Caravans: the players vote on where camels go, and camels add to buildings and roads.

mod camels;
mod position;
mod vote;

use alloc::vec::Vec;

use camels::Camel;

use super::pairs;
use crate::{
    Counter, Error, Module, Placed,
    error::ensure,
    rules::{
        base::{longest_road::Network, pieces},
        hooks::Rules,
        prelude::*,
    },
    state::BeforeEnd,
    store::{Reader, Writer},
};

pub(crate) struct Caravans;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Trails<W: Width> {
    camels: EdgeSet<W>,
    /// The camels whose head is at the `N` end.
    northward: EdgeSet<W>,
    /// How many votes are to come at the end of the turn.
    due: u8,
    /// The bids of the vote under way, and the placements that the bidders have named.
    votes: BySeat<u8>,
    named: BySeat<Option<Camel>>,

    /// Derived: the corners that have a head, and those that have a tail.
    heads: CornerSet<W>,
    tails: CornerSet<W>,
    /// Derived: the corners where a building gains a point.
    markets: CornerSet<W>,
    /// Derived: the edges that take no camel, or no other.
    closed: EdgeSet<W>,
}

impl Rules for Caravans {
    const ACTIONS: &[ActionKind] =
        &[ActionKind::Pass, ActionKind::ChooseResource, ActionKind::PlaceCamel];
    const PIECES: &[Piece] = &[Piece::CaravanStart, Piece::Camel];
    const BEFORE_END: &[BeforeEnd] = &[BeforeEnd::Camel];
    const NEEDS_PRINTED_BOARD: bool = true;

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has(Module::Caravans)
    }

    /// CAR-16.
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.target += 2;
        Ok(())
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        vote::list_answers(state, question, seat, out);
    }

    fn answer<W: Width>(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        vote::answer(state, question, seat, action, log);
    }

    fn run<W: Width>(state: &mut State<W>, step: Step, log: &mut Events) {
        match step {
            Step::Vote { seat } => vote::open(state, seat),
            Step::CountVotes { seat } => vote::count_votes(state, seat, log),
            Step::CountNames { seat } => vote::count_names(state, seat, log),
            _ => {}
        }
    }

    /// CAR-7.
    fn before_end<W: Width>(state: &mut State<W>, stage: BeforeEnd, _: &mut Events) {
        if stage == BeforeEnd::Camel
            && let Some(active) = pairs::vote_caller(state)
        {
            vote::open(state, active);
        }
    }

    fn derive<W: Width>(state: &mut State<W>) {
        let closed = camels::barred(state);
        let trails = &mut state.modules.caravans;
        (trails.heads, trails.tails, trails.markets) = Default::default();
        trails.closed = closed;
        for camel in Vec::from_iter(camels::all(state)) {
            camels::note(state, camel);
        }
    }

    /// CAR-15, MIX-33.
    fn points<W: Width>(state: &State<W>, seat: Seat, points: &mut i16) {
        *points += (pieces::working(state, seat) & &state.modules.caravans.markets).len() as i16;
    }

    /// CAR-14.
    fn network<W: Width>(state: &State<W>, _: Seat, network: &mut Network<W>) {
        network.doubled = state.modules.caravans.camels.clone();
    }

    /// CAR-2.
    fn robber_land<W: Width>(state: &State<W>, hexes: &mut HexSet<W>) {
        *hexes = hexes.filter(|hex| state.layout.terrain(hex) != Terrain::Oasis);
    }

    fn built<W: Width>(state: &mut State<W>, seat: Seat, piece: Piece, _: Place, _: &mut Events) {
        if matches!(piece, Piece::Settlement | Piece::City)
            && seat == state.turn.seat
            && state.turn.phase != Phase::Setup
        {
            let earlier =
                if state.options().camel_per_building() { state.modules.caravans.due } else { 0 };
            state.modules.caravans.due = earlier.saturating_add(1);
        }
    }

    fn pieces<W: Width>(state: &State<W>, out: &mut Vec<Placed>) {
        let starts = state.rules.modules.marks.caravans.iter();
        out.extend(starts.map(|&(_, edge)| Placed::new(Piece::CaravanStart, None, edge)));
        out.extend(camels::all(state).map(|(edge, head)| {
            Placed::new(Piece::Camel, None, state.topology().edge(edge)).at_level(head as u8)
        }));
    }

    fn counter<W: Width>(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        match (counter, seat) {
            (Counter::CamelsLeft, None) => Some(camels::left(state)),
            (Counter::Votes, Some(seat)) => Some(state.modules.caravans.votes[seat].into()),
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
        let trails = &state.modules.caravans;
        ensure!(camels::left(state) >= 0, "there are more camels than the game has");
        ensure!(
            !trails.camels.meets(&camels::barred(state)),
            "a camel lies on a spoke or a closed edge"
        );
        ensure!(trails.tails.len() == trails.camels.len(), "a caravan branches");
        ensure!(
            state.robber.is_none_or(|hex| state.layout.terrain(hex) != Terrain::Oasis),
            "the robber is on the oasis"
        );
        Ok(())
    }
}
