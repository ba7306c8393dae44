//! The parser of configs.

#![no_main]

catan_fuzz::parser! {
    write: |game| game.config().seed(game.step().into()).to_json(),
    read: catan_fuzz::play_config,
}
