//! Where two modules meet.

mod positions;
mod variants;
