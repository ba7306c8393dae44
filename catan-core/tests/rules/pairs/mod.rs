//! Where two modules meet.

mod variants;
