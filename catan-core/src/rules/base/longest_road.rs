//! Longest Road (BASE-89 to BASE-96). A length is worked out again only for a network that changed.

use super::score;
use crate::{board::Topology, rules::prelude::*};

pub(crate) const MINIMUM: u8 = 5;

/// A search along one color's roads.
struct Walker<'a, W: Width> {
    topology: &'a Topology,
    /// The roads that the walk has not used.
    roads: EdgeSet<W>,
    blockers: CornerSet<W>,
    /// The corners that any walk has come to.
    seen: CornerSet<W>,
}

impl<'a, W: Width> Walker<'a, W> {
    fn new(state: &'a State<W>, seat: Seat) -> Self {
        let (roads, seen) = (state.seats[seat].roads.clone(), CornerSet::<W>::new());
        Self { topology: state.topology(), roads, blockers: state.blockers(seat), seen }
    }

    fn roads_at(&self, corner: CornerId) -> usize {
        self.topology.edges_at(corner).filter(|&edge| self.roads.contains(edge)).count()
    }

    /// The longest walk that starts at `corner`.
    fn walk(&mut self, corner: CornerId) -> u8 {
        self.seen.insert(corner);
        let mut longest = 0;
        for link in self.topology.links(corner) {
            if self.roads.contains(link.edge) {
                self.roads.remove(link.edge);
                let onward = if self.blockers.contains(link.to) { 0 } else { self.walk(link.to) };
                self.roads.insert(link.edge);
                longest = longest.max(1 + onward);
            }
        }
        longest
    }
}

/// The length of `seat`'s longest road, from scratch.
pub(crate) fn measure<W: Width>(state: &State<W>, seat: Seat) -> u8 {
    let mut walker = Walker::new(state, seat);
    let corners = &state.seats[seat].road_ends;
    let mut longest = 0;
    // A walk from a corner that a road merely runs through could be made longer...
    for corner in corners.iter() {
        if walker.roads_at(corner) != 2 || walker.blockers.contains(corner) {
            longest = longest.max(walker.walk(corner));
        }
    }
    // ...unless the road is a plain ring, which has no other corners.
    while let Some(corner) = (corners - &walker.seen).into_iter().next() {
        longest = longest.max(walker.walk(corner));
    }
    longest
}

/// `seat` has built a road on `edge`.
pub(crate) fn extend<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
    let mut walker = Walker::new(state, seat);
    // Any longer walk uses the new road, so if that has a loose end, it starts there.
    let length =
        match state.topology().ends(edge).into_iter().find(|&end| walker.roads_at(end) == 1) {
            Some(loose_end) => walker.walk(loose_end).max(state.seats[seat].road_length),
            None => measure(state, seat),
        };
    if set_length(state, seat, length, log) {
        judge(state, log);
    }
}

/// `seat` has put a piece on `corner`, which may cut another color's road.
pub(crate) fn cut<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events) {
    let mut changed = false;
    for other in state.rules.owners.without(seat) {
        if state.seats[other].road_ends.contains(corner) {
            changed |= set_length(state, other, measure(state, other), log);
        }
    }
    if changed {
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

fn judge<W: Width>(state: &mut State<W>, log: &mut Events) {
    let before = state.longest_road;
    state.longest_road = score::leader(before, lengths(state), MINIMUM);
    score::hand_over(state, Award::LongestRoad, before, state.longest_road, log);
}
