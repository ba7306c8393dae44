//! A typed action as its words and numbers. Case, underscores and punctuation do not count.

use crate::{
    Error,
    error::invalid,
    schema::{Vocabulary, Word},
    wire::quote,
};

/// What may stand between words and numbers. Replies of language models come with markup.
const PUNCTUATION: &str = "_,;:=()[]{}'\"`*.!\u{feff}\u{2018}\u{2019}\u{201c}\u{201d}";

/// The sign as it is typeset.
const MINUS: char = '\u{2212}';

/// The text that is still to be read.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a>(pub(super) &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    /// A run of letters, a whole number with its sign, or any other one character.
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest();
        let first = text.chars().next()?;
        let after = &text[first.len_utf8()..];
        self.0 = match first {
            '-' | MINUS | '0'..='9' => after.trim_start_matches(|it: char| it.is_ascii_digit()),
            _ if first.is_alphabetic() => after.trim_start_matches(char::is_alphabetic),
            _ => after,
        };
        Some(&text[..text.len() - self.0.len()])
    }
}

impl<'a> Tokens<'a> {
    fn rest(self) -> &'a str {
        self.0.trim_start_matches(|it: char| it.is_whitespace() || PUNCTUATION.contains(it))
    }

    pub(super) fn is_empty(self) -> bool {
        self.rest().is_empty()
    }

    /// Whether the last word was the key of a dict.
    pub(super) fn is_after_key(self) -> bool {
        self.0.trim_start_matches(['\'', '"', ' ']).starts_with([':', '='])
    }

    pub(super) fn number(&mut self) -> Option<i32> {
        let mut ahead = *self;
        let number = ahead.next()?.replace(MINUS, "-").parse().ok()?;
        *self = ahead;
        Some(number)
    }

    /// Takes a snake-case name, in one word or in several.
    pub(super) fn accept(&mut self, name: &str) -> bool {
        let (mut ahead, mut letters) = (*self, name.bytes().filter(|&it| it != b'_').peekable());
        while letters.peek().is_some() {
            let fits = |typed: u8| letters.next().is_some_and(|it| it.eq_ignore_ascii_case(&typed));
            if !ahead.next().is_some_and(|token| token.bytes().all(fits)) {
                return false;
            }
        }
        *self = ahead;
        true
    }

    pub(super) fn accept_any(&mut self, names: &[&str]) -> bool {
        names.iter().any(|name| self.accept(name))
    }

    /// Takes the longest word of a vocabulary that fits.
    pub(super) fn word(&mut self, vocabulary: &Vocabulary) -> Option<&'static Word> {
        let fitting = vocabulary.words.iter().filter_map(|word| {
            let mut ahead = *self;
            (ahead.accept(word.name) || ahead.accept_any(word.aliases)).then_some((word, ahead))
        });
        let (word, ahead) = fitting.min_by_key(|(_, ahead)| ahead.0.len())?;
        *self = ahead;
        Some(word)
    }

    /// The error for finding this text in the place of `wanted`.
    pub(super) fn is_not(self, wanted: impl core::fmt::Display) -> Error {
        match self.rest().trim_end() {
            "" => invalid!("expected {wanted}, where the text ends"),
            rest => invalid!("expected {wanted}, found {}", quote(rest)),
        }
    }
}
