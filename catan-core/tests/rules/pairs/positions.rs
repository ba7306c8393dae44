//! What a position cannot hold when two modules meet.

use crate::{catan_for_two::two, scene::*};

#[test]
fn mix_07_nobody_holds_trade_tokens_among_fish() {
    let scene = two().module(Module::Fishermen);
    scene.clone().set_for(BLUE, "trade_tokens", 0).start();
    assert!(scene.set_for(BLUE, "trade_tokens", 4).fault().contains("no trade tokens"));
}
