//! The arrays for learning.

mod bounds;
mod examples;
mod layout;
mod properties;
