//! The Caravans: the players vote on where camels go, and camels add to buildings and roads.

mod board;
mod camels;
mod position;
mod vote;

use alloc::vec::Vec;

use camels::Camel;

use crate::{
    Counter, Error, Module, Placed,
    error::ensure,
    rules::{
        base::{longest_road::Network, pieces},
        hooks::Rule,
        prelude::*,
        ranges::Ranges,
    },
};

pub(crate) struct Caravans;

#[derive(Debug)]
pub(crate) struct Params {
    /// The tail corner and the edge of each caravan's first camel, as printed.
    pub(crate) starts: &'static [(Corner, Edge)],
    /// The edges that no camel uses.
    pub(crate) closed_edges: Vec<Edge>,
    /// The cards that are bid for a camel (CAR-9).
    pub(crate) bid_resources: [Resource; 2],
    /// Whether a vote between two players places two camels.
    pub(crate) camels_come_in_twos: bool,
}

impl Default for Params {
    fn default() -> Self {
        let bid_resources = [Resource::Wool, Resource::Grain];
        Self { starts: &[], closed_edges: Vec::new(), bid_resources, camels_come_in_twos: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CaravansState<W: Width> {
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
    scoring_corners: CornerSet<W>,
    /// Derived: the edges that take no camel, or no other.
    closed: EdgeSet<W>,
}

impl HasData for Caravans {
    type State<W: Width> = CaravansState<W>;
    type Params = Params;
}

impl Extension for Caravans {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Island],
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
            ]
        },
        players: 2..=6,
        terrains: &[Terrain::Oasis],
        actions: &[ActionKind::Pass, ActionKind::ChooseResource, ActionKind::PlaceCamel],
        questions: &[QuestionKind::Bid, QuestionKind::NameCamel, QuestionKind::PlaceCamel],
        pieces: &[Piece::CaravanStart, Piece::Camel],
        ..Spec::module(Module::Caravans)
    };

    fn set_params(rules: &mut Ruleset) -> Result<(), Error> {
        board::choose(rules);
        Ok(())
    }

    /// The target is 12 (CAR-16).
    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.target += 2;
        Ok(())
    }

    fn widen_ranges(rules: &Ruleset, ranges: &mut Ranges) {
        ranges.set([Counter::CamelsLeft], camels::supply(rules));
        ranges.set([Counter::Votes], rules.bank.total() as i32);
        ranges.raise(Counter::RoadLength, camels::supply(rules));
        ranges.add_points(i32::from(rules.supply.settlements + rules.supply.cities));
        ranges.pieces.insert(Piece::Camel, 2);
    }
}

impl<W: Width> Moves<W> for Caravans {
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        vote::list_answers(state, question, seat, out);
    }

    fn answer(
        state: &mut State<W>,
        question: Question,
        seat: Seat,
        action: Action,
        log: &mut Events,
    ) {
        vote::answer(state, question, seat, action, log);
    }

    fn run(state: &mut State<W>, step: Step, log: &mut Events) {
        match step {
            Step::Vote { seat } => vote::open(state, seat),
            Step::CountVotes { seat } => vote::count_votes(state, seat, log),
            Step::CountNames { seat } => vote::count_names(state, seat, log),
            _ => {}
        }
    }
}

impl<W: Width> Adjustments<W> for Caravans {
    /// A building between two camels is worth one more point, unless it is conquered (CAR-15,
    /// MIX-33).
    fn points(state: &State<W>, seat: Seat, points: &mut impl Tally) {
        let scoring =
            pieces::active_buildings(state, seat) & &state.modules.caravans.scoring_corners;
        points.add(PointSource::Camels, scoring.len() as i32);
    }
}

impl<W: Width> Places<W> for Caravans {
    /// A road beside a camel counts twice (CAR-14).
    fn network(state: &State<W>, _: Seat, network: &mut Network<W>) {
        network.doubled = state.modules.caravans.camels.clone();
    }
}

impl<W: Width> Robbery<W> for Caravans {
    /// The robber never stands on the oasis (CAR-2).
    fn robber_land(state: &State<W>, hexes: &mut HexSet<W>) {
        *hexes = hexes.filter(|hex| state.layout.terrain(hex) != Terrain::Oasis);
    }
}

impl<W: Width> Reactions<W> for Caravans {
    const BEFORE_END: &'static [(BeforeEnd, Rule<W>)] = &[(BeforeEnd::Camel, vote::open_if_due)];

    fn built(state: &mut State<W>, seat: Seat, piece: Piece, _: Place, _: &mut Events) {
        if matches!(piece, Piece::Settlement | Piece::City)
            && seat == state.turn.seat
            && state.turn.phase != Phase::Setup
        {
            let earlier =
                if state.options().camel_per_building() { state.modules.caravans.due } else { 0 };
            state.modules.caravans.due = earlier.saturating_add(1);
        }
    }
}

impl<W: Width> Bookkeeping<W> for Caravans {
    fn derive(state: &mut State<W>) {
        let closed = camels::barred(state);
        let caravans = &mut state.modules.caravans;
        (caravans.heads, caravans.tails, caravans.scoring_corners) = Default::default();
        caravans.closed = closed;
        for camel in Vec::from_iter(camels::all(state)) {
            camels::note(state, camel);
        }
    }

    fn check(state: &State<W>) -> Result<(), Error> {
        let caravans = &state.modules.caravans;
        ensure!(camels::left(state) >= 0, "there are more camels than the game has");
        ensure!(
            !caravans.camels.meets(&camels::barred(state)),
            "a camel lies on a spoke or a closed edge"
        );
        ensure!(caravans.tails.len() == caravans.camels.len(), "a caravan branches");
        ensure!(
            state.robber.is_none_or(|hex| state.layout.terrain(hex) != Terrain::Oasis),
            "the robber is on the oasis"
        );
        Ok(())
    }

    fn pieces(state: &State<W>, out: &mut Vec<Placed>) {
        out.extend(
            board::starts(&state.rules)
                .map(|(_, edge)| Placed::new(Piece::CaravanStart, None, edge)),
        );
        out.extend(camels::all(state).map(|(edge, head)| {
            Placed::new(Piece::Camel, None, state.topology().edge(edge)).at_level(head as u8)
        }));
    }

    fn counter(state: &State<W>, seat: Option<Seat>, counter: Counter) -> Option<i32> {
        match (counter, seat) {
            (Counter::CamelsLeft, None) => Some(camels::left(state)),
            (Counter::Votes, Some(seat)) => Some(state.modules.caravans.votes[seat].into()),
            _ => None,
        }
    }
}

unused_roles!(Caravans: Slots);
