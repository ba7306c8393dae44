//! Choosing the template that fits, and filling its slots.

use alloc::{
    borrow::Cow,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    Phrase, Slot, SlotValue, Wording, english,
    phrase::{Content, slots_of},
    template::{self, Part},
};
use crate::{
    Decision, Hex, Place, Question, Seat, Seats, Terrain, Tile,
    schema::{FieldType, Value},
};

type Slots<'a> = &'a [(&'static str, Slot)];

/// What a sentence may know of the game that it is about.
pub(crate) struct Scene<'a> {
    pub(crate) tile: &'a dyn Fn(Hex) -> Option<Tile>,
    pub(crate) neutrals: Seats,
    pub(crate) has_ships: bool,
    pub(crate) has_pirate: bool,
    pub(crate) has_voyages: bool,
    pub(crate) may_trade: bool,
}

pub(crate) struct Filler<'a> {
    wording: &'a Wording,
    pub(crate) scene: Option<Scene<'a>>,
    pub(crate) is_sixth_edition: bool,
    /// Whether a word is written as a config spells it, for a programmer's message.
    pub(crate) spells_words: bool,
}

impl<'a> Filler<'a> {
    pub(crate) fn new(wording: &'a Wording) -> Self {
        Self {
            wording,
            scene: None,
            is_sixth_edition: wording.is_sixth_edition,
            spells_words: false,
        }
    }

    pub(crate) fn tell(&self, phrase: &Phrase) -> String {
        let mut out = String::new();
        match &phrase.0 {
            Content::Template { family, key, slots } => _ = self.fill(family, key, slots, &mut out),
            Content::Value(slot) => self.write(*slot, &mut out),
            Content::Text(text) => out += text,
        }
        out
    }

    /// Writes the template that fits best, and says whether there is one.
    pub(crate) fn fill(
        &self,
        family: &str,
        name: &str,
        slots: Slots<'_>,
        out: &mut String,
    ) -> bool {
        let translated = self.best(self.wording.translation.variants(family, name), slots);
        let Some(template) =
            translated.map(|(_, text)| text.into()).or_else(|| self.english(family, name, slots))
        else {
            return false;
        };
        for part in template::parts(&template) {
            match part {
                Part::Text(text) => *out += text,
                Part::Slot(slot) => self.value(slot, slots).map_or((), |it| self.write(it, out)),
                Part::Stray => {}
            }
        }
        true
    }

    /// The English template that fits best, in the edition's words.
    fn english(&self, family: &str, name: &str, slots: Slots<'_>) -> Option<Cow<'static, str>> {
        let text = match self.best(english::variants(family, name), slots) {
            Some((key, text)) if template::names_edition(key) => return Some(text.into()),
            Some((_, text)) => text.into(),
            None => english::default(family, name)?,
        };
        Some(if self.is_sixth_edition { english::renamed(&text).into() } else { text })
    }

    /// A template fits if its conditions hold, and each of its slots has a value.
    fn best<'t>(
        &self,
        variants: impl Iterator<Item = (&'t str, &'t str)>,
        slots: Slots<'_>,
    ) -> Option<(&'t str, &'t str)> {
        let holds = |(slot, wanted): (&str, Option<&str>)| {
            self.value(slot, slots).is_some_and(|it| wanted.is_none_or(|text| spelled(it) == text))
        };
        let fitting = variants.filter(|(key, text)| {
            template::conditions(key).chain(template::slots(text).map(|it| (it, None))).all(holds)
        });
        fitting.min_by_key(|(key, _)| core::cmp::Reverse(template::rank(key)))
    }

    fn value(&self, name: &str, slots: Slots<'_>) -> Option<Slot> {
        match (slots.iter().find(|(slot, _)| *slot == name), name) {
            (Some((_, Slot::Value(_, Value::None))), _) => None,
            (Some(&(_, slot)), _) => Some(slot),
            (None, "edition") => Some(if self.is_sixth_edition { 6_u8 } else { 5 }.into_slot()),
            (None, "table") => self.scene.as_ref().map(|_| true.into_slot()),
            (None, "may_trade") => self.scene.as_ref().map(|scene| scene.may_trade.into_slot()),
            (None, "ships") => self.scene.as_ref().map(|scene| scene.has_ships.into_slot()),
            (None, "voyages") => self.scene.as_ref().map(|scene| scene.has_voyages.into_slot()),
            (None, "pirate") => self.scene.as_ref().map(|scene| scene.has_pirate.into_slot()),
            _ => None,
        }
    }

    fn text(&self, key: &str, slots: Slots<'_>, out: &mut String) {
        self.fill("text", key, slots, out);
    }

    fn write(&self, slot: Slot, out: &mut String) {
        match slot {
            Slot::Question(question) => self.ask(question, None, out),
            Slot::Decision(Decision { question, count, .. }) => {
                if count == 1 || question == Question::Discard {
                    return self.ask(question, Some(count), out);
                }
                self.text(
                    "times",
                    &[("question", question.into_slot()), ("count", count.into_slot())],
                    out,
                );
            }
            Slot::Value(FieldType::Name(words), Value::Name(_)) if !self.spells_words => {
                self.fill(words.name, &spelled(slot), &[], out);
            }
            Slot::Value(_, Value::Seat(seat)) => self.name(seat, out),
            Slot::Value(_, Value::Seats(seats)) => {
                self.list(Vec::from_iter(seats), "nobody", |seat, out| self.name(seat, out), out);
            }
            Slot::Value(_, Value::Cards(cards)) => {
                let write = |(resource, count): (crate::Resource, u8), out: &mut String| {
                    let slots = [("count", count.into_slot()), ("resource", resource.into_slot())];
                    self.text("cards", &slots, out);
                };
                self.list(Vec::from_iter(cards.iter()), "nothing", write, out);
            }
            Slot::Value(_, Value::Dice([red, other])) => {
                let total = i32::from(red) + i32::from(other);
                let slots = [
                    ("red", red.into_slot()),
                    ("other", other.into_slot()),
                    ("total", total.into_slot()),
                ];
                self.text("dice", &slots, out);
            }
            Slot::Value(_, Value::Hex(hex)) => self.place(hex.into(), out),
            Slot::Value(_, Value::Corner(corner)) => self.place(corner.into(), out),
            Slot::Value(_, Value::Edge(edge)) => self.place(edge.into(), out),
            Slot::Value(_, Value::Place(place)) => self.place(place, out),
            Slot::Value(..) => *out += &spelled(slot),
        }
    }

    fn ask(&self, question: Question, count: Option<u8>, out: &mut String) {
        let mut slots = slots_of(&question);
        slots.push(("count", count.into_slot()));
        self.fill("question", question.kind().name(), &slots, out);
    }

    fn name(&self, seat: Seat, out: &mut String) {
        let is_neutral = self.scene.as_ref().is_some_and(|scene| scene.neutrals.contains(seat));
        match self.wording.names.get(seat.index()).filter(|name| !name.is_empty()) {
            Some(name) => *out += name,
            None if is_neutral => self.text("neutral", &[("number", seat.0.into_slot())], out),
            None => self.text("seat", &[("number", seat.0.into_slot())], out),
        }
    }

    fn list<T>(&self, items: Vec<T>, none: &str, write: impl Fn(T, &mut String), out: &mut String) {
        let count = items.len();
        if count == 0 {
            self.text(none, &[], out);
        }
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text(
                    if index + 1 == count { "last_separator" } else { "separator" },
                    &[],
                    out,
                );
            }
            write(item, out);
        }
    }

    /// At a table, players know a hex by its terrain and number, and a corner or an edge by the
    /// numbers around it.
    fn place(&self, place: Place, out: &mut String) {
        let hexes = match place {
            Place::Hex(hex) => Vec::from([hex]),
            Place::Corner(corner) => Vec::from_iter(corner.hexes()),
            Place::Edge(edge) => Vec::from(edge.hexes()),
        };
        let tiles = hexes.into_iter().map(|hex| (self.scene.as_ref()?.tile)(hex));
        let tiles = Vec::from_iter(tiles.map(|it| it.map(|it| (it.numbers().next(), it.terrain))));
        match (place, &tiles[..]) {
            // The open sea has nothing else to go by.
            _ if tiles.iter().flatten().all(|&(_, terrain)| terrain == Terrain::Sea) => {
                *out += &place.to_string()
            }
            (Place::Hex(_), &[Some((number, terrain))]) => {
                self.text(
                    "hex",
                    &[("terrain", terrain.into_slot()), ("number", number.into_slot())],
                    out,
                );
            }
            _ => {
                let mut around =
                    Vec::from_iter(tiles.iter().map(|it| it.unwrap_or((None, Terrain::Sea))));
                around.sort_by_key(|&(number, terrain)| (number.is_none(), number, terrain));
                around.dedup_by(|one, other| one == other && one.0.is_none());
                for (index, (number, terrain)) in around.into_iter().enumerate() {
                    *out += if index == 0 { "" } else { "-" };
                    self.write(number.map_or(terrain.into_slot(), u8::into_slot), out);
                }
            }
        }
    }
}

/// A value as a condition names it.
fn spelled(slot: Slot) -> Cow<'static, str> {
    match slot {
        Slot::Question(question) | Slot::Decision(Decision { question, .. }) => {
            question.kind().name().into()
        }
        Slot::Value(FieldType::Name(words), Value::Name(number)) => {
            words.get(number).map_or("", |word| word.name).into()
        }
        Slot::Value(_, Value::Int(number)) => format!("{number}").into(),
        Slot::Value(_, Value::Seat(seat)) => format!("{}", seat.0).into(),
        Slot::Value(_, Value::Bool(flag)) => if flag { "true" } else { "false" }.into(),
        Slot::Value(..) => "".into(),
    }
}
