//! Actions as text. One that is read comes back from each printed form, and is safe to try.

#![no_main]

use catan_core::{Action, schema::VOCABULARIES};
use catan_fuzz::{GAMES, try_everywhere};
use fastrand::Rng;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(|text: &str| {
    match text.parse::<Action>() {
        Ok(action) => {
            let game = &GAMES[text.len() % GAMES.len()];
            let described = game.view(game.to_move()).describe(action);
            for printed in [action.to_string(), action.to_json(), described] {
                assert_eq!(printed.parse(), Ok(action), "{printed}");
            }
            try_everywhere(action);
        }
        Err(error) => {
            let message = error.to_string();
            assert_eq!(error.code(), "invalid_action", "{message}");
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
});

// Half of the changes are libFuzzer's own. The others work on whole words.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let random = &mut Rng::with_seed(seed.into());
    let text = match random.u8(..16) {
        0 => some_action(random),
        1..8 => Some(with_word(&String::from_utf8_lossy(&bytes[..size]), random)),
        _ => None,
    };
    match text.filter(|text| text.len() <= most.min(bytes.len())) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(bytes, size, most),
    }
});

/// An action of any kind, in one of its printed forms.
fn some_action(random: &mut Rng) -> Option<String> {
    let noise = [(); 64].map(|()| random.u8(..));
    let action: Action = arbitrary::Unstructured::new(&noise).arbitrary().ok()?;
    let game = random.choice(GAMES.iter())?;
    let described = game.view(game.to_move()).describe(action);
    random.choice([action.to_string(), action.to_json(), described])
}

/// Adds a number or a word of the engine's, or puts it in the place of another.
fn with_word(text: &str, random: &mut Rng) -> String {
    let vocabulary = random.choice(VOCABULARIES).unwrap();
    let (name, number) = (random.choice(vocabulary.words).unwrap().name, random.i16(-130..260));
    let number = (number >> random.u8(..8)).to_string();
    let mut words = Vec::from_iter(text.split(' '));
    let at = random.usize(..=words.len());
    let end = words.len().min(at + random.usize(..2));
    words.splice(at..end, [if random.bool() { name } else { &number }]);
    words.join(" ")
}
