//! What the agents note about one hex, corner or edge.

use super::Amounts;
use crate::{Piece, Resource, Seat, Seats, Terrain};

/// So many barbarians stop a hex from producing.
const BARBARIANS_TO_CONQUER: u8 = 3;
/// What a pip of fish is worth, beside a pip of gold.
const FISH_WORTH: f32 = 0.4;

/// A hex.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct HexInfo {
    pub(crate) terrain: Terrain,
    /// A bit for each of its numbers.
    pub(crate) numbers: u16,
    /// How many of the 36 throws pay.
    pub(crate) pips: f32,
    pub(crate) barbarians: u8,
    /// Whether an axe or a plow is on it.
    pub(crate) has_tool: bool,
}

/// A corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CornerInfo {
    /// What a settlement collects in 36 throws, the robber aside.
    pub(crate) yields: Amounts,
    /// Whether that is nothing.
    pub(crate) is_barren: bool,
    /// The kind that its harbor takes at 2:1, or none for a generic one.
    pub(crate) harbor: Option<Option<Resource>>,
    /// Whose building or knight stands here.
    pub(crate) owner: Option<Seat>,
    /// 1 for a settlement, 2 for a city.
    pub(crate) size: u8,
    /// The level of a knight, as a piece.
    pub(crate) knight: u8,

    /// Whether the distance rule, or a closed hex, forbids a settlement.
    pub(crate) is_too_close: bool,
    /// Whose roads and bridges end here, and whose ships.
    pub(crate) roads: Seats,
    pub(crate) ships: Seats,
    /// Who has two or more of those here.
    pub(crate) passed_by: Seats,
    /// A bit for its island. Beyond 32 islands they share bits.
    pub(crate) island: u32,
    /// A village with cloth left, a wonder's site or a river.
    pub(crate) feature: Option<Piece>,
    pub(crate) is_foggy: bool,
}

/// An edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct EdgeInfo {
    /// Whose road, ship or bridge lies here.
    pub(crate) owner: Option<Seat>,
    pub(crate) is_land: bool,
    pub(crate) is_water: bool,
    pub(crate) is_bridge_site: bool,
    pub(crate) has_barbarian: bool,
    /// The level of a gift, as a piece.
    pub(crate) gift: Option<u8>,
    pub(crate) castle_knight: Option<Seat>,
    /// Its strength, plus 4 while it is active. It is 0 where knights have no ranks.
    pub(crate) castle_rank: u8,
}

pub(super) fn pips(number: u8) -> f32 {
    6_u8.saturating_sub(number.abs_diff(7)).into()
}

/// So many cards of the owner's choice.
fn any_resource(amount: f32) -> Amounts {
    Resource::BASIC
        .into_iter()
        .fold(Amounts::default(), |all, it| all + Amounts::of(it, amount / 4.0))
}

/// What so many pips of fish come to.
pub(super) fn fish(pips: f32) -> Amounts {
    any_resource(pips * FISH_WORTH)
}

impl HexInfo {
    pub(crate) fn bears(self, roll: u8) -> bool {
        self.numbers.unbounded_shr(roll.into()) & 1 == 1
    }

    #[inline]
    pub(crate) fn yields(self) -> Amounts {
        match self.terrain {
            _ if self.barbarians >= BARBARIANS_TO_CONQUER => Amounts::default(),
            Terrain::Gold => any_resource(self.pips),
            Terrain::Lake => fish(self.pips),
            other => other.resource().map_or(Amounts::default(), |it| Amounts::of(it, self.pips)),
        }
    }
}

impl CornerInfo {
    /// Whether a settlement could stand here, once a road has come.
    #[inline]
    pub(crate) fn is_site(&self) -> bool {
        !self.is_too_close && self.owner.is_none() && !self.is_barren
    }

    /// Whether another color's piece stops the roads of `seat`.
    #[inline]
    pub(crate) fn blocks(&self, seat: Seat) -> bool {
        self.owner.is_some_and(|owner| owner != seat)
    }

    #[inline]
    pub(crate) fn is_building_of(&self, seat: Seat) -> bool {
        self.size > 0 && self.owner == Some(seat)
    }

    #[inline]
    pub(crate) fn is_reached_by(&self, seat: Seat) -> bool {
        self.roads.contains(seat) || self.ships.contains(seat)
    }

    #[inline]
    pub(crate) fn strength(&self) -> u8 {
        self.knight % 4
    }

    #[inline]
    pub(crate) fn has_inactive_knight(&self) -> bool {
        (1..4).contains(&self.knight)
    }
}
