//! Every sentence comes from the catalog's templates.

use std::sync::LazyLock;

use catan_core::{Game, IllegalAction, Phrase, Wording, catalog};
use fastrand::Rng;
use serde_json::Value;

use crate::{Property, Step, player::guess};

/// In a language that has no Latin letter, nothing that a client shows has one: events, prompts,
/// buttons, actions, refusals and notes. A refusal comes back from its JSON.
pub struct Sentences;

/// Spells a template in Greek letters, but for its slots.
fn in_greek(template: &str) -> String {
    let mut is_slot = false;
    let spell = |letter: char| {
        is_slot = letter == '{' || is_slot && letter != '}';
        let place = u32::from(letter.to_ascii_lowercase()).wrapping_sub('a'.into());
        if is_slot || place >= 26 {
            letter
        } else {
            char::from_u32(0x3b1 + place).expect("a letter")
        }
    };
    template.chars().map(spell).collect()
}

static GREEK: LazyLock<Wording> = LazyLock::new(|| {
    let mut catalog: Value = serde_json::from_str(&catalog()).expect("the catalog is JSON");
    let families = catalog["templates"].as_object_mut().expect("families");
    for template in
        families.values_mut().flat_map(|it| it.as_object_mut().expect("keys").values_mut())
    {
        *template = in_greek(template.as_str().expect("a template")).into();
    }
    let names = Wording::new().names(["Άλφα", "Βήτα", "Γάμμα"]);
    names.translate(&catalog["templates"].to_string()).unwrap_or_else(|error| panic!("{error}"))
});

fn check(phrase: impl Into<Phrase>, game: &Game) {
    let phrase = phrase.into();
    let (told, english) = (GREEK.tell(phrase.clone(), Some(game)), phrase.to_string());
    // A place off the board has only its coordinates, whose directions are capitals.
    assert!(!told.contains(|it: char| it.is_ascii_lowercase()), "{english:?} is {told:?}");
    for text in [&told, &english] {
        assert!(!text.is_empty() && !text.contains(['{', '}']) && !text.contains("  "), "{text:?}");
        assert_eq!(text.trim(), text, "a slot is empty");
    }
}

impl Property for Sentences {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let game = step.after;
        for &event in step.events {
            check(if random.bool() { event } else { event.seen_by(None) }, game);
        }
        if !step.is_spot_check {
            return;
        }
        check(step.request.action, game);
        game.decision().into_iter().for_each(|decision| check(decision, game));
        let options = game.view(game.to_move()).options();
        options.iter().for_each(|option| check(option, game));
        let guessed = (0..20).filter_map(|_| guess(game, random).apply(&mut game.clone()).err());
        for refusal in guessed.chain(options.iter().filter_map(|option| option.refusal)) {
            check(refusal, game);
            assert_eq!(IllegalAction::from_json(&refusal.to_json()), Ok(refusal));
        }
        for seat in game.seats().iter().map(Some).chain([None]) {
            let notes = GREEK.notes(game, seat).concat();
            assert!(!notes.contains(|it: char| it.is_ascii_alphabetic()), "{notes:?}");
        }
    }
}
