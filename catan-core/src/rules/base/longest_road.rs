//! Longest Road (BASE-89 to BASE-96). A length is worked out again only for a network that changed.

use super::score;
use crate::{board::Topology, rules::prelude::*, state::Frame};

/// How many forks one count may explore. No network of the printed pieces needs a thousandth of
/// that, but a map's 120 pieces could be laid so densely that an exact count took hours.
const MOST_FORKS: u32 = 2_000_000;

/// All that one color's walks can use. The base game has only the edges.
#[derive(Clone, Default)]
pub(crate) struct Network<W: Width> {
    pub(crate) edges: EdgeSet<W>,
    /// The edges of a second kind. A walk changes between the kinds only at a junction.
    pub(crate) ships: EdgeSet<W>,
    pub(crate) junctions: CornerSet<W>,
    /// The edges that count twice.
    pub(crate) doubled: EdgeSet<W>,
}

#[inline]
pub(crate) fn network<W: Width>(state: &State<W>, seat: Seat) -> Network<W> {
    let mut network = Network { edges: state.seats[seat].roads.clone(), ..Network::default() };
    hooks::network(state, seat, &mut network);
    network
}

/// A search along one color's network.
#[derive(Clone)]
struct Walker<'a, W: Width> {
    topology: &'a Topology,
    network: Network<W>,
    blockers: CornerSet<W>,
    /// The edges that any walk has come to.
    seen: EdgeSet<W>,
    forks_left: u32,
}

impl<'a, W: Width> Walker<'a, W> {
    #[inline]
    fn new(state: &'a State<W>, seat: Seat) -> Self {
        Self {
            topology: state.topology(),
            network: network(state, seat),
            blockers: state.blockers(seat),
            seen: EdgeSet::<W>::new(),
            forks_left: MOST_FORKS,
        }
    }

    /// The edges by which a walk that came along `edge` may leave `corner`.
    #[inline(always)]
    fn onward(&self, edge: EdgeId, corner: CornerId, unused: &EdgeSet<W>) -> EdgeSet<W> {
        let Network { ships, junctions, .. } = &self.network;
        if self.blockers.contains(corner) {
            return EdgeSet::<W>::new();
        }
        let ways = self.topology.spokes::<W>(corner) & unused;
        match W::MODULAR && !ships.is_empty() && !junctions.contains(corner) {
            false => ways,
            true if ships.contains(edge) => ways & ships,
            true => ways - ships,
        }
    }

    /// Whether every walk along `edge` to `corner` ends there.
    #[inline(always)]
    fn is_dead_end(&self, edge: EdgeId, corner: CornerId) -> bool {
        self.onward(edge, corner, &self.network.edges.clone().without(edge)).is_empty()
    }

    /// The longest walk that uses `edge`, if the edge has a dead end, where that walk must start.
    #[inline]
    fn longest_with(&mut self, edge: EdgeId) -> Option<u8> {
        let end = self.topology.ends(edge).into_iter().find(|&end| self.is_dead_end(edge, end))?;
        Some(self.walk(end, edge, self.network.edges.clone()))
    }

    /// The longest walk that leaves `corner` along `edge`. It recurses only where the way forks.
    fn walk(&mut self, mut corner: CornerId, mut edge: EdgeId, mut unused: EdgeSet<W>) -> u8 {
        let (mut length, mut longest) = (0, 0);
        loop {
            self.seen.insert(edge);
            unused.remove(edge);
            length += 1 + u8::from(W::MODULAR && self.network.doubled.contains(edge));
            corner = self.topology.across(edge, corner);
            let mut ways = self.onward(edge, corner, &unused).into_iter();
            let Some(way) = ways.next() else { return longest.max(length) };
            for fork in ways {
                if self.forks_left > 0 {
                    self.forks_left -= 1;
                    longest = longest.max(length + self.walk(corner, fork, unused.clone()));
                }
            }
            edge = way;
        }
    }

    /// The longest walk, which is known to be `at_most` so long.
    fn measure(&mut self, at_most: u8) -> u8 {
        let (all, mut longest) = (self.network.edges.clone(), 0);
        // A longest walk starts at a dead end...
        for edge in all.iter() {
            longest = longest.max(self.longest_with(edge).unwrap_or(0));
            if longest >= at_most {
                return longest;
            }
        }
        // ...or starts and ends with a ring, which it may go round either way...
        let core = self.topology.core::<W>(&all);
        for corner in self.topology.ends_of::<W>(&core) {
            let edges = self.topology.spokes::<W>(corner) & &core;
            if edges.iter().nth(2).is_some() {
                for edge in edges.into_iter().skip(1) {
                    longest = longest.max(self.walk(corner, edge, core.clone()));
                }
            }
        }
        // ...or is a plain ring.
        while let Some(edge) = (&all - &self.seen).first() {
            longest = longest.max(self.walk(self.topology.ends(edge)[0], edge, all.clone()));
        }
        longest
    }
}

/// The length of `seat`'s longest road, from scratch.
pub(crate) fn measure<W: Width>(state: &State<W>, seat: Seat) -> u8 {
    Walker::new(state, seat).measure(u8::MAX)
}

/// `seat` has added `edge` to its network.
pub(crate) fn extend<W: Width>(state: &mut State<W>, seat: Seat, edge: EdgeId, log: &mut Events) {
    let mut walker = Walker::new(state, seat);
    // Any longer walk uses the new edge.
    let length = match walker.longest_with(edge) {
        Some(length) => length.max(state.seats[seat].road_length),
        None => walker.measure(u8::MAX),
    };
    update(state, seat, length, log);
}

/// `seat` has moved a piece to `to`. `before` is its network as it was, and `from` the edge it left.
pub(crate) fn relocate<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    before: Network<W>,
    [from, to]: [EdgeId; 2],
    log: &mut Events,
) {
    let (mut walker, old) = (Walker::new(state, seat), state.seats[seat].road_length);
    let was_spare = |walker: &Walker<'_, W>| {
        let mut walker = Walker { network: before, ..walker.clone() };
        walker.longest_with(from).is_some_and(|length| length < old)
    };
    let length = match walker.longest_with(to) {
        Some(length) if length >= old => length,
        Some(_) if was_spare(&walker) => old,
        Some(_) => walker.measure(old),
        None => walker.measure(u8::MAX),
    };
    update(state, seat, length, log);
}

/// The colors whose lengths may change when a piece of `seat` comes to `corner` or leaves it.
#[inline]
pub(crate) fn passing<W: Width>(state: &State<W>, seat: Seat, corner: CornerId) -> Seats {
    if !W::MODULAR {
        return state
            .rules
            .owners
            .without(seat)
            .filter(|other| state.seats[other].road_ends.contains(corner));
    }
    let spokes = state.topology().spokes::<W>(corner);
    state.rules.owners.filter(|other| {
        let Network { edges, ships, .. } = network(state, other);
        (&spokes & &edges).iter().nth(1).is_some() && (other != seat || spokes.meets(&ships))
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
fn update<W: Width>(state: &mut State<W>, seat: Seat, length: u8, log: &mut Events) {
    if set_length(state, seat, length, log) {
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
