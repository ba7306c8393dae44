//! An exact, fast and deterministic rules engine for the board game Catan. It is unofficial.
//!
//! The crate does no IO and needs only `alloc`. Start from a [`Config`], list the legal
//! [`Action`]s of a [`Game`], and apply one to get its [`Event`]s:
//!
//! ```
//! use catan_core::{Config, Events, Game};
//!
//! let mut game = Game::new(Config::new(4).seed(7))?;
//! let (mut actions, mut events) = (Vec::new(), Events::default());
//! let mut random = fastrand::Rng::with_seed(1);
//! while !game.is_over() {
//!     game.legal_actions_into(&mut actions);
//!     game.apply_into(actions[random.usize(..actions.len())], &mut events)?;
//! }
//! println!("{:?} won in {} steps", game.winner(), game.step());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A server takes each request with [`Game::apply_as`], and sends each player only what that
//! player may know:
//!
//! ```
//! use catan_core::{Action, Board, Config, Game, Seat};
//!
//! let mut game = Game::new(Config::new(3).board(Board::Beginner))?;
//! let events = game.apply_as(Seat::new(0), Action::from_json(r#"{"type": "roll"}"#)?)?;
//! for seat in game.seats() {
//!     let news: Vec<String> = events.iter().map(|event| event.seen_by(seat).to_json()).collect();
//!     let view: String = game.view(seat).to_json();
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | ask what lies on the table | [`Table`], which games and views deref to |
//! | draw a client with no rule in it | [`View::options`], [`View::targets`], [`Wording`], [`catalog`] |
//! | search, or guess hidden cards | `clone_from`, [`Chance::Manual`], [`View::sample`], [`Tracker`] |
//! | start in the middle of a game | [`Position`], [`Map`] |
//! | save, undo, record and replay | [`Game::to_json`], [`History`], [`Record`] |
//! | fuzz a client or a bot | [`Game::check_invariants`] |

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "agents")]
pub mod agents;
#[cfg(feature = "agents")]
pub mod batch;
mod board;
mod cards;
mod config;
pub mod encode;
mod error;
mod game;
mod geometry;
mod history;
pub mod limits;
mod pioneers;
mod random;
#[cfg(feature = "render")]
pub mod render;
mod rules;
mod seat;
mod state;
mod store;
#[cfg(any(feature = "proptest", feature = "arbitrary"))]
pub mod testing;
mod text;
mod tracker;
#[cfg(feature = "agents")]
pub mod tree;
mod view;
mod vocab;
mod wire;
mod wording;
mod words;

pub use board::{Harbor, Map, Terrain, Tile};
pub use cards::{Card, Cards, Resource};
pub use config::{
    Board, Chance, Color, Config, Conflict, FiveSixTurn, HarborLayout, Module, Position, Setting,
};
pub use error::Error;
pub use game::{Game, Offer, Payout, Table};
pub use geometry::{Corner, Edge, Hex, Place, Point, Side};
pub use history::{History, Move, Record};
pub use pioneers::Import;
pub use seat::{Seat, Seats};
pub use text::catalog;
pub use tracker::Tracker;
pub use view::View;
pub use vocab::{
    Action, ActionKind, Award, Boon, Counter, Decision, Event, EventFace, EventKind, Events,
    Freight, HarborKind, IllegalAction, Incident, MoveOption, Obstacle, Outcome, OutcomeKind, Part,
    Piece, Placed, PointSource, Purchase, Question, QuestionKind, ShipNumber, Track, Wonder,
};
pub use wire::schema;
pub use wording::{Phrase, Wording};
