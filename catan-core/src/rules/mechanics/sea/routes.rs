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
    /// The edges at the `ends` and at the buildings.
    pub(super) reach: Reach<W>,
    /// The edges at the tips that are no buildings. The ships among them are open.
    pub(super) at_free_tips: EdgeSet<W>,
    /// The other ships that are open, if only buildings close a route.
    pub(super) open_on_rings: EdgeSet<W>,
}

/// The edges at some corners, kept so that a corner can be taken out again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Reach<W: Width> {
    pub(super) edges: EdgeSet<W>,
    /// Those with both ends among the corners.
    twice: EdgeSet<W>,
}

impl<W: Width> Reach<W> {
    #[inline(always)]
    fn with(mut self, topology: &Topology, corners: CornerSet<W>) -> Self {
        for corner in corners {
            let edges = topology.edges_of::<W>(corner);
            self.twice |= &(&self.edges & &edges);
            self.edges |= &edges;
        }
        self
    }

    /// Takes out one of its corners, if `is_lost`. That is hard to predict, so there is no branch.
    #[inline(always)]
    pub(super) fn remove_if(&mut self, topology: &Topology, corner: CornerId, is_lost: bool) {
        let edges = topology.edges_of::<W>(corner).only_if(is_lost);
        self.edges -= &(&edges - &self.twice);
        self.twice -= &edges;
    }
}

impl<W: Width> Routes<W> {
    pub(super) fn new(topology: &Topology, ships: &EdgeSet<W>, buildings: &CornerSet<W>) -> Self {
        let (ends, tips) = (topology.ends_of::<W>(ships), topology.tips::<W>(ships));
        let mut routes = Self {
            count: ships.len() as u16,
            reach: Reach::default().with(topology, &ends | buildings),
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
            let lost = topology.end_set::<W>(left) & &self.tips;
            let (free, others) = (&lost - buildings, ships.clone().without(edge));
            bears_on_rings = free.is_empty();
            self.ends -= &lost;
            self.tips -= &lost;
            for end in topology.ends(left) {
                self.reach.remove_if(topology, end, free.contains(end));
                let is_tip = !(topology.edges_of::<W>(end) & &others).has_more_than(1);
                self.tips |= &(CornerSet::<W>::new().with(end).only_if(is_tip) & &self.ends);
            }
        } else {
            self.count += 1;
        }
        let ends = topology.end_set::<W>(edge);
        let gained = &ends - &self.ends;
        bears_on_rings |= (&gained - buildings).is_empty();
        self.ends |= &gained;
        self.tips = (&self.tips - &ends) | &gained;
        self.reach = self.reach.clone().with(topology, gained - buildings);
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
        self.at_free_tips = topology.edges_at::<W>(&self.tips - buildings);
        if on_rings {
            self.open_on_rings = open_ends::open_on_rings::<W>(
                topology,
                ships,
                buildings,
                &(ships - &self.at_free_tips),
            );
        }
    }
}
