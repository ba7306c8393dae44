//! The words of the game, for every ruleset at once. Each is declared once, with a number and a name
//! that never change, and the JSON, the C constants and the Python classes follow from that.

mod action;
mod award;
mod counter;
mod event;
mod freight;
mod obstacle;
mod option;
mod outcome;
mod piece;
mod point_source;
mod purchase;
mod question;
mod refusal;
mod ship_number;
mod step;
mod terms;

pub use action::{Action, ActionKind};
pub use award::Award;
pub use counter::Counter;
pub use event::{Event, EventKind, Events};
pub use freight::Freight;
pub use obstacle::Obstacle;
pub use option::MoveOption;
pub use outcome::{Outcome, OutcomeKind};
pub(crate) use piece::Owners;
pub use piece::{Piece, Placed};
pub use point_source::PointSource;
pub use purchase::Purchase;
pub use question::{Decision, Question, QuestionKind};
pub use refusal::IllegalAction;
pub use ship_number::ShipNumber;
pub(crate) use step::{AfterRoll, BeforeEnd, Step};
pub use terms::{Boon, EventFace, HarborKind, Incident, Part, Track, Wonder};
