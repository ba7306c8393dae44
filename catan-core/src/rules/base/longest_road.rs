//! Longest Road (BASE-89 to BASE-96). A length is worked out again only for a network that changed.

use super::{
    score,
    walks::{self, Change},
};
use crate::{rules::prelude::*, state::Frame};

/// All that one color's walks can use. The base game has only the edges.
#[derive(Clone, Default)]
pub(crate) struct Network<W: Width> {
    pub(crate) edges: EdgeSet<W>,
    /// Both ends of each.
    pub(crate) ends: CornerSet<W>,
    /// The edges of a second kind. A walk changes between the kinds only at a junction.
    pub(crate) ships: EdgeSet<W>,
    pub(crate) junctions: CornerSet<W>,
    /// The edges that count twice.
    pub(crate) doubled: EdgeSet<W>,
}

#[inline]
pub(crate) fn network<W: Width>(state: &State<W>, seat: Seat) -> Network<W> {
    let mut network = Network {
        edges: state.seats[seat].roads.clone(),
        ends: state.seats[seat].road_ends.clone(),
        ..Network::default()
    };
    hooks::network(state, seat, &mut network);
    network
}

/// Whose network has `edge`.
pub(crate) fn owner<W: Width>(state: &State<W>, edge: EdgeId) -> Option<Seat> {
    state.rules.owners.into_iter().find(|&seat| network(state, seat).edges.contains(edge))
}

/// The edges of everybody's networks.
pub(crate) fn taken<W: Width>(state: &State<W>) -> EdgeSet<W> {
    let add = |edges: EdgeSet<W>, seat| edges | &network(state, seat).edges;
    state.rules.owners.into_iter().fold(EdgeSet::<W>::new(), add)
}

/// The length of `seat`'s longest road, from scratch.
pub(crate) fn measure<W: Width>(state: &State<W>, seat: Seat) -> u8 {
    walks::longest(state, seat, Change::Any)
}

/// `seat` has added `edge` to its network.
pub(crate) fn extend<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
    update(state, seat, Change::Added(edge), log);
}

/// `seat` has moved one of its network's ships.
pub(crate) fn relocate<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    [from, to]: [EdgeId; 2],
    log: &mut Events,
) {
    update(state, seat, Change::Moved { from, to }, log);
}

/// The colors whose lengths may change when a piece of `seat` comes to `corner` or leaves it.
#[inline]
pub(crate) fn passing<W: Width>(state: &State<W>, seat: Seat, corner: CornerId) -> Seats {
    let meeting = state.topology().edges_of::<W>(corner);
    state.rules.owners.filter(|other| {
        let Network { edges, ships, .. } = network(state, other);
        (&meeting & &edges).has_more_than(1) && (other != seat || meeting.meets(&ships))
    })
}

/// Counts the roads of `seats` again, and settles the award.
pub(crate) fn remeasure<W: Width>(state: &mut State<W>, seats: Seats, log: &mut Events) {
    let mut changed = false;
    for seat in seats {
        changed |= set_length(state, seat, measure(state, seat), log);
    }
    if changed {
        judge(state, log);
    }
}

#[inline]
fn update<W: Width>(state: &mut State<W>, seat: Seat, change: Change, log: &mut Events) {
    if set_length(state, seat, walks::longest(state, seat, change), log) {
        judge(state, log);
    }
}

fn set_length<W: Width>(state: &mut State<W>, seat: Seat, length: u8, log: &mut Events) -> bool {
    let changed = core::mem::replace(&mut state.seats[seat].road_length, length) != length;
    if changed {
        log.push(Event::RoadLengthChanged { seat, length });
    }
    changed
}

pub(crate) fn lengths<W: Width>(state: &State<W>) -> BySeat<u8> {
    BySeat(state.seats.0.each_ref().map(|owner| owner.road_length))
}

/// Whether the award waits for the last of several steps.
#[inline]
pub(crate) fn is_suspended<W: Width>(state: &State<W>) -> bool {
    W::MODULAR && state.agenda.contains(Frame::Do(Step::JudgeRoads))
}

pub(crate) fn judge<W: Width>(state: &mut State<W>, log: &mut Events) {
    if !is_suspended(state) {
        let before = state.longest_road;
        state.longest_road = score::leader(before, lengths(state), state.rules.road_minimum);
        score::hand_over(state, Award::LongestRoad, before, state.longest_road, log);
    }
}
