//! What is written down, or played again, is the same game.

use catan_core::{Action, Chance, Event, Events, Game, History, Record};
use fastrand::Rng;

use crate::{Property, Request, Step};

/// Actions and events come back from their JSON as they were.
pub struct Json;

impl Property for Json {
    fn step(&mut self, step: &Step<'_>, _: &mut Rng) {
        let listed = if step.is_spot_check { step.after.legal_actions() } else { Vec::new() };
        for action in listed.into_iter().chain([step.request.action]) {
            assert_eq!(Action::from_json(&action.to_json()), Ok(action));
        }
        for event in step.events.iter().flat_map(|&event| [event, event.seen_by(None)]) {
            assert_eq!(Event::from_json(&event.to_json()), Ok(event));
            assert!(!event.to_string().is_empty());
        }
    }
}

/// A save loads as an equal game, which then has the same future.
#[derive(Default)]
pub struct Saves {
    loaded: Option<Game>,
}

impl Property for Saves {
    fn start(&mut self, game: &Game) {
        let text = game.to_json();
        let loaded = Game::from_json(&text).unwrap_or_else(|error| panic!("{error} in {text}"));
        assert_eq!(loaded, *game, "a save loads as another game");
        assert_eq!(loaded.key(), game.key(), "a save loads with another key");
        self.loaded = Some(loaded);
    }

    fn step(&mut self, step: &Step<'_>, _: &mut Rng) {
        let loaded = self.loaded.as_mut().expect("started");
        assert_eq!(step.request.apply(loaded).as_deref(), Ok(step.events), "after loading");
        assert_eq!(loaded, step.after, "a loaded game has another future");
        if step.is_spot_check {
            self.start(step.after);
        }
    }
}

/// A game's position starts a game of the same config on the same board, whatever is pending.
pub struct Positions;

impl Property for Positions {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        if step.is_spot_check || random.u8(..16) == 0 {
            let (game, position) = (step.after, step.after.position());
            let twin = Game::new(game.config().seed(random.u64(..)).position(position.clone()));
            let twin = twin.unwrap_or_else(|error| panic!("{error} in {}", position.to_json()));
            // The engine plays on at once for a seat that has resigned.
            if !game.resigned().contains(game.turn()) {
                assert_eq!(twin.pieces(), game.pieces(), "a position has other pieces");
            }
        }
    }
}

fn remember(history: &mut History, request: Request) -> Events {
    let verdict = match request.seat {
        Some(seat) => history.apply_as(seat, request.action),
        None => history.apply(request.action),
    };
    verdict.unwrap_or_else(|refusal| panic!("a history refuses {request:?}: {refusal}"))
}

/// A history plays the same game, undo takes a step back, and the record replays to the end.
#[derive(Default)]
pub struct Records {
    history: Option<History>,
}

impl Property for Records {
    fn start(&mut self, game: &Game) {
        self.history = Some(History::new(game.clone()));
    }

    fn step(&mut self, step: &Step<'_>, _: &mut Rng) {
        let history = self.history.as_mut().expect("started");
        if step.is_spot_check {
            remember(history, step.request);
            assert_eq!(history.undo().map(|undone| undone.action), Some(step.request.action));
            assert_eq!(**history, *step.before, "undo leads to another game");
        }
        assert_eq!(*remember(history, step.request), *step.events, "the events of a history");
        assert_eq!(**history, *step.after, "a history plays another game");
    }

    fn finish(&mut self, game: &Game) {
        let record = self.history.as_ref().expect("started").record();
        let text = record.to_json();
        let loaded = Record::from_json(&text).unwrap_or_else(|error| panic!("{error}"));
        assert!(loaded == record, "a record loads as another");
        assert_eq!(*record.replay().unwrap_or_else(|error| panic!("{error}")), *game);
    }
}

/// Manual chance lists each outcome that the generator picks, and then plays the same game.
#[derive(Default)]
pub struct ManualChance {
    /// The seeded game, which tells its outcomes, and the manual one.
    games: Option<(History, Game)>,
}

impl Property for ManualChance {
    fn start(&mut self, game: &Game) {
        let mut manual = game.clone();
        manual.set_chance(Chance::Manual);
        self.games =
            (game.chance() == Chance::Seeded).then(|| (History::new(game.clone()), manual));
    }

    fn step(&mut self, step: &Step<'_>, _: &mut Rng) {
        let Some((seeded, manual)) = &mut self.games else { return };
        remember(seeded, step.request);
        let mut events = step.request.apply(manual).expect("manual chance refuses it").to_vec();
        for &outcome in &seeded.moves().last().expect("a move was made").chance {
            let outcomes = manual.chance_outcomes();
            let is_listed = outcomes.iter().any(|&(action, odds)| action == outcome && odds > 0.0);
            assert!(is_listed, "the generator picked {outcome}, which is not in {outcomes:?}");
            events.extend(manual.apply(outcome).expect("a listed outcome is refused"));
        }
        assert_eq!(events, step.events, "the events under manual chance");
        assert!(manual.key() == step.after.key(), "manual: {manual:?}\nseeded: {:?}", step.after);
    }
}
