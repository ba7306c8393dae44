//! The syntax of a template, and of its key.
//!
//! A template is text with slots in braces. A key is a name, and perhaps conditions in square
//! brackets: `stole[resource]` is for a theft whose card is seen, and `built[piece=axe]` for an axe.

use alloc::{format, string::String};

/// A part of a template.
pub(super) enum Part<'a> {
    Text(&'a str),
    Slot(&'a str),
    /// A brace without its partner.
    Stray,
}

/// A doubled brace stands for itself.
pub(super) fn parts(mut rest: &str) -> impl Iterator<Item = Part<'_>> {
    core::iter::from_fn(move || {
        let (part, length) = match rest.find(['{', '}']) {
            None if rest.is_empty() => return None,
            None => (Part::Text(rest), rest.len()),
            Some(0) if rest.starts_with("{{") || rest.starts_with("}}") => {
                (Part::Text(&rest[..1]), 2)
            }
            Some(0) => match rest.strip_prefix('{').and_then(|inside| inside.split_once('}')) {
                Some((slot, _)) => (Part::Slot(slot), slot.len() + 2),
                None => (Part::Stray, 1),
            },
            Some(brace) => (Part::Text(&rest[..brace]), brace),
        };
        rest = &rest[length..];
        Some(part)
    })
}

pub(super) fn slots(template: &str) -> impl Iterator<Item = &str> {
    parts(template).filter_map(|part| if let Part::Slot(slot) = part { Some(slot) } else { None })
}

/// A key without its conditions.
pub(super) fn name(key: &str) -> &str {
    key.split_once('[').map_or(key, |(name, _)| name)
}

/// Each slot that must have a value, and perhaps which.
pub(super) fn conditions(key: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let listed = key.split_once('[').map(|(_, rest)| rest.trim_end_matches(']').split(','));
    listed.into_iter().flatten().map(|condition| match condition.split_once('=') {
        Some((slot, value)) => (slot.trim(), Some(value.trim())),
        None => (condition.trim(), None),
    })
}

pub(super) fn names_edition(key: &str) -> bool {
    conditions(key).any(|(slot, _)| slot == "edition")
}

/// The key with one more condition.
pub(super) fn for_sixth_edition(key: &str) -> String {
    match key.strip_suffix(']') {
        Some(open) => format!("{open},edition=6]"),
        None => format!("{key}[edition=6]"),
    }
}

/// Of the templates that fit, the one with the highest rank is used. The edition only breaks a tie,
/// so that its wording of a general sentence does not displace a more exact one.
pub(super) fn rank(key: &str) -> (usize, bool) {
    let others = conditions(key).filter(|&(slot, _)| slot != "edition");
    (others.map(|(_, value)| 1 + usize::from(value.is_some())).sum(), names_edition(key))
}
