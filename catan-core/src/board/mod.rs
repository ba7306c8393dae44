//! The board: its shape ([`Topology`]), what lies on it ([`Layout`]), and how that is dealt.

mod island;
mod layout;
mod map;
mod plan;
mod terrain;
mod topology;

pub(crate) use island::{BASE_ISLAND, Island, Start};
pub(crate) use layout::Layout;
pub use map::{Harbor, Map, Tile};
pub(crate) use plan::Plan;
pub use terrain::Terrain;
pub(crate) use topology::Topology;
