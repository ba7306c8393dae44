//! Players' names, made safe to stand in a sentence.

use alloc::{format, string::String};

/// A name of at most `longest` characters, which cannot steer a terminal or the text around it.
pub(crate) fn shown(given: &str, longest: usize) -> String {
    let letters = given.chars().filter(|&letter| !sets_direction(letter));
    let mut letters =
        letters.map(|it| if is_control(it) { char::REPLACEMENT_CHARACTER } else { it });
    let mut name: String = letters.by_ref().take(longest).collect();
    if letters.next().is_some() {
        name.pop();
        name.push('…');
    }
    // Isolated, it cannot carry off the number or the name that follows it.
    if name.chars().any(runs_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name }
}

/// Whether it steers a terminal or ends a line.
pub(crate) fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}')
}

/// Unicode's marks, embeddings, overrides and isolates, and the older controls of shaping. They
/// would reach beyond a name.
fn sets_direction(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// The blocks that Unicode keeps for such scripts.
fn runs_right_to_left(letter: char) -> bool {
    matches!(letter as u32, 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}
