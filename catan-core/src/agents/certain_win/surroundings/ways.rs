//! Whether a new route leads to a corner that a plan has a use for.

use super::{BY_ROAD, BY_SHIP, OWN, Surroundings};
use crate::Seats;

/// The most new roads in a row, and the most new ships, that a plan has for getting somewhere.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ways {
    pub(crate) to_site: [u8; 2],
    /// To a corner that a knight goes to, or is driven from.
    pub(crate) to_post: [u8; 2],
}

impl Ways {
    pub(crate) fn or(self, other: Self) -> Self {
        let most = |one: [u8; 2], other: [u8; 2]| [one[0].max(other[0]), one[1].max(other[1])];
        Self {
            to_site: most(self.to_site, other.to_site),
            to_post: most(self.to_post, other.to_post),
        }
    }

    pub(crate) fn longest(self) -> u8 {
        self.to_site.into_iter().chain(self.to_post).fold(0, u8::max)
    }
}

impl Surroundings<'_> {
    /// The end of one of its own pieces at which it has no other, and no building.
    pub(crate) fn loose_end(&self, edge: usize) -> Option<usize> {
        let adjacency = &self.cache.adjacency;
        adjacency.ends[edge].into_iter().find(|&at| {
            let is_other = |&(it, _): &(usize, usize)| it != edge && self.edges[it] & OWN != 0;
            self.piece_on(at).0 != Some(self.seat) && !adjacency.links[at].iter().any(is_other)
        })
    }

    pub(crate) fn is_site(&self, at: usize) -> bool {
        self.visits[at].is_site
    }

    /// Whether a knight may have something to do on a corner: to cut the road of one of `rivals`,
    /// to displace another, or to be out of a settlement's way.
    pub(crate) fn is_post(&self, at: usize, rivals: Seats) -> bool {
        let is_crossed =
            || self.cache.board.corners[at].passed_by.iter().any(|it| rivals.contains(it));
        let leaves_site = |&own: &u16| self.is_site(own.into()) && self.piece_on(own.into()).1;
        let visit = self.visits[at];
        visit.kinds != 0
            && !visit.is_built
            && (self.piece_on(at).1
                || is_crossed()
                || visit.distance <= 1 && self.own_corners.iter().any(leaves_site))
    }

    /// Whether a piece on a free edge begins one of the `ways`.
    pub(crate) fn begins_way(
        &mut self,
        edge: usize,
        is_ship: bool,
        ways: Ways,
        rivals: Seats,
    ) -> bool {
        let [to_site, to_post] = [ways.to_site, ways.to_post].map(|it| it[usize::from(is_ship)]);
        self.within(to_site.max(to_post).into());
        let ([one, other], kind) =
            (self.cache.adjacency.ends[edge], if is_ship { BY_SHIP } else { BY_ROAD });
        [(one, other), (other, one)].into_iter().any(|(from, to)| {
            let start = self.visits[from];
            start.kinds != 0
                && start.distance == 0
                && self.is_on_way((edge, to), kind, (to_site, to_post), rivals)
        })
    }

    fn is_on_way(
        &self,
        (edge, at): (usize, usize),
        kind: u8,
        (to_site, to_post): (u8, u8),
        rivals: Seats,
    ) -> bool {
        /// A way that may be so long is taken to lead somewhere.
        const FAR: u8 = 8;
        let (visit, longest) = (self.visits[at], to_site.max(to_post));
        if longest == 0 || visit.kinds == 0 {
            return false;
        }
        let left = (to_site.saturating_sub(1), to_post.saturating_sub(1));
        let goes_on = |&(next, to): &(usize, usize)| {
            next != edge
                && self.edges[next] & (OWN | kind) == kind
                && self.is_on_way((next, to), kind, left, rivals)
        };
        longest >= FAR
            || to_site > 0 && visit.is_site && visit.distance > 0
            // A knight may go over a piece that joins two of its roads.
            || to_post > 0 && (visit.distance == 0 || self.is_post(at, rivals))
            || self.cache.adjacency.links[at].iter().any(goes_on)
    }
}
