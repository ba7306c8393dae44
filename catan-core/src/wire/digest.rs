//! A hash of text that is the same on every platform and in every release.

use alloc::string::String;

/// FNV-1a over the parts, one after another.
pub(crate) fn digest(parts: impl IntoIterator<Item = String>) -> u64 {
    parts.into_iter().flat_map(String::into_bytes).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
