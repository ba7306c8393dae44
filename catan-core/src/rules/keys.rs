//! A position being read or written. The base game and each module take their own keys, of the
//! game and of each seat.

use alloc::vec::Vec;

use super::{base::score, secrets::Sight};
use crate::{
    Award, Corner, Edge, Hex, Seat, Seats,
    board::Topology,
    error::{Error, ensure, invalid},
    geometry::{CornerId, CornerSet, EdgeId, EdgeSet, HexId, HexSet, Width},
    seat::BySeat,
    wire::{Fields, Json, Object, Wire},
};

/// What the keys of a position are a part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// A position by itself. It has no agenda, and a sole leader holds an award unless told.
    Position,
    /// A save, a record or a view.
    Snapshot,
}

pub(crate) struct Writer {
    pub(crate) game: Object,
    pub(crate) seats: BySeat<Object>,
    pub(crate) sight: Sight,
    pub(crate) source: Source,
}

impl Writer {
    pub(crate) fn new(sight: Sight, source: Source) -> Self {
        Self { game: Object::default(), seats: BySeat::default(), sight, source }
    }

    pub(crate) fn finish(mut self, owners: Seats) -> Json {
        let seats = owners.into_iter().map(|seat| self.seats[seat].finish()).collect();
        self.game.set("seats", Json::List(seats)).finish()
    }
}

pub(crate) struct Reader<'a> {
    pub(crate) game: Fields<'a>,
    seats: Vec<Fields<'a>>,
    owners: Seats,
    source: Source,
    pub(crate) sight: Sight,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(
        json: &'a Json,
        owners: Seats,
        sight: Sight,
        source: Source,
    ) -> Result<Self, Error> {
        let mut game = Fields::of(json)?;
        let seats = game.optional_with("seats", |json| {
            let (given, count) = (json.list()?.len(), owners.len());
            ensure!(given <= count, "there are {given} seats; the game has {count}");
            json.items(Fields::of)
        })?;
        Ok(Self { game, seats: seats.unwrap_or_default(), owners, source, sight })
    }

    /// Reads keys of each of `seats` that the position lists.
    pub(crate) fn each(
        &mut self,
        seats: Seats,
        mut read: impl FnMut(Seat, &mut Fields<'a>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for (seat, fields) in seats.into_iter().zip(&mut self.seats) {
            read(seat, fields).map_err(|error| error.at_index(seat.index()).at("seats"))?;
        }
        Ok(())
    }

    /// A key of the game that names one of `seats`.
    pub(crate) fn seat(&mut self, key: &'static str, seats: Seats) -> Result<Option<Seat>, Error> {
        self.game.optional_with(key, |json| read_seat(json, seats))
    }

    /// A key that belongs to a pending decision. A position has none, so there it means nothing.
    pub(crate) fn pending<T: Default>(&self, value: T) -> T {
        if self.source == Source::Snapshot { value } else { T::default() }
    }

    /// Who holds an award: the seat named, or else a sole leader.
    pub(crate) fn holder(
        &mut self,
        award: Award,
        scores: BySeat<u8>,
        minimum: u8,
    ) -> Result<Option<Seat>, Error> {
        let leader =
            score::leader(None, scores, minimum).filter(|_| self.source == Source::Position);
        Ok(self.seat(award.name(), self.owners)?.or(leader))
    }

    pub(crate) fn finish(mut self) -> Result<(), Error> {
        self.game.finish()?;
        self.each(self.owners, |_, fields| fields.finish())
    }
}

pub(crate) fn read_seat(json: &Json, seats: Seats) -> Result<Seat, Error> {
    let seat = Seat::read(json)?;
    ensure!(seats.contains(seat), "expected one of {seats}, found {seat}");
    Ok(seat)
}

macro_rules! place_forms {
    ($($place:ident $id:ident $set:ident: $find:ident $name:ident, $read:ident $read_set:ident $write_set:ident;)*) => {
        /// Places that must be on the board, and lists of them without repeats.
        impl Topology {$(
            #[inline(never)]
            pub(crate) fn $read(&self, json: &Json) -> Result<$id, Error> {
                let place = $place::read(json)?;
                self.$find(place).ok_or_else(|| invalid!("{place} is not on the board"))
            }

            #[inline(never)]
            pub(crate) fn $read_set<W: Width>(&self, fields: &mut Fields<'_>, key: &'static str) -> Result<Option<$set<W>>, Error> {
                fields.optional_with(key, |json| {
                    let mut set = $set::<W>::new();
                    json.items(|json| {
                        let id = self.$read(json)?;
                        ensure!(!set.contains(id), "{} is listed twice", self.$name(id));
                        set.insert(id);
                        Ok(())
                    })?;
                    Ok(set)
                })
            }

            #[inline(never)]
            pub(crate) fn $write_set(&self, set: impl IntoIterator<Item = $id>) -> Vec<$place> {
                set.into_iter().map(|id| self.$name(id)).collect()
            }
        )*}
    };
}

place_forms! {
    Hex HexId HexSet: hex_id hex, read_hex read_hexes hex_list;
    Corner CornerId CornerSet: corner_id corner, read_corner read_corners corner_list;
    Edge EdgeId EdgeSet: edge_id edge, read_edge read_edges edge_list;
}
