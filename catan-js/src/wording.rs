//! Sentences, with names and in any language.

use catan_core::{
    Cards, Conflict, Decision, IllegalAction, MoveOption, Phrase, Place, Question, Seats,
};

use crate::{
    answer::{Answer, Fault, json, parsed},
    arguments::Arguments,
};

pub struct Wording {
    core: catan_core::Wording,
    /// What it was made from.
    pub arguments: String,
}

impl Wording {
    /// The arguments are the names, the text of the templates and perhaps the edition.
    pub fn new(arguments: &str) -> Result<Self, Fault> {
        let mut given = Arguments::new(arguments);
        let core = catan_core::Wording::new().names(given.next::<Vec<String>>("names")?);
        let core = core.translate(&given.next::<String>("templates")?)?;
        let core = core.edition(given.optional("edition")?.unwrap_or(5))?;
        Ok(Self { core, arguments: arguments.into() })
    }

    pub fn call(&self, name: &str, mut given: Arguments<'_>) -> Answer {
        let table = given.table()?;
        let phrase: Phrase = match name {
            "tellEvent" => given.event()?.into(),
            "tellAction" => given.action()?.into(),
            "tellQuestion" => given.next::<Question>("question")?.into(),
            "tellDecision" => given.next::<Decision>("decision")?.into(),
            "tellOption" => (&given.next::<MoveOption>("option")?).into(),
            "tellRefusal" => given.next::<IllegalAction>("error")?.into(),
            "tellConflict" => given.next::<Conflict>("error")?.into(),
            "tellCards" => given.next::<Cards>("cards")?.into(),
            "tellSeats" => given.next::<Seats>("seats")?.into(),
            "tellPlace" => given.next::<Place>("place")?.into(),
            "notes" => {
                let table = table.ok_or_else(|| Fault::invalid("table", "it is missing"))?;
                return json(self.core.notes(table, given.seat_if_any(table)?));
            }
            "word" => {
                let (family, key): (String, String) = (given.next("family")?, given.next("key")?);
                return json(self.core.word(&family, &key));
            }
            "catalog" => return parsed(self.core.catalog()),
            _ => return Err(Fault::unknown(name)),
        };
        json(self.core.tell(phrase, table))
    }
}
