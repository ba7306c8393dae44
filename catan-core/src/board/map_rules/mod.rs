//! What a map can say besides its hexes and harbors.

mod components;
mod dealing;
mod fog;

use alloc::vec::Vec;

pub(crate) use components::Components;
pub(crate) use dealing::Dealing;
pub(crate) use fog::Stacks;

use super::{Map, Terrain};
use crate::{
    Corner, Hex,
    error::{Error, ensure},
    limits::MAX_HEXES,
    wire::{Fields, Json, Object, Wire},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MapRules {
    /// One hex of each area in which starting settlements may go. With none, they go anywhere.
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
    /// Whether the robber may not be moved to a desert.
    pub(crate) robber_avoids_deserts: bool,
    /// Whether the pirate may not be moved to the frame.
    pub(crate) pirate_avoids_frame: bool,
    pub(crate) fog: Stacks,
    pub(crate) dealing: Dealing,
    pub(crate) components: Components,
}

/// Where the pirate starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Pirate {
    #[default]
    Frame,
    At(Hex),
    /// The game has none.
    None,
}

impl MapRules {
    pub(super) fn read(fields: &mut Fields<'_>) -> Result<Self, Error> {
        Ok(Self {
            start: fields.or_default("start")?,
            barred: fields.or_default("barred")?,
            area_bonus: fields.or_default("area_bonus")?,
            joined: fields.or_default("joined_areas")?,
            deserts_divide: fields.or_default("deserts_divide")?,
            pirate: fields.or_default("pirate")?,
            no_frame: !fields.optional("frame")?.unwrap_or(true),
            robber_avoids_deserts: fields.or_default("robber_avoids_deserts")?,
            pirate_avoids_frame: fields.or_default("pirate_avoids_frame")?,
            fog: fields.or_default("fog")?,
            dealing: Dealing::read(fields)?,
            components: fields.or_default("components")?,
        })
    }

    pub(super) fn write(&self, object: &mut Object) {
        let Self { start, barred, area_bonus, joined, .. } = self.clone();
        object.put_if_any("start", start).put_if_any("barred", barred);
        object.put_if_any("area_bonus", area_bonus).put_if_any("joined_areas", joined);
        object.put_if_any("deserts_divide", self.deserts_divide).put_if_any("pirate", self.pirate);
        object.put_if_any("frame", self.no_frame.then_some(false)).put_if_any("fog", self.fog);
        object.put_if_any("robber_avoids_deserts", self.robber_avoids_deserts);
        object.put_if_any("pirate_avoids_frame", self.pirate_avoids_frame);
        self.dealing.write(object);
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
