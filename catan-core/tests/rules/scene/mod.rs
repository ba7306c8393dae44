//! All that a rule's test needs: `use crate::scene::*`.

#![allow(dead_code, unused_imports)]

mod boards;
mod builder;
mod playing;
mod shorthand;

pub use boards::*;
pub use builder::{Scene, scene};
pub use catan_core::{
    Action::*,
    Card::{Knight, Monopoly, RoadBuilding, VictoryPoint, YearOfPlenty},
    EventKind as Told, QuestionKind as Asked,
    Resource::{Brick, Grain, Lumber, Ore, Wool},
    *,
};
pub use playing::Playing;
pub use serde_json::json;
pub use shorthand::*;
