//! What has occurred in some games, and what never has.

use std::collections::BTreeSet;

use catan_core::{
    Action, Card, Event, Game, Question,
    schema::{FieldType, Message, Named, Value, Vocabulary},
};
use fastrand::Rng;

use crate::{Failure, Property, Step, play, rulesets};

/// How many rounds of games [`Census::search_for_the_rest`] plays before it gives up.
const ROUNDS: u64 = 100;

/// Every word of these must occur in random play.
const VOCABULARIES: [&Vocabulary; 4] =
    [Action::VOCABULARY, Event::VOCABULARY, Question::VOCABULARY, Card::VOCABULARY];

/// The kinds of action, event, question and card that have occurred.
#[derive(Default)]
pub struct Census {
    seen: [BTreeSet<u16>; 4],
}

impl Census {
    /// Adds what another has seen.
    pub fn merge(&mut self, other: Self) {
        self.seen.iter_mut().zip(other.seen).for_each(|(seen, more)| seen.extend(more));
    }

    /// Plays a fixed series of games until everything has occurred. Some of them start close to
    /// what random play hardly ever reaches, so the result does not hang on the earlier games' luck.
    pub fn search_for_the_rest(&mut self) -> Result<(), Box<Failure>> {
        for round in 0..ROUNDS {
            if self.missing().is_empty() {
                break;
            }
            let alone = rulesets::alone().into_iter().map(|(_, ruleset)| ruleset.varied(round));
            for config in
                alone.chain(rulesets::slice(20, round)).chain(rulesets::head_starts(round))
            {
                play(&config, vec![Box::new(&mut *self)])?;
            }
        }
        Ok(())
    }

    /// What has not occurred, each as `vocabulary word`.
    pub fn missing(&self) -> Vec<String> {
        let games = rulesets::alone().into_iter().flat_map(|(_, it)| Game::new(it.config()));
        let in_play: BTreeSet<_> = games.flat_map(|game| game.resources()).collect();
        let is_in_no_game = |name: &str| name.parse().is_ok_and(|kind| !in_play.contains(&kind));
        let lists = VOCABULARIES.iter().zip(&self.seen).flat_map(|(vocabulary, seen)| {
            let words = vocabulary.words.iter().filter(|word| !seen.contains(&word.number));
            let words = words.filter(|word| !is_in_no_game(word.name));
            words.map(|word| format!("{} {}", vocabulary.name, word.name))
        });
        lists.collect()
    }
}

impl Property for Census {
    fn step(&mut self, step: &Step<'_>, _: &mut Rng) {
        let [actions, events, questions, cards] = &mut self.seen;
        actions.insert(step.request.action.word().number);
        questions.extend(step.before.decision().map(|decision| decision.question.word().number));
        for event in step.events {
            events.insert(event.word().number);
            for (field, &value) in event.word().fields.iter().zip(event.values().iter()) {
                match (field.holds, value) {
                    (_, Value::Cards(moved)) if field.name == "cards" => {
                        cards.extend(moved.iter().map(|(resource, _)| resource as u16));
                    }
                    (FieldType::Name(words), Value::Name(card)) if words.name == "card" => {
                        cards.insert(card);
                    }
                    _ => {}
                }
            }
        }
    }
}
