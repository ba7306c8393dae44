//! Named parts of an array.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use super::Encoding;
use crate::Action;

/// A named run of action indices, or of an observation's entries. The last axis varies fastest.
///
/// ```
/// # use catan_core::{*, encode::Encoding};
/// let encoding = Encoding::new(&*Game::new(Config::new(4))?);
/// let hexes = &encoding.observation_blocks()[0];
/// assert_eq!((hexes.name, hexes.start), ("hexes", 0));
/// assert_eq!(hexes.shape, [19, hexes.columns.len()]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// The kind of action, or the name of the slice.
    pub name: &'static str,
    /// Its first position in the array.
    pub start: usize,
    /// The length of each axis. A block with no axis has one entry.
    pub shape: Vec<usize>,
    /// In an observation, the names along the last axis.
    pub columns: Vec<String>,
}

impl Block {
    /// Its positions in the array.
    ///
    /// ```
    /// # use catan_core::{*, encode::Encoding};
    /// let encoding = Encoding::new(&*Game::new(Config::new(4))?);
    /// assert_eq!(encoding.action_blocks()[0].range(), 0..54);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.shape.iter().product::<usize>()
    }
}

/// A hash of a description of the layout.
pub(super) fn fingerprint<'a>(
    blocks: impl Iterator<Item = &'a Block>,
    actions: impl Iterator<Item = Action>,
) -> u64 {
    let blocks = blocks.map(|block| {
        let lengths: String = block.shape.iter().map(|length| format!(" {length}")).collect();
        format!("{}{lengths} {};", block.name, block.columns.join(" "))
    });
    let version = core::iter::once(format!("{};", Encoding::VERSION));
    crate::wire::digest(version.chain(blocks).chain(actions.map(|action| action.to_json())))
}
