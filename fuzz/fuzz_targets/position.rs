//! The parser of positions. Each comes in a config, since its keys depend on the modules.

#![no_main]

catan_fuzz::parser! {
    write: |game| game.config().position(game.position()).to_json(),
    read: catan_fuzz::play_config,
}
