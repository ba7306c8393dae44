//! Longest Road (BASE-89 to BASE-96). A length is worked out again only for a network that changed.

use super::score;
use crate::{board::Topology, rules::prelude::*};

pub(crate) const MINIMUM: u8 = 5;

/// A search along one color's roads.
struct Walker<'a, W: Width> {
    topology: &'a Topology,
    blockers: CornerSet<W>,
    /// The roads that any walk has come to.
    seen: EdgeSet<W>,
}

impl<'a, W: Width> Walker<'a, W> {
    fn new(state: &'a State<W>, seat: Seat) -> Self {
        Self {
            topology: state.topology(),
            blockers: state.blockers(seat),
            seen: EdgeSet::<W>::new(),
        }
    }

    fn degree(&self, corner: CornerId, roads: &EdgeSet<W>) -> usize {
        (self.topology.spokes::<W>(corner) & roads).len()
    }

    /// The longest walk from `corner` over the `unused` roads. It recurses only where they fork.
    fn walk(&mut self, mut corner: CornerId, mut unused: EdgeSet<W>) -> u8 {
        let (mut length, mut longest) = (0, 0);
        loop {
            let ways = self.topology.spokes::<W>(corner) & &unused;
            self.seen = &self.seen | &ways;
            let mut ways = ways.into_iter();
            let Some(way) = ways.next() else { return longest.max(length) };
            length += 1;
            for fork in ways {
                let next = self.topology.across(fork, corner);
                if !self.blockers.contains(next) {
                    longest = longest.max(length + self.walk(next, unused.clone().without(fork)));
                }
            }
            corner = self.topology.across(way, corner);
            if self.blockers.contains(corner) {
                return longest.max(length);
            }
            unused.remove(way);
        }
    }
}

/// The length of `seat`'s longest road, from scratch.
pub(crate) fn measure<W: Width>(state: &State<W>, seat: Seat) -> u8 {
    let (mut walker, roads) = (Walker::new(state, seat), &state.seats[seat].roads);
    let mut longest = 0;
    // A walk from a corner that a road merely runs through could be made longer...
    for corner in state.seats[seat].road_ends.iter() {
        if walker.degree(corner, roads) != 2 || walker.blockers.contains(corner) {
            longest = longest.max(walker.walk(corner, roads.clone()));
        }
    }
    // ...unless the road is a plain ring, which has no other corners.
    while let Some(edge) = (roads - &walker.seen).into_iter().next() {
        longest = longest.max(walker.walk(state.topology().ends(edge)[0], roads.clone()));
    }
    longest
}

/// `seat` has built a road on `edge`.
pub(crate) fn extend<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
    let (mut walker, roads) = (Walker::new(state, seat), &state.seats[seat].roads);
    // Any longer walk uses the new road, so if that has a loose end, it starts there.
    let length =
        match state.topology().ends(edge).into_iter().find(|&end| walker.degree(end, roads) == 1) {
            Some(loose_end) => {
                walker.walk(loose_end, roads.clone()).max(state.seats[seat].road_length)
            }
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
