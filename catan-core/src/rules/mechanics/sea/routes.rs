//! What follows from one color's ships and buildings. Every list of a turn needs it, so it is kept
//! between moves.

use crate::{
    board::Topology,
    rules::{mechanics::open_ends, prelude::*},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Routes<W: Width> {
    /// How many ships there are.
    pub(super) count: u16,
    /// Both ends of each ship.
    pub(crate) ends: CornerSet<W>,
    /// Those of them with only one ship.
    pub(super) tips: CornerSet<W>,
    /// The edges at one of the `ends` or at a building.
    reach: EdgeSet<W>,
    /// The ships that are open if only buildings close a route: those with a free tip, and those
    /// on a ring.
    pub(super) loose: EdgeSet<W>,
    pub(super) open_on_rings: EdgeSet<W>,
}

impl<W: Width> Routes<W> {
    pub(super) fn new(topology: &Topology, ships: &EdgeSet<W>, buildings: &CornerSet<W>) -> Self {
        let (ends, tips) = (topology.ends_of::<W>(ships), topology.tips::<W>(ships));
        let mut routes = Self {
            count: ships.len() as u16,
            reach: topology.edges_at::<W>(&ends | buildings),
            ends,
            tips,
            ..Self::default()
        };
        routes.find_open(topology, ships, buildings, !ships.is_empty());
        routes
    }

    /// Notes a ship that has `left` one edge, if it is not new, and come to another. `ships` is as
    /// it is afterward.
    #[inline]
    pub(super) fn update(
        &mut self,
        topology: &Topology,
        ships: &EdgeSet<W>,
        buildings: &CornerSet<W>,
        left: Option<EdgeId>,
        edge: EdgeId,
    ) {
        // A ship with a free tip is on no ring, and leads from none to a building.
        let mut bears_on_rings = false;
        if let Some(left) = left {
            let (ends, others) = (topology.ends(left), ships.clone().without(edge));
            let lost = topology.end_set::<W>(left) & &self.tips;
            let free = &lost - buildings;
            bears_on_rings = free.is_empty();
            self.reach = self.reach_without(topology, buildings, free);
            self.ends -= &lost;
            for end in ends {
                let meeting = topology.edges_of::<W>(end) & &others;
                self.tips.set(end, !meeting.is_empty() && !meeting.has_more_than(1));
            }
        } else {
            self.count += 1;
        }
        let (ends, [one, other]) = (topology.end_set::<W>(edge), topology.ends(edge));
        let gained = &ends - &self.ends;
        bears_on_rings |= (&gained - buildings).is_empty();
        self.ends |= &gained;
        self.tips = (&self.tips - &ends) | &gained;
        self.reach |= &(topology.edges_of::<W>(one) | &topology.edges_of::<W>(other));
        self.find_open(topology, ships, buildings, bears_on_rings);
    }

    #[inline]
    fn find_open(
        &mut self,
        topology: &Topology,
        ships: &EdgeSet<W>,
        buildings: &CornerSet<W>,
        on_rings: bool,
    ) {
        self.loose = open_ends::loose_edges::<W>(topology, ships, &self.tips, buildings);
        if on_rings {
            self.open_on_rings =
                open_ends::open_on_rings::<W>(topology, ships, buildings, &(ships - &self.loose));
        }
    }

    /// The edges at the buildings and at the ends, but for those ends that are `lost`.
    #[inline(always)]
    pub(super) fn reach_without(
        &self,
        topology: &Topology,
        buildings: &CornerSet<W>,
        lost: CornerSet<W>,
    ) -> EdgeSet<W> {
        let (mut reach, kept) = (self.reach.clone(), (&self.ends | buildings) - &lost);
        for corner in lost {
            for (edge, to) in topology.links(corner) {
                reach -= &EdgeSet::<W>::new().with(edge).only_if(!kept.contains(to));
            }
        }
        reach
    }
}
