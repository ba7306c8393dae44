//! Holds and basins, and the pieces that go in and out of them (EXP-6, EXP-40, EXP-51).

use super::{
    harbors, ships,
    state::{CREWS, Explorers, Fleet, SETTLERS, own_fleet, scenario},
};
use crate::{
    Freight::{self, *},
    ShipNumber,
    geometry::ones,
    rules::{
        base::{bank, places},
        prelude::*,
    },
};

impl Freight {
    /// With one piece less, if it has that piece.
    #[inline]
    pub(super) fn without(self, piece: Self) -> Option<Self> {
        match *self.pieces() {
            [only] if only == piece => Some(Empty),
            [one, other] if one == piece => Some(other),
            [one, other] if other == piece => Some(one),
            _ => None,
        }
    }

    /// Four bits for each kind of piece, so that pooling two freights is adding.
    #[inline]
    const fn counts(self) -> u16 {
        match self {
            Empty => 0,
            Settler => 0x1000,
            FishHaul => 0x0100,
            Crew => 0x0010,
            TwoCrews => 0x0020,
            Sack => 0x0001,
            TwoSacks => 0x0002,
            CrewAndSack => 0x0011,
        }
    }
}

impl Explorers {
    /// A hold or a basin of `seat` has changed.
    #[inline]
    pub(super) fn note_freight(&mut self, seat: Seat, before: Freight, after: Freight) {
        let (stowed, hauls) = (&mut self.fleets[seat].stowed, &mut self.derived.hauls_stowed);
        *stowed = *stowed + after.counts() - before.counts();
        *hauls = *hauls + u8::from(after == FishHaul) - u8::from(before == FishHaul);
    }

    /// Counts the freight afresh.
    pub(super) fn count_freight(&mut self) {
        for fleet in &mut self.fleets.0 {
            let holds = fleet.afloat().map(|(_, ship)| ship.freight);
            let basins = fleet.harbors.iter().map(|harbor| harbor.freight);
            fleet.stowed = holds.chain(basins).map(Freight::counts).sum();
        }
        self.derived.hauls_stowed = self.fleets.0.iter().map(|fleet| fleet.stowed(FishHaul)).sum();
    }
}

impl Fleet {
    /// How many of one piece are in its holds and basins.
    #[inline]
    pub(super) fn stowed(&self, piece: Freight) -> u8 {
        (self.stowed >> piece.counts().trailing_zeros() & 0xf) as u8
    }

    /// The settlers or the crews in its supply. Only an impossible position makes it negative.
    #[inline]
    pub(super) fn left(&self, piece: Freight) -> i32 {
        let most = if piece == Settler { SETTLERS.into() } else { CREWS - self.crews.len() };
        most as i32 - i32::from(self.stowed(piece))
    }
}

/// A ship's hold, or the basin of a harbor settlement, of the seat on turn.
#[derive(Clone, Copy)]
pub(super) enum Store {
    Hold(ShipNumber),
    Basin(Corner),
}

impl Store {
    /// Where it is, and what it has.
    pub(super) fn find<W: Width>(self, state: &State<W>) -> Verdict<(Place, Freight)> {
        match self {
            Self::Hold(number) => {
                let ship = ships::find(state, number)?;
                Ok((state.topology().edge(ship.edge).into(), ship.freight))
            }
            Self::Basin(corner) => {
                let (seat, place) = (state.turn.seat, corner.into());
                let harbor = own_fleet(state).harbor_on(places::corner_id(state, corner)?);
                Ok((
                    place,
                    harbor.ok_or(IllegalAction::NoHarborSettlement { seat, place })?.freight,
                ))
            }
        }
    }

    pub(super) fn fill<W: Width>(self, state: &mut State<W>, freight: Freight, log: &mut Events) {
        match self {
            Self::Hold(number) => ships::load(state, number, freight, log),
            Self::Basin(corner) => harbors::load(state, state.corner(corner), freight, log),
        }
    }
}

pub(super) const fn purchase_of(piece: Freight) -> Purchase {
    if matches!(piece, Settler) { Purchase::Settler } else { Purchase::Crew }
}

/// A new settler or crew goes into a basin, or onto a ship that touches one (EXP-40).
pub(super) fn buy<W: Width>(
    state: &mut State<W>,
    piece: Freight,
    store: Store,
    log: &mut Events,
) -> Verdict {
    let (seat, purchase) = (state.turn.seat, purchase_of(piece));
    let (place, before) = store.find(state)?;
    if let Store::Hold(number) = store {
        let edge = ships::find(state, number)?.edge;
        require!(harbors::basin(state, edge).is_some(), NoHarborSettlement { seat, place });
    }
    require!(own_fleet(state).left(piece) > 0, SupplyEmpty { seat, purchase });
    let after = before.with(piece).ok_or(IllegalAction::NoRoomFor { freight: piece, place })?;
    bank::buy(state, seat, purchase, log)?;
    store.fill(state, after, log);
    Ok(())
}

#[inline]
pub(super) fn list_purchases<W: Width>(state: &State<W>, out: &mut impl Sink) {
    list_stores(
        state,
        Settler,
        |corner| Action::BuildSettler { corner },
        |ship| Action::BuildSettlerAboard { ship },
        out,
    );
    if scenario(&state.rules).has_crews() {
        list_stores(
            state,
            Crew,
            |corner| Action::BuildCrew { corner },
            |ship| Action::BuildCrewAboard { ship },
            out,
        );
    }
}

#[inline]
fn list_stores<W: Width>(
    state: &State<W>,
    piece: Freight,
    in_basin: impl Fn(Corner) -> Action,
    aboard: impl Fn(ShipNumber) -> Action,
    out: &mut impl Sink,
) {
    let fleet = own_fleet(state);
    if !bank::can_afford(state, state.turn.seat, purchase_of(piece)) || fleet.left(piece) <= 0 {
        return;
    }
    for harbor in fleet.harbors.iter().filter(|harbor| harbor.freight.with(piece).is_some()) {
        out.add(in_basin(state.topology().corner(harbor.corner)));
    }
    for (number, ship) in fleet.afloat() {
        if ship.freight.with(piece).is_some() && harbors::basin(state, ship.edge).is_some() {
            out.add(aboard(number));
        }
    }
}

/// A transfer is free and can be undone, so without a limit a movement phase need never end. Three
/// ships at four harbor settlements have a use for fewer than this.
const MOST_TRANSFERS: u8 = 30;

/// By the freights of a ship and a basin: a bit for each other freight with which the ship can end,
/// while the rest fits into the basin.
const TRANSFERS: [[u8; Freight::ALL.len()]; Freight::ALL.len()] = {
    let (all, count) = (Freight::ALL, Freight::ALL.len());
    let (mut table, mut at) = ([[0; Freight::ALL.len()]; Freight::ALL.len()], 0);
    while at < count.pow(4) {
        let (hold, basin) = (at % count, at / count % count);
        let (kept, rest) = (at / count.pow(2) % count, at / count.pow(3));
        let pooled = all[hold].counts() + all[basin].counts();
        if kept != hold && all[kept].counts() + all[rest].counts() == pooled {
            table[hold][basin] |= 1 << kept;
        }
        at += 1;
    }
    table
};

/// What is left for the basin when the ship ends with `kept` of all that the two have.
fn rest(hold: Freight, basin: Freight, kept: Freight) -> Option<Freight> {
    let pooled = hold.counts() + basin.counts();
    Freight::ALL.iter().copied().find(|rest| rest.counts() + kept.counts() == pooled)
}

/// A ship and the basin that it touches may share out their pieces in any way that fits (EXP-51).
#[inline]
pub(super) fn list_transfers<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if state.modules.explorers.movement.transfers >= MOST_TRANSFERS {
        return;
    }
    for (number, ship) in own_fleet(state).afloat() {
        if let Some(basin) = harbors::basin(state, ship.edge) {
            for kept in ones(TRANSFERS[ship.freight as usize][basin as usize].into()) {
                out.add(Action::TransferFreight {
                    ship: number,
                    freight: Freight::ALL[usize::from(kept)],
                });
            }
        }
    }
}

pub(super) fn transfer<W: Width>(
    state: &mut State<W>,
    number: ShipNumber,
    kept: Freight,
    log: &mut Events,
) {
    if let Ok(ship) = ships::find(state, number)
        && let Some(harbor) = harbors::touched(state, ship.edge)
        && let Some(rest) = rest(ship.freight, harbor.freight, kept)
    {
        state.modules.explorers.movement.transfers += 1;
        ships::load(state, number, kept, log);
        harbors::load(state, harbor.corner, rest, log);
    }
}
