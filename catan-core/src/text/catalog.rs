//! All that a lobby shows, and every template, as JSON.

use alloc::{format, string::String, vec::Vec};

use crate::{
    Board, Conflict, Module, Setting, Wording,
    config::Options,
    limits::MAX_PLAYERS,
    rules::combinations::{go_together, spec_of},
    schema::FieldType,
    wire::{Json, Object, Wire, to_text},
    wording::slots::AGENTS,
};

/// What a lobby shows, and the template of every sentence, as JSON text in English.
///
/// It has the numbers of `players`; the `modules`, `boards`, `options` and `agents`, each with its
/// `name`, `title` and `description`; the `conflicts` between modules; and the `templates`, which
/// [`Wording::translate`] takes back in another language.
///
/// ```
/// let catalog: serde_json::Value = serde_json::from_str(&catan_core::catalog())?;
/// assert_eq!(catalog["modules"][5]["title"], "Cities & Knights");
/// assert_eq!(catalog["templates"]["event"]["produced"], "{seat} collects {cards}");
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn catalog() -> String {
    Wording::new().catalog()
}

/// The catalog.
impl Wording {
    /// The [`catalog`] in this wording's language and [edition](Self::edition).
    ///
    /// ```
    /// let german = r#"{"module": {"seafarers": "Seefahrer"}}"#;
    /// assert!(catan_core::Wording::new().translate(german)?.catalog().contains("Seefahrer"));
    /// # Ok::<(), catan_core::Error>(())
    /// ```
    pub fn catalog(&self) -> String {
        let modules = Module::ALL.iter().map(|&module| self.module(module));
        let boards = Board::ALL.iter().map(|board| {
            let owner = Module::ALL.iter().find(|&&module| spec_of(module).boards.contains(board));
            self.entry("board", board.name()).put("module", owner.copied()).finish()
        });
        let options = Options::default().all().map(|(setting, _)| self.option(&setting));
        let agents = AGENTS.iter().filter(|_| cfg!(feature = "agents"));
        let mut catalog = Object::default();
        catalog.set("players", Json::list_of(2..=MAX_PLAYERS));
        catalog.set("modules", Json::list_of(modules)).set("boards", Json::list_of(boards));
        catalog.set("options", Json::list_of(options));
        catalog.set("agents", Json::list_of(agents.map(|name| self.entry("agent", name).finish())));
        catalog.put("conflicts", self.conflicts()).set("templates", self.translation.write());
        to_text(&catalog.finish())
    }

    fn entry(&self, family: &str, name: &'static str) -> Object {
        let mut entry = Object::default();
        entry.set("name", Json::Text(name.into())).put("title", self.word(family, name));
        entry.put("description", self.word(family, &format!("{name}.description")));
        entry
    }

    fn module(&self, module: Module) -> Json {
        let spec = spec_of(module);
        let mut entry = self.entry("module", module.name());
        entry.set("players", Json::list_of(spec.players.clone()));
        entry.put("boards", spec.boards.to_vec()).finish()
    }

    fn option(&self, setting: &Setting) -> Json {
        let mut entry = self.entry("option", setting.name);
        entry.set("default", setting.holds.write(setting.default));
        if let Some(range) = &setting.range {
            entry.put("least", *range.start()).put("most", *range.end());
        }
        if let FieldType::Name(words) = setting.holds {
            let choices = words.words.iter().map(|word| self.entry(words.name, word.name).finish());
            entry.set("choices", Json::list_of(choices));
        }
        let least = setting.least_players.max(2);
        entry
            .put("module", setting.module)
            .set("players", Json::list_of(least..=MAX_PLAYERS))
            .finish()
    }

    /// The pairs of modules that never go together.
    fn conflicts(&self) -> Vec<Json> {
        let mut conflicts = Vec::new();
        for (index, &module) in Module::ALL.iter().enumerate() {
            for &other in Module::ALL[index + 1..].iter().filter(|&&it| !go_together(module, it)) {
                let mut entry = Object::default();
                entry.set("modules", Json::list_of([module, other]));
                entry.put("description", self.tell(Conflict::ModulePair { module, other }, None));
                conflicts.push(entry.finish());
            }
        }
        conflicts
    }
}
