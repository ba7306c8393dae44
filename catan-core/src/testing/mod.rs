//! Generated configs, games and actions, for the tests of clients and bots.
