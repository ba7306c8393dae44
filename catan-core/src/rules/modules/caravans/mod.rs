//! The Caravans: the players vote on where camels go, and camels add to buildings and roads.

mod camels;
mod vote;

use alloc::vec::Vec;

use camels::Camel;

use super::five_six;
use crate::{
    Counter, Error, Module, Placed, Point,
    board::Topology,
    error::ensure,
    rules::{
        base::{longest_road::Network, pieces},
        hooks::Rules,
        prelude::*,
    },
    state::BeforeEnd,
    store::{Reader, Writer},
    wire::{Fields, Json, Object},
};

pub(crate) struct Caravans;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Trails<W: Width> {
    camels: EdgeSet<W>,
    /// The camels whose head is at the `N` end.
    northward: EdgeSet<W>,
    /// How many votes are to come at the end of the turn.
    due: u8,
    votes: BySeat<u8>,
    named: BySeat<Option<Camel>>,

    /// Derived.
    heads: CornerSet<W>,
    tails: CornerSet<W>,
    /// Derived: the corners where a building gains a point.
    markets: CornerSet<W>,
    /// Derived: the edges that take no camel, or no other.
    closed: EdgeSet<W>,
}

fn write_camel(topology: &Topology, (edge, head): Camel) -> Json {
    Object::default().put("edge", topology.edge(edge)).put("head", head).finish()
}

fn read_camel(topology: &Topology, json: &Json) -> Result<Camel, Error> {
    Fields::read_all(json, |fields| {
        let camel = (
            fields.required_with("edge", |json| topology.read_edge(json))?,
            fields.required("head")?,
        );
        ensure!(
            matches!(camel.1, Point::N | Point::S),
            "a camel's head is at the N or the S end of its edge"
        );
        Ok(camel)
    })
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
        out: &mut dyn Sink,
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

    /// CAR-7. A Special Building Phase has one vote, after its last chance (MIX-39).
    fn before_end<W: Width>(state: &mut State<W>, stage: BeforeEnd, _: &mut Events) {
        if stage == BeforeEnd::Camel && !five_six::more_builders_follow(state) {
            vote::open(
                state,
                if state.turn.rights.maneuver { state.turn.seat } else { five_six::roller(state) },
            );
        }
    }

    fn derive<W: Width>(state: &mut State<W>) {
        let closed = camels::barred(state);
        let trails = &mut state.modules.caravans;
        (trails.heads, trails.tails, trails.markets) = Default::default();
        trails.closed = closed;
        camels::all(state)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|camel| camels::note(state, camel));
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
        out.extend(
            state
                .rules
                .modules
                .marks
                .caravans
                .iter()
                .map(|&(_, edge)| Placed::new(Piece::CaravanStart, None, edge)),
        );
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
        let (trails, topology) = (&mut state.modules.caravans, &state.rules.topology);
        let camels = position
            .game
            .optional_with("camels", |json| json.items(|json| read_camel(topology, json)))?;
        for (edge, head) in camels.unwrap_or_default() {
            ensure!(
                !trails.camels.contains(edge),
                "there are two camels on {}",
                topology.edge(edge)
            );
            trails.camels.insert(edge);
            trails.northward.set(edge, head == Point::N);
        }
        trails.due = position.game.or_default("camels_due")?;
        position.each(state.rules.players, |seat, fields| {
            trails.votes[seat] = fields.or_default(Counter::Votes.name())?;
            trails.named[seat] =
                fields.optional_with("named_camel", |json| read_camel(topology, json))?;
            Ok(())
        })?;
        (trails.votes, trails.named) = position.pending((trails.votes, trails.named));
        Ok(())
    }

    fn write_position<W: Width>(state: &State<W>, position: &mut Writer) {
        let (trails, topology) = (&state.modules.caravans, state.topology());
        position.game.set(
            "camels",
            Json::List(camels::all(state).map(|camel| write_camel(topology, camel)).collect()),
        );
        position.game.put_if_any("camels_due", trails.due);
        for seat in state.rules.players {
            let object = position.seats[seat].put_if_any(Counter::Votes.name(), trails.votes[seat]);
            if let Some(camel) = trails.named[seat] {
                object.set("named_camel", write_camel(topology, camel));
            }
        }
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
