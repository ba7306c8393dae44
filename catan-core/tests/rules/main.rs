//! The rules, each as a position, some actions and the rulebook's answer.
//!
//! A test is named for its rule in `docs/rules/`: `base_31_...` tests BASE-31.

mod base;
mod scene;
