//! The parser of saves.

#![no_main]

catan_fuzz::parser! {
    write: |game| game.to_json(),
    read: |text| catan_core::Game::from_json(text).ok().map(catan_fuzz::play_on),
}
