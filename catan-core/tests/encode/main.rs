//! The arrays for learning, and the agents.

#[cfg(feature = "agents")]
mod agents;
mod layout;
mod properties;
