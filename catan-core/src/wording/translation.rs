//! A user's templates, checked as they are read.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::{
    slots::{self, SlotType},
    template::{self, Part},
};
use crate::{
    error::{Error, ensure, invalid},
    schema::FieldType,
    wire::{Json, Wire, quote},
};

/// Templates fill each other's slots, so these bound the length of a sentence and the time to
/// choose its template.
const MOST_BYTES: usize = 1000;
const MOST_SLOTS: usize = 12;
const MOST_VARIANTS: usize = 200;

/// The keys of one name, each with its template.
type Variants = Vec<(String, String)>;

/// By family and name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Translation(BTreeMap<&'static str, BTreeMap<String, Variants>>);

impl Translation {
    pub(super) const NONE: Self = Self(BTreeMap::new());

    pub(crate) fn variants(&self, family: &str, name: &str) -> impl Iterator<Item = (&str, &str)> {
        let variants = self.0.get(family).and_then(|names| names.get(name));
        variants.into_iter().flatten().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    fn read_family(&mut self, family: &'static str, json: &Json) -> Result<(), Error> {
        let (known, names) = (slots::templates(family), self.0.entry(family).or_default());
        for (key, json) in json.entries()? {
            let Some((name, slots)) = known.iter().find(|(name, _)| name == template::name(key))
            else {
                let names = Vec::from_iter(known.iter().map(|(name, _)| name.as_str()));
                return Err(invalid!(
                    "unknown key {}; expected one of: {}",
                    quote(key),
                    names.join(", ")
                ));
            };
            let variants = names.entry(name.clone()).or_default();
            ensure!(
                variants.len() < MOST_VARIANTS,
                "{name} has more than {MOST_VARIANTS} templates"
            );
            ensure!(
                variants.iter().all(|(it, _)| it != key),
                "the key {} appears twice",
                quote(key)
            );
            check_key(key, slots).map_err(|error| error.at(name))?;
            // A null is a template that is not translated yet.
            if *json != Json::Null {
                let text = json.text().and_then(|text| check_text(text, slots).map(|()| text));
                variants.push((String::from(&**key), text.map_err(|error| error.at(key))?.into()));
            }
        }
        let is_null = |key: &str| {
            json.entries().is_ok_and(|all| all.iter().any(|it| it.0 == key && it.1 == Json::Null))
        };
        for (name, variants) in names.iter_mut().filter(|(_, variants)| !variants.is_empty()) {
            let mut kept = super::english::all(family, name);
            kept.retain(|(key, _)| is_null(key) || tells_more(key, variants));
            variants.append(&mut kept);
        }
        Ok(())
    }
}

/// Whether an English key is for a field that none of the translated templates knows of. Those would
/// then say something else, such as that nobody has won.
fn tells_more(key: &str, translated: &Variants) -> bool {
    let is_known = |field: &str| {
        let knows = |(key, text): &(String, String)| {
            template::conditions(key)
                .map(|it| it.0)
                .chain(template::slots(text))
                .any(|it| it == field)
        };
        slots::SCENE.iter().any(|it| it.0 == field) || translated.iter().any(knows)
    };
    template::conditions(key).any(|(field, value)| value.is_none() && !is_known(field))
}

fn find<'a>(
    mut slots: impl Iterator<Item = &'a SlotType> + Clone,
    name: &str,
) -> Result<FieldType, Error> {
    let mut names = Vec::from_iter(slots.clone().map(|slot| slot.0));
    names.sort_unstable();
    names.dedup();
    slots.find(|slot| slot.0 == name).map(|slot| slot.1).ok_or_else(|| match names[..] {
        [] => invalid!("unknown slot {}; this template has none", quote(name)),
        _ => invalid!("unknown slot {}; expected one of: {}", quote(name), names.join(", ")),
    })
}

fn check_key(key: &str, slots: &[SlotType]) -> Result<(), Error> {
    ensure!(key.len() <= MOST_BYTES, "a key has {} bytes; the limit is {MOST_BYTES}", key.len());
    ensure!(key.contains('[') == key.ends_with(']'), "the key {} lacks a bracket", quote(key));
    for (slot, value) in template::conditions(key) {
        let holds = find(slots.iter().chain(&slots::SCENE), slot)?;
        let Some(value) = value else { continue };
        let is_possible = match holds {
            FieldType::Name(words) => words.find(value)?.name == value,
            FieldType::Int | FieldType::Seat => value.parse::<i32>().is_ok(),
            FieldType::Bool => value.parse::<bool>().is_ok(),
            _ => false,
        };
        ensure!(is_possible, "{slot} is never {}", quote(value));
    }
    Ok(())
}

fn check_text(text: &str, slots: &[SlotType]) -> Result<(), Error> {
    ensure!(text.len() <= MOST_BYTES, "it has {} bytes; the limit is {MOST_BYTES}", text.len());
    ensure!(!text.contains(super::names::is_control), "it has a control character");
    ensure!(template::slots(text).count() <= MOST_SLOTS, "it has more than {MOST_SLOTS} slots");
    template::parts(text).try_for_each(|part| match part {
        Part::Text(_) => Ok(()),
        Part::Slot(slot) => find(slots.iter(), slot).map(drop),
        Part::Stray => Err(invalid!("a brace has no partner; double it to print it")),
    })
}

impl Wire for Translation {
    fn read(json: &Json) -> Result<Self, Error> {
        let mut translation = Self::NONE;
        for (name, json) in json.entries()? {
            let family = slots::families().find(|family| family == name).ok_or_else(|| {
                let families = Vec::from_iter(slots::families()).join(", ");
                invalid!("unknown family {}; expected one of: {families}", quote(name))
            })?;
            ensure!(!translation.0.contains_key(family), "the key {family:?} appears twice");
            translation.read_family(family, json).map_err(|error| error.at(family))?;
        }
        Ok(translation)
    }

    /// Every template, in English where the translation has none of that name.
    fn write(&self) -> Json {
        let entry =
            |(key, text): (&str, &str)| (String::from(key).into(), String::from(text).write());
        let family = |family| {
            let mut entries = Vec::new();
            for (name, _) in slots::templates(family) {
                let count = entries.len();
                entries.extend(self.variants(family, &name).map(entry));
                if entries.len() == count {
                    let english = super::english::all(family, &name);
                    entries.extend(english.iter().map(|(key, text)| entry((key, text))));
                }
            }
            Json::Object(entries)
        };
        Json::Object(slots::families().map(|name| (name.into(), family(name))).collect())
    }
}
