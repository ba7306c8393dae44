//! Arbitrary requests, legal or not, in a game of any ruleset.

#![no_main]

use arbitrary::{Result, Unstructured};
use catan_core::testing::action_near;
use catan_harness::{
    Player, Request, Trial,
    properties::{Client, Conservation, Invariants, check_acceptance},
};

fn play(mut bytes: Unstructured<'_>) -> Result<()> {
    let (conservation, client) = (Box::new(Conservation::default()), Box::new(Client::default()));
    let mut trial =
        Trial::new(bytes.arbitrary()?, vec![Box::new(Invariants::ALWAYS), conservation, client]);
    while !bytes.is_empty() {
        let before = trial.game().clone();
        let request =
            Request { seat: bytes.arbitrary()?, action: action_near(&before, &mut bytes)? };
        match trial.request(request) {
            Ok(()) => check_acceptance(&before, request),
            Err(refusal) => {
                let is_listed = request.list(&before).contains(&request.action);
                assert!(!is_listed, "{request:?} is listed, yet refused: {refusal}");
            }
        }
    }
    trial.play_on(&mut Player::new(0), 8);
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = play(Unstructured::new(bytes));
});
