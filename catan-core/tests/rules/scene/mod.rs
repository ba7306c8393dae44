//! All that a rule's test needs: `use crate::scene::*`.

#![allow(dead_code, unused_imports)]

mod builder;
mod playing;
mod words;

pub use builder::{Scene, scene};
pub use catan_core::{
    Action::*,
    Resource::{Brick, Grain, Lumber, Ore, Wool},
    *,
};
pub use playing::Playing;
pub use serde_json::json;
pub use words::*;
