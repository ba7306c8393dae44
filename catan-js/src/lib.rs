//! The WebAssembly half of the npm package. The classes that users see are in `lib/`.
//!
//! A call goes by its JavaScript name, and its arguments and its result are JSON. Only what every
//! step needs has a quicker way, in `steps`.

mod agents;
mod answer;
mod arguments;
mod functions;
mod game;
mod record;
mod steps;
mod table;
mod view;
mod wording;

use answer::{Answer, Fault, text};
use arguments::Arguments;
use catan_core::{
    Config, Game, History, Record, Table, Tracker, View,
    agents::{Analysis, BuiltIn},
};
use wasm_bindgen::prelude::*;
use wording::Wording;

/// One object of the engine.
#[wasm_bindgen]
pub struct Handle(Object);

enum Object {
    Game(Box<History>),
    View(Box<View<'static>>),
    Record(Box<Record>),
    Analysis(Box<Analysis>),
    Agent(BuiltIn),
    Tracker(Box<Tracker>),
    Wording(Wording),
}

impl From<Game> for Object {
    fn from(game: Game) -> Self {
        Self::Game(History::new(game).into())
    }
}

#[wasm_bindgen]
impl Handle {
    /// Reads the JSON text of a `kind` of file, or what `store` has written.
    pub fn open(kind: &str, json: &str) -> Result<Handle, Fault> {
        Ok(Self(match kind {
            "config" => Game::new(Config::from_json(json)?)?.into(),
            "save" => Game::from_json(json)?.into(),
            "game" => Object::Game(Record::from_json(json)?.replay()?.into()),
            "view" => Object::View(View::from_json(json)?.into()),
            "record" => Object::Record(Record::from_json(json)?.into()),
            "analysis" => Object::Analysis(Arguments::new(json).next("analysis").map(Box::new)?),
            "agent" => Object::Agent(BuiltIn::from_json(json)?),
            "tracker" => Object::Tracker(Tracker::from_json(json)?.into()),
            "wording" => Object::Wording(Wording::new(json)?),
            _ => return Err(Fault::unknown(kind)),
        }))
    }

    /// The kind and the text from which `open` makes the same object.
    pub fn store(&self) -> Vec<String> {
        let (kind, json) = match &self.0 {
            Object::Game(game) => ("game", game.record().to_json()),
            Object::View(view) => ("view", view.to_json()),
            Object::Record(record) => ("record", record.to_json()),
            Object::Analysis(analysis) => ("analysis", text(analysis)),
            Object::Agent(agent) => ("agent", agent.to_json()),
            Object::Tracker(tracker) => ("tracker", tracker.to_json()),
            Object::Wording(wording) => ("wording", wording.arguments.clone()),
        };
        vec![kind.into(), json]
    }

    /// Calls a method.
    pub fn call(&mut self, name: &str, arguments: &str) -> Answer {
        self.dispatch(name, Arguments::new(arguments))
    }

    /// Calls a method that takes another object too.
    pub fn call_with(&mut self, name: &str, arguments: &str, other: &Handle) -> Answer {
        self.dispatch(name, Arguments::new(arguments).with(&other.0))
    }
}

impl Handle {
    fn dispatch(&mut self, name: &str, given: Arguments<'_>) -> Answer {
        match &mut self.0 {
            Object::Game(game) => game::call(game, name, given),
            Object::View(view) => view::call(view, name, given),
            Object::Record(record) => record::call(record, name, given),
            Object::Analysis(analysis) => record::call_analysis(analysis, name, given),
            Object::Agent(agent) => agents::call(agent, name, given),
            Object::Tracker(tracker) => agents::call_tracker(tracker, name, given),
            Object::Wording(wording) => wording.call(name, given),
        }
    }
}

impl Object {
    fn table(&self) -> Option<&Table> {
        match self {
            Self::Game(game) => Some(game),
            Self::View(view) => Some(view),
            _ => None,
        }
    }
}
