//! The search for the longest walk along one color's network.

use super::longest_road::{Network, network};
use crate::{
    board::{Strands, Web, with_web},
    geometry::{Bits, StrandId},
    rules::prelude::*,
};

/// The count is exact for a network of up to this many pieces. A printed game has at most 33.
const MOST_EXACT_PIECES: usize = 48;

/// How many forks the count of a larger network explores. A map's 120 pieces can lie so densely
/// that an exact count would take hours.
const MOST_FORKS: u32 = 2_000_000;

/// What has happened to a network since its length was last worked out.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Any,
    Added(EdgeId),
    Moved { from: EdgeId, to: EdgeId },
}

#[inline(never)]
pub(super) fn longest<W: Width>(state: &State<W>, seat: Seat, change: Change) -> u8 {
    let mut network = network(state, seat);
    // A count that may stop early must start afresh, or its result would depend on the order in
    // which the pieces were built.
    let is_exact = network.edges.len() <= MOST_EXACT_PIECES;
    let (change, forks) = if is_exact { (change, u32::MAX) } else { (Change::Any, MOST_FORKS) };
    if let Change::Moved { from, .. } = change {
        // One web serves for before and after.
        network.edges.insert(from);
        network.ships.insert(from);
    }
    with_web!(W, state.topology(), &network.edges, web => {
        Walker::new(web, &network, state.blockers(seat), forks).after(change, state.seats[seat].road_length)
    })
}

struct Walker<'a, W: Width, B: Bits> {
    web: &'a Web<'a, W, B>,
    ships: Strands<B>,
    doubled: Strands<B>,
    junctions: CornerSet<W>,
    blockers: CornerSet<W>,
    /// The strands that any walk of a count has come to.
    seen: Strands<B>,
    forks_left: u32,
}

impl<'a, W: Width, B: Bits> Walker<'a, W, B> {
    #[inline]
    fn new<'t: 'a>(
        web: &'a mut Web<'t, W, B>,
        network: &Network<W>,
        blockers: CornerSet<W>,
        forks: u32,
    ) -> Self {
        web.spin(&(&network.edges - &network.ships));
        let ships = web.spin(&network.ships);
        Self {
            web,
            ships,
            doubled: web.strands(&(&network.doubled & &network.edges)),
            junctions: network.junctions.clone(),
            blockers,
            seen: Strands::new(),
            forks_left: forks,
        }
    }

    /// The longest walk, which was `old` before the change.
    #[inline]
    fn after(&mut self, change: Change, old: u8) -> u8 {
        let (web, all) = (self.web, self.web.all());
        match change {
            Change::Any => self.measure(&all, u8::MAX),
            // Any longer walk uses the new edge.
            Change::Added(edge) => match self.longest_with(edge, &all) {
                Some(length) => length.max(old),
                None => self.measure(&all, u8::MAX),
            },
            Change::Moved { from, to } => {
                let without = |edge| &all - &web.strand(edge).into_iter().collect();
                let (before, now) = (without(to), without(from));
                match self.longest_with(to, &now) {
                    Some(length) if length >= old => length,
                    Some(_) if self.longest_with(from, &before).is_some_and(|was| was < old) => old,
                    Some(_) => self.measure(&now, old),
                    None => self.measure(&now, u8::MAX),
                }
            }
        }
    }

    /// The strands by which a walk that came along `strand` may leave `corner`.
    #[inline(always)]
    fn onward(&self, strand: StrandId, corner: CornerId, unused: &Strands<B>) -> Strands<B> {
        let ways = self.web.strands_of(corner) & unused;
        let ways = if self.blockers.contains(corner) { Strands::new() } else { ways };
        let kin =
            if self.ships.contains(strand) { &ways & &self.ships } else { &ways - &self.ships };
        if W::SEA && kin != ways && !self.junctions.contains(corner) { kin } else { ways }
    }

    /// The end of `strand` at which every walk along it stops, if it has one.
    #[inline]
    fn dead_end(&self, strand: StrandId, usable: &Strands<B>) -> Option<CornerId> {
        let others = usable.clone().without(strand);
        self.web.ends(strand).into_iter().find(|&end| self.onward(strand, end, &others).is_empty())
    }

    /// The longest walk that uses `edge`, if the edge has a dead end, where that walk must start.
    #[inline]
    fn longest_with(&mut self, edge: EdgeId, usable: &Strands<B>) -> Option<u8> {
        let strand = self.web.strand(edge)?;
        Some(self.walk(self.dead_end(strand, usable)?, strand, usable.clone()))
    }

    /// The longest walk that leaves `corner` along `strand`. It recurses only where the way forks.
    fn walk(&mut self, mut corner: CornerId, mut strand: StrandId, mut unused: Strands<B>) -> u8 {
        let (mut length, mut longest) = (0, 0);
        loop {
            self.seen.insert(strand);
            unused.remove(strand);
            length += 1 + u8::from(W::MODULAR && self.doubled.contains(strand));
            corner = self.web.across(strand, corner);
            let mut ways = self.onward(strand, corner, &unused).into_iter();
            let Some(way) = ways.next() else { return longest.max(length) };
            for fork in ways {
                if self.forks_left > 0 {
                    self.forks_left -= 1;
                    longest = longest.max(length + self.walk(corner, fork, unused.clone()));
                }
            }
            strand = way;
        }
    }

    /// The longest walk, which is known to be `at_most` so long.
    fn measure(&mut self, usable: &Strands<B>, at_most: u8) -> u8 {
        let (web, mut core, mut longest) = (self.web, usable.clone(), 0);
        self.seen = Strands::new();
        // A longest walk starts at a dead end...
        for mut strand in usable.iter() {
            let end = core.contains(strand).then(|| self.dead_end(strand, &core));
            let Some(mut corner) = end.flatten() else { continue };
            longest = longest.max(self.walk(corner, strand, core.clone()));
            if longest >= at_most {
                return longest;
            }
            // No other walk needs the way from there to the first fork.
            loop {
                core.remove(strand);
                corner = web.across(strand, corner);
                let Some(next) = self.onward(strand, corner, &core).sole() else { break };
                strand = next;
            }
        }
        // ...or starts and ends with a ring, which it may go round either way...
        for corner in web.forks(&core, &core) {
            for strand in (web.strands_of(corner) & &core).into_iter().skip(1) {
                longest = longest.max(self.walk(corner, strand, core.clone()));
            }
        }
        // ...or is a plain ring.
        while let Some(strand) = (usable - &self.seen).first() {
            longest = longest.max(self.walk(web.ends(strand)[0], strand, usable.clone()));
        }
        longest
    }
}
