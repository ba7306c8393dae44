//! What is true of every game of every ruleset.

mod client;
mod counting;
mod lists;
mod memory;
mod options;
mod resignation;
mod secrecy;
mod sentences;
mod server;
mod table;
mod text;

pub use client::Client;
pub use counting::Counting;
pub use lists::{Lists, Refusals, check_acceptance};
pub use memory::{Json, ManualChance, Positions, Records, Saves};
pub use options::{Accounts, Options, Targets};
pub use resignation::Resignations;
pub use secrecy::{EventSecrecy, Secrecy, Views};
pub use sentences::Sentences;
pub use server::{FairUndo, Tickets};
pub use table::{Conservation, Invariants, LongestRoad};
pub use text::Text;

use crate::Property;

/// One of each.
pub fn all() -> Vec<Box<dyn Property>> {
    vec![
        Box::new(Invariants::ALWAYS),
        Box::new(Conservation::default()),
        Box::new(LongestRoad),
        Box::new(Lists),
        Box::new(Refusals),
        Box::new(Json),
        Box::new(Text),
        Box::new(Saves::default()),
        Box::new(Positions),
        Box::new(Records::default()),
        Box::new(ManualChance::default()),
        Box::new(Views),
        Box::new(Secrecy),
        Box::new(EventSecrecy),
        Box::new(Tickets),
        Box::new(FairUndo),
        Box::new(Client::default()),
        Box::new(Options),
        Box::new(Targets),
        Box::new(Accounts),
        Box::new(Sentences),
        Box::new(Resignations),
        Box::new(Counting::default()),
    ]
}
