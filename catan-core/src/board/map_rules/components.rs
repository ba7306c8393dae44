//! The pieces and cards that a map gives in place of the box's.

use core::ops::RangeInclusive;

use crate::{
    Card,
    cards::Developments,
    error::{Error, ensure},
    limits::MAX_PIECES,
    wire::{Fields, Json, Object, Wire},
};

/// The components, where they are not those of the box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Components {
    pub(crate) roads: Option<u8>,
    pub(crate) ships: Option<u8>,
    pub(crate) settlements: Option<u8>,
    pub(crate) cities: Option<u8>,
    /// The cards of each resource.
    pub(crate) bank: Option<u8>,
    pub(crate) deck: Option<Developments>,
}

impl Components {
    /// Enough for one player to save up a bank trade and a city.
    pub(crate) const BANK: RangeInclusive<u8> = 5..=120;

    fn pieces(&self) -> [(&'static str, Option<u8>); 4] {
        [
            ("roads", self.roads),
            ("ships", self.ships),
            ("settlements", self.settlements),
            ("cities", self.cities),
        ]
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        for (name, count) in self.pieces() {
            ensure!(count <= Some(MAX_PIECES), "a player has at most {MAX_PIECES} {name}");
        }
        ensure!(self.settlements.is_none_or(|count| count >= 2), "the set-up needs 2 settlements");
        let (least, most) = Self::BANK.into_inner();
        ensure!(
            self.bank.is_none_or(|count| Self::BANK.contains(&count)),
            "the bank has {least} to {most} of each resource"
        );
        for card in self.deck.into_iter().flat_map(Developments::kinds) {
            ensure!(Card::DEVELOPMENT.contains(&card), "{card} is no card of the base game");
        }
        Ok(())
    }
}

impl Wire for Components {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            Ok(Self {
                roads: fields.optional("roads")?,
                ships: fields.optional("ships")?,
                settlements: fields.optional("settlements")?,
                cities: fields.optional("cities")?,
                bank: fields.optional("bank")?,
                deck: fields.optional("deck")?,
            })
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        for (name, count) in self.pieces() {
            object.put_if_any(name, count);
        }
        object.put_if_any("bank", self.bank).put_if_any("deck", self.deck).finish()
    }
}
