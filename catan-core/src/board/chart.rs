//! What a map can say besides its hexes and harbors.

use alloc::{collections::BTreeSet, vec::Vec};

use super::{Map, Terrain, read_number};
use crate::{
    Corner, Edge, Hex,
    cards::{Developments, read_counts},
    error::{Error, ensure},
    limits::{MAX_HEXES, MAX_PIECES},
    wire::{Fields, Json, Object, Wire},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Chart {
    /// One hex of each area in which starting settlements may go. None means anywhere.
    pub(crate) start: Vec<Hex>,
    /// The corners that take no starting settlement.
    pub(crate) barred: Vec<Corner>,
    /// The points for a player's first, second and later new areas. The last entry repeats.
    pub(crate) area_bonus: Vec<i8>,
    /// Groups of hexes whose areas count as one.
    pub(crate) joined: Vec<Vec<Hex>>,
    /// Whether deserts belong to no area.
    pub(crate) deserts_divide: bool,
    pub(crate) pirate: Pirate,
    /// Whether the outside of the board is no sea for ships.
    pub(crate) no_frame: bool,
    pub(crate) fog: Stacks,
    pub(crate) dealing: Dealing,
    pub(crate) components: Components,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Pirate {
    #[default]
    Frame,
    At(Hex),
    /// The game has none.
    None,
}

/// What lies under the fog, as counts by terrain and by number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stacks {
    pub(crate) terrains: [u8; 8],
    pub(crate) numbers: [u8; 13],
}

/// What is shuffled before the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dealing {
    /// The terrains of each group change places, and so do its numbers.
    pub(crate) pools: Vec<Vec<Hex>>,
    /// If there is a path, the numbers are not shuffled: these tokens are laid along it, over and
    /// over. A desert takes none, and a sea hex wastes one.
    pub(crate) path: Vec<Hex>,
    pub(crate) tokens: Vec<u8>,
    /// The harbors whose kinds change places.
    pub(crate) harbors: Vec<Edge>,
}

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

impl Chart {
    pub(super) fn read(fields: &mut Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            start: fields.or_default("start")?,
            barred: fields.or_default("barred")?,
            area_bonus: fields.or_default("area_bonus")?,
            joined: fields.or_default("joined_areas")?,
            deserts_divide: fields.or_default("deserts_divide")?,
            pirate: fields.or_default("pirate")?,
            no_frame: !fields.optional("frame")?.unwrap_or(true),
            fog: fields.or_default("fog")?,
            dealing: Dealing {
                pools: fields.or_default("pools")?,
                path: fields.or_default("number_path")?,
                tokens: fields
                    .optional_with("number_tokens", |json| json.items(read_number))?
                    .unwrap_or_default(),
                harbors: fields.or_default("shuffled_harbors")?,
            },
            components: fields.or_default("components")?,
        })
    }

    pub(super) fn write(&self, object: &mut Object) {
        let Self { start, barred, area_bonus, joined, dealing, .. } = self.clone();
        object.put_if_any("start", start).put_if_any("barred", barred);
        object.put_if_any("area_bonus", area_bonus).put_if_any("joined_areas", joined);
        object.put_if_any("deserts_divide", self.deserts_divide).put_if_any("pirate", self.pirate);
        object.put_if_any("frame", self.no_frame.then_some(false)).put_if_any("fog", self.fog);
        object.put_if_any("pools", dealing.pools).put_if_any("number_path", dealing.path);
        object
            .put_if_any("number_tokens", dealing.tokens)
            .put_if_any("shuffled_harbors", dealing.harbors);
        object.put_if_any("components", self.components);
    }

    pub(super) fn check(&self, map: &Map) -> Result<(), Error> {
        let named = self.start.len() + self.joined.iter().map(Vec::len).sum::<usize>();
        ensure!(named <= 2 * MAX_HEXES && self.joined.len() <= 64, "too many hexes name areas");
        for (key, hexes) in [("start", &self.start)]
            .into_iter()
            .chain(self.joined.iter().map(|group| ("joined_areas", group)))
        {
            for &hex in hexes {
                ensure!(map.is_land(hex), "{key} names hex {hex}, which is not land");
            }
        }
        ensure!(
            self.barred.len() <= 6 * MAX_HEXES,
            "barred has more entries than a map has corners"
        );
        for corner in &self.barred {
            let is_on_board = corner.hexes().any(|hex| map.terrain(hex).is_some());
            ensure!(is_on_board, "the barred corner {corner} is not on the board");
        }
        if let Pirate::At(hex) = self.pirate {
            ensure!(
                map.terrain(hex) == Some(Terrain::Sea),
                "the pirate is on {hex}, which is not sea"
            );
        }
        self.dealing.check(map)?;
        self.components.check().map_err(|error| error.at("components"))
    }
}

impl Dealing {
    fn check(&self, map: &Map) -> Result<(), Error> {
        ensure!(self.pools.iter().all(|pool| !pool.is_empty()), "a pool has no hex");
        let mut pooled = BTreeSet::new();
        for &hex in self.pools.iter().flatten() {
            ensure!(map.is_land(hex), "a pool has hex {hex}, which is not land");
            ensure!(pooled.insert(hex), "hex {hex} is in the pools twice");
        }
        let mut passed = BTreeSet::new();
        for &hex in &self.path {
            ensure!(
                map.terrain(hex).is_some(),
                "number_path has hex {hex}, which is not on the board"
            );
            ensure!(passed.insert(hex), "number_path passes hex {hex} twice");
        }
        ensure!(
            self.path.is_empty() == self.tokens.is_empty(),
            "number_path and number_tokens go together"
        );
        if let Some(hex) = pooled.difference(&passed).next() {
            ensure!(self.path.is_empty(), "hex {hex} is in a pool, but not on number_path");
        }
        let mut shuffled = BTreeSet::new();
        for edge in &self.harbors {
            ensure!(shuffled.insert(edge), "shuffled_harbors names {edge} twice");
            let found = map.harbors.binary_search_by_key(edge, |harbor| harbor.edge);
            ensure!(found.is_ok(), "shuffled_harbors names {edge}, which has no harbor");
        }
        Ok(())
    }
}

impl Components {
    /// Enough for one player to save up a bank trade and a city.
    pub(crate) const BANK: core::ops::RangeInclusive<u8> = 5..=120;

    fn pieces(&self) -> [(&'static str, Option<u8>); 4] {
        [
            ("roads", self.roads),
            ("ships", self.ships),
            ("settlements", self.settlements),
            ("cities", self.cities),
        ]
    }

    fn check(&self) -> Result<(), Error> {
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
            ensure!(crate::Card::DEVELOPMENT.contains(&card), "{card} is no card of the base game");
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

impl Wire for Pirate {
    fn read(json: &Json) -> Result<Self, Error> {
        match json.text() {
            Ok(text) if text.eq_ignore_ascii_case("frame") => Ok(Self::Frame),
            Ok(text) if text.eq_ignore_ascii_case("none") => Ok(Self::None),
            Ok(_) => Err(json.is_not(r#"a hex, "frame" or "none""#)),
            Err(_) => Hex::read(json).map(Self::At),
        }
    }

    fn write(&self) -> Json {
        match self {
            Self::Frame => Json::Text("frame".into()),
            Self::At(hex) => hex.write(),
            Self::None => Json::Text("none".into()),
        }
    }
}

impl Wire for Stacks {
    fn read(json: &Json) -> Result<Self, Error> {
        let mut stacks = Self::default();
        Fields::read_all(json, |fields| {
            fields.required_with("terrains", |json| {
                read_counts(json, |terrain: Terrain, count| {
                    ensure!(terrain < Terrain::Fog, "{terrain} cannot lie under fog");
                    stacks.terrains[terrain as usize] = count;
                    Ok(())
                })
            })?;
            for number in
                fields.optional_with("numbers", |json| json.items(read_number))?.unwrap_or_default()
            {
                let count = &mut stacks.numbers[usize::from(number)];
                ensure!(*count < u8::MAX, "the stack has too many {number}s");
                *count += 1;
            }
            Ok(())
        })?;
        Ok(stacks)
    }

    fn write(&self) -> Json {
        let mut terrains = Object::default();
        for (terrain, count) in Terrain::ALL.iter().zip(self.terrains) {
            terrains.put_if_any(terrain.name(), count);
        }
        let numbers = (0_u8..)
            .zip(self.numbers)
            .flat_map(|(number, count)| core::iter::repeat_n(number, count.into()));
        Object::default()
            .set("terrains", terrains.finish())
            .set("numbers", Json::list_of(numbers))
            .finish()
    }
}
