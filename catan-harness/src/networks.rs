//! The files that `tune value` writes.

use std::{error::Error, fs};

use catan_core::agents::tuning::Network;

/// Reads a network.
pub fn read_network(path: &str) -> Result<Network, Box<dyn Error>> {
    let bytes = fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    let bytes = bytes.try_into().map_err(|_| format!("{path} is no network of today's shape"))?;
    Ok(Network::from_bytes(&bytes))
}
