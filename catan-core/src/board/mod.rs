//! The board: its shape ([`Topology`]), what lies on it ([`Layout`]), and how that is dealt.

mod deal;
mod island;
mod layout;
mod map;
mod map_rules;
mod plan;
mod route_graph;
mod rows;
mod sets;
mod terrain;
mod tile;
mod topology;

pub(crate) use deal::{DealConstraints, red, touching_reds};
pub(crate) use island::{BASE_ISLAND, Island, SIXTH_EDITION_ISLAND, Start};
pub(crate) use layout::Layout;
pub use map::Map;
pub(crate) use map_rules::{Components, Dealing, MapRules, Pirate, Stacks};
pub(crate) use plan::{Numbers, Plan, RobberStart};
pub(crate) use route_graph::{RouteGraph, SegmentBits, Segments, with_route_graph};
pub(crate) use rows::{Row, places, tiles_of};
pub use terrain::Terrain;
pub use tile::{Harbor, Tile};
pub(crate) use tile::{is_token, read_number};
pub(crate) use topology::Topology;
