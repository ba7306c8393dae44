//! The arrays for learning.

mod layout;
mod properties;
