//! The English templates. A word that is not listed here is its name with spaces, and its
//! description is its doc comment. A question is the first line of its doc comment, and a refusal
//! or a conflict is declared with its sentence.

mod actions;
mod events;
mod lobby;
mod notes;
mod prompts;
mod sixth_edition;
mod words;

use alloc::{borrow::Cow, string::String, vec::Vec};

pub(super) use sixth_edition::renamed;

use super::{slots, template};
use crate::{Conflict, IllegalAction, config::Options};

/// Keys with their templates.
type Templates = &'static [(&'static str, &'static str)];

fn listed(family: &str) -> Templates {
    match family {
        "event" => events::EVENTS,
        "action" => actions::ACTIONS,
        "question" => prompts::QUESTIONS,
        "refusal" => prompts::REFUSALS,
        "conflict" => prompts::CONFLICTS,
        "note" => notes::NOTES,
        _ => [words::WORDS, lobby::LOBBY]
            .into_iter()
            .flatten()
            .find_map(|&(name, templates)| (name == family).then_some(templates))
            .unwrap_or_default(),
    }
}

/// The listed templates of one name, with their keys.
pub(super) fn variants<'t>(family: &str, name: &str) -> impl Iterator<Item = (&'t str, &'t str)> {
    let is_its = move |key: &str| key.starts_with(name) && template::name(key) == name;
    let all = listed(family).iter().chain(sixth_edition::listed(family));
    all.copied().filter(move |(key, _)| is_its(key))
}

/// Every template of one name, with its key: those of the 5th edition, and then those that the 6th
/// words otherwise.
pub(super) fn all(family: &str, name: &str) -> Vec<(String, String)> {
    let mut all =
        Vec::from_iter(variants(family, name).map(|(key, text)| (key.into(), text.into())));
    let has = |all: &[(String, String)], key: &str| all.iter().any(|(known, _)| known == key);
    if let Some(plain) = default(family, name).filter(|_| !has(&all, name)) {
        all.insert(0, (name.into(), plain.into()));
    }
    for (key, text) in all.clone().into_iter().filter(|(key, _)| !template::names_edition(key)) {
        let (new_key, new_text) = (template::for_sixth_edition(&key), renamed(&text));
        if new_text != text && !has(&all, &new_key) {
            all.push((new_key, new_text));
        }
    }
    all
}

/// The template that holds where no listed one fits.
pub(super) fn default(family: &str, key: &str) -> Option<Cow<'static, str>> {
    let declared = |codes: &[&str], templates: &[&'static str]| {
        codes.iter().position(|&code| code == key).map(|at| templates[at].into())
    };
    let described = key.strip_suffix(".description");
    let name = described.unwrap_or(key);
    let doc = match family {
        "refusal" => return declared(IllegalAction::CODES, IllegalAction::TEMPLATES),
        "conflict" => return declared(Conflict::CODES, Conflict::TEMPLATES),
        "option" => Options::default().all().find(|(it, _)| it.name == name)?.0.doc,
        _ => slots::vocabulary(family)?.words.iter().find(|word| word.name == name)?.doc,
    };
    let text = if described.is_some() {
        Vec::from_iter(doc.split_whitespace()).join(" ")
    } else if family == "question" {
        let mut prompt = String::from(doc.lines().next()?.trim().trim_end_matches('.'));
        prompt[..1].make_ascii_lowercase();
        prompt
    } else {
        name.replace('_', " ")
    };
    Some(text.into())
}
