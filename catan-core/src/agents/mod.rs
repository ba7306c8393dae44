//! Players that come with the engine.
