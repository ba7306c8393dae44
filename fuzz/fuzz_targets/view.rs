//! The parser of views. One that loads has a sample that agrees with it and plays on.

#![no_main]

use catan_core::View;

fn read(text: &str) -> Option<()> {
    let view = View::from_json(text).ok()?;
    let sample = view.sample(text.len() as u64);
    assert_eq!(sample.view(view.seat()), view);
    catan_fuzz::play_on(sample);
    Some(())
}

catan_fuzz::parser!(write: |game| game.view(game.to_move()).to_json(), read: read);
