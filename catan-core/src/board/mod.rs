//! The board: its shape ([`Topology`]), what lies on it ([`Layout`]), and how that is dealt.

mod chart;
mod deal;
mod island;
mod layout;
mod map;
mod plan;
mod rows;
mod sets;
mod terrain;
mod tile;
mod topology;
mod web;

pub(crate) use chart::{Chart, Components, Dealing, Pirate, Stacks};
pub(crate) use deal::{Taste, red, touching_reds};
pub(crate) use island::{BASE_ISLAND, Island, Start};
pub(crate) use layout::Layout;
pub use map::Map;
pub(crate) use plan::{Numbers, Plan, RobberStart};
pub(crate) use rows::{Row, places, tiles_of};
pub use terrain::Terrain;
pub use tile::{Harbor, Tile};
pub(crate) use tile::{is_token, read_number};
pub(crate) use topology::Topology;
pub(crate) use web::{Strands, Web, with_web};
