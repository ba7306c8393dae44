//! Harbor settlements (EXP-27, EXP-36, EXP-37). Each is a settlement to the base rules, since it
//! produces and serves roads as one.

use super::{
    geography,
    state::{Derived, HARBOR_SETTLEMENTS, HarborSettlement, own_fleet},
};
use crate::{
    Freight,
    board::Topology,
    geometry::Id,
    rules::{
        self,
        base::{bank, places},
        prelude::*,
    },
};

impl Derived {
    pub(super) fn note_basin(&mut self, topology: &Topology, seat: Seat, harbor: HarborSettlement) {
        for (edge, _) in topology.links(harbor.corner) {
            self.basins[edge.index()] = Some((seat, harbor.freight));
        }
    }

    /// What the basin holds, if `seat` has a harbor settlement at an end of `edge`.
    #[inline(always)]
    pub(super) fn basin(&self, seat: Seat, edge: EdgeId) -> Option<Freight> {
        self.basins[edge.index()].filter(|&(owner, _)| owner == seat).map(|(_, freight)| freight)
    }
}

/// [`Derived::basin`] for the seat on turn.
#[inline(always)]
pub(super) fn basin<W: Width>(state: &State<W>, edge: EdgeId) -> Option<Freight> {
    state.modules.explorers.derived.basin(state.turn.seat, edge)
}

/// The harbor settlement of the seat on turn at an end of `edge`.
pub(super) fn touched<W: Width>(state: &State<W>, edge: EdgeId) -> Option<HarborSettlement> {
    state.topology().ends(edge).into_iter().find_map(|end| own_fleet(state).harbor_on(end))
}

/// The settlements of the seat on turn that touch water.
pub(super) fn sites<W: Width>(state: &State<W>) -> impl Iterator<Item = CornerId> {
    let is_site = |&corner: &CornerId| {
        own_fleet(state).harbor_on(corner).is_none() && geography::is_on_coast(state, corner)
    };
    state.seats[state.turn.seat].corner_pieces.iter().filter(is_site)
}

#[inline]
pub(super) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if bank::can_afford(state, state.turn.seat, Purchase::HarborSettlement)
        && own_fleet(state).harbors.len() < HARBOR_SETTLEMENTS
    {
        for corner in sites(state) {
            out.add(Action::BuildHarborSettlement { corner: state.topology().corner(corner) });
        }
    }
}

pub(super) fn buy<W: Width>(state: &mut State<W>, corner: Corner, log: &mut Events) -> Verdict {
    let (seat, id, fleet) = (state.turn.seat, places::corner_id(state, corner)?, own_fleet(state));
    require!(
        fleet.harbors.len() < HARBOR_SETTLEMENTS,
        NoPieceLeft { seat, piece: Piece::HarborSettlement }
    );
    require!(
        state.seats[seat].corner_pieces.contains(id) && fleet.harbor_on(id).is_none(),
        NoSettlementThere { seat, corner }
    );
    require!(geography::is_on_coast(state, id), NotOnCoast { corner });
    bank::buy(state, seat, Purchase::HarborSettlement, log)?;
    log.push(Event::Removed { seat, piece: Piece::Settlement, place: corner.into() });
    put(state, seat, id, log);
    Ok(())
}

pub(super) fn put<W: Width>(state: &mut State<W>, seat: Seat, corner: CornerId, log: &mut Events) {
    insert(state, seat, HarborSettlement { corner, freight: Freight::Empty });
    let place = state.topology().corner(corner).into();
    log.push(Event::Built { seat, piece: Piece::HarborSettlement, place });
    rules::recount(state, log);
}

/// `seat` has one in its supply. What is derived is left to the caller.
pub(super) fn insert<W: Width>(state: &mut State<W>, seat: Seat, harbor: HarborSettlement) {
    state.seats[seat].corner_pieces.insert(harbor.corner);
    state.settlements.insert(harbor.corner);
    let harbors = &mut state.modules.explorers.fleets[seat].harbors;
    harbors.push(harbor);
    harbors.sort_unstable_by_key(|harbor| harbor.corner);
}

/// Changes what a basin of the seat on turn holds.
pub(super) fn load<W: Width>(
    state: &mut State<W>,
    corner: CornerId,
    freight: Freight,
    log: &mut Events,
) {
    let (seat, explorers) = (state.turn.seat, &mut *state.modules.explorers);
    if let Some(harbor) = explorers.fleets[seat].harbors.iter_mut().find(|it| it.corner == corner) {
        let before = core::mem::replace(&mut harbor.freight, freight);
        explorers.derived.note_basin(&state.rules.topology, seat, *harbor);
        explorers.note_freight(seat, before, freight);
    }
    tell::level(seat, Piece::HarborSettlement, state.topology().corner(corner), freight as u8, log);
}
