//! Which templates there are, and the slots that each may use.

use alloc::{format, string::String, vec::Vec};

use super::SlotValue;
use crate::{
    Action, Boon, Card, Conflict, Counter, IllegalAction, Question, Resource, Terrain, Track,
    Wonder,
    config::Options,
    schema::{FieldType, Named, VOCABULARIES, Vocabulary},
};

/// A slot's name, and the type of its values.
pub(crate) type SlotType = (&'static str, FieldType);

/// What every key may ask about the game. Only the edition is known without a table.
pub(super) const SCENE: [SlotType; 6] = [
    ("table", FieldType::Bool),
    ("ships", FieldType::Bool),
    ("pirate", FieldType::Bool),
    ("voyages", FieldType::Bool),
    ("may_trade", FieldType::Bool),
    ("edition", FieldType::Int),
];

/// The families whose words have a description besides their title.
const DESCRIBED: [&str; 10] = [
    "module",
    "board",
    "option",
    "agent",
    "card",
    "boon",
    "wonder",
    "track",
    "harbor_layout",
    "five_six_turn",
];

/// The built-in agents, for a lobby.
pub(crate) const AGENTS: [&str; 4] = ["random", "heuristic", "search", "passive"];

/// The parts of sentences: values, lists and what has no vocabulary.
const TEXTS: &[(&str, &[SlotType])] = &[
    ("seat", &[("number", FieldType::Int)]),
    ("neutral", &[("number", FieldType::Int)]),
    ("nobody", &[]),
    ("cards", &[("count", FieldType::Int), ("resource", Resource::HOLDS)]),
    ("nothing", &[]),
    ("separator", &[]),
    ("last_separator", &[]),
    ("dice", &[("total", FieldType::Int), ("red", FieldType::Int), ("other", FieldType::Int)]),
    ("hex", &[("terrain", Terrain::HOLDS), ("number", FieldType::Int)]),
    ("times", &[("question", Question::HOLDS), ("count", FieldType::Int)]),
    ("resigned", &[]),
    ("bank", &[]),
];

pub(super) fn vocabulary(family: &str) -> Option<&'static Vocabulary> {
    VOCABULARIES.iter().copied().find(|words| words.name == family)
}

/// A game's end is told by its event, so outcomes have no templates.
pub(crate) fn families() -> impl Iterator<Item = &'static str> {
    let vocabularies = VOCABULARIES.iter().map(|words| words.name).filter(|&it| it != "outcome");
    vocabularies.chain(["refusal", "conflict", "note", "option", "agent", "text"])
}

/// The names of a family's templates, each with its slots.
pub(crate) fn templates(family: &str) -> Vec<(String, Vec<SlotType>)> {
    let of_words = |words: &Vocabulary, more: &[SlotType]| {
        Vec::from_iter(words.words.iter().map(|word| {
            let fields = word.fields.iter().map(|field| (field.name, field.holds));
            (word.name, fields.chain(more.iter().copied()).collect())
        }))
    };
    let of_lists = |names: &[&'static str], slots: &[&[SlotType]]| {
        Vec::from_iter(names.iter().zip(slots).map(|(&name, slots)| (name, slots.to_vec())))
    };
    let named: Vec<(&str, Vec<SlotType>)> = match family {
        "refusal" => of_lists(IllegalAction::CODES, IllegalAction::SLOTS),
        "conflict" => of_lists(Conflict::CODES, Conflict::SLOTS),
        "text" => TEXTS.iter().map(|&(name, slots)| (name, slots.to_vec())).collect(),
        "option" => Options::default().all().map(|(it, _)| (it.name, Vec::new())).collect(),
        "agent" => AGENTS.map(|name| (name, Vec::new())).into(),
        "note" => {
            of_words(Counter::VOCABULARY, &[("value", FieldType::Int), ("seat", FieldType::Seat)])
        }
        "question" => of_words(Question::VOCABULARY, &[("count", FieldType::Int)]),
        // An action's template also words its option.
        "action" => of_words(
            Action::VOCABULARY,
            &[
                ("track", Track::HOLDS),
                ("card", Card::HOLDS),
                ("boon", Boon::HOLDS),
                ("wonder", Wonder::HOLDS),
                ("tokens", FieldType::Int),
            ],
        ),
        _ => vocabulary(family).map(|words| of_words(words, &[])).unwrap_or_default(),
    };
    let mut all = Vec::new();
    for (name, slots) in named {
        all.push((name.into(), slots));
        if DESCRIBED.contains(&family) {
            all.push((format!("{name}.description"), Vec::new()));
        }
    }
    all
}
