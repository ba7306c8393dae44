//! The parsers of actions and events. An action that loads is tried in games of each module.

#![no_main]

use catan_core::{Action, Event, Game, History};

fn write(history: &History) -> String {
    let mut game = Game::clone(history);
    let action = game.legal_actions().first().copied().unwrap_or(Action::Roll);
    let event = game.apply(action).ok().and_then(|events| events.first().copied());
    event.filter(|_| game.step().is_multiple_of(3)).map_or(action.to_json(), |it| it.to_json())
}

fn read(text: &str) -> Option<()> {
    if let Ok(event) = Event::from_json(text) {
        assert_eq!(Event::from_json(&event.to_json()), Ok(event), "{event}");
        assert!(!event.to_string().is_empty());
    }
    let action = Action::from_json(text).ok()?;
    assert_eq!(Action::from_json(&action.to_json()), Ok(action), "{action}");
    catan_fuzz::try_everywhere(action);
    Some(())
}

catan_fuzz::parser!(write: write, read: read);
