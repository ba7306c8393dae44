//! The lists of legal actions agree with what is accepted.

use std::collections::HashSet;

use catan_core::{
    Action, Cards, Game,
    schema::{Message, Value},
};
use fastrand::Rng;

use crate::{Property, Request, Step, player::guess};

/// A list is ordered by kind and has no duplicates. It is empty only at the end, whoever is waited
/// on has one, and all that is listed is accepted.
pub struct Lists;

impl Property for Lists {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let game = step.after;
        let listed = game.legal_actions();
        assert_eq!(listed.is_empty(), game.is_over(), "the list is {listed:?}");
        assert!(listed.is_sorted_by_key(Action::kind), "out of order: {listed:?}");
        let distinct: HashSet<_> = listed.iter().collect();
        assert_eq!(distinct.len(), listed.len(), "a duplicate in {listed:?}");
        if let Some(seat) = game.to_move() {
            assert_eq!(game.legal_actions_for(seat), listed, "the list of {seat}, who is to move");
            assert!(game.waiting_on().contains(seat), "{seat} is to move, yet not waited on");
        } else {
            let outcomes = game.chance_outcomes().into_iter().map(|(action, _)| action);
            assert_eq!(outcomes.collect::<Vec<_>>(), listed, "the outcomes of chance");
        }
        for seat in game.waiting_on() {
            assert!(!game.legal_actions_for(seat).is_empty(), "{seat} is waited on in vain");
        }
        if step.is_spot_check || random.u8(..8) == 0 {
            check_all_listed(game);
        }
    }
}

fn check_all_listed(game: &Game) {
    let mut copy = game.clone();
    let others = game.seats().into_iter().filter(|&seat| Some(seat) != game.to_move());
    for seat in others.map(Some).chain([None]) {
        for action in seat.map_or_else(|| game.legal_actions(), |it| game.legal_actions_for(it)) {
            copy.clone_from(game);
            let request = Request { seat, action };
            if let Err(refusal) = request.apply(&mut copy) {
                panic!("{request:?} is listed, yet refused: {refusal}");
            }
        }
    }
}

/// What is not listed is refused with a sentence, and a refusal changes nothing.
pub struct Refusals;

impl Property for Refusals {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let mut copy = step.after.clone();
        for _ in 0..if step.is_spot_check { 100 } else { 1 } {
            let request = guess(step.after, random);
            match request.apply(&mut copy) {
                Ok(_) => {
                    check_acceptance(step.after, request);
                    copy.check_invariants().unwrap_or_else(|error| panic!("{request:?}: {error}"));
                    copy.clone_from(step.after);
                }
                Err(refusal) => {
                    assert!(!refusal.to_string().is_empty());
                    assert!(copy == *step.after, "refusing {request:?} changed the game");
                    let is_listed = request.list(&copy).contains(&request.action);
                    assert!(!is_listed, "{request:?} is listed, yet refused: {refusal}");
                }
            }
        }
    }
}

/// Checks that a request which `game` accepts is listed, is a bundle of listed steps, or is an offer,
/// a resignation or the throwing away of freight.
pub fn check_acceptance(game: &Game, request: Request) {
    let listed = request.list(game);
    let is_allowed = listed.contains(&request.action)
        || match request.action {
            Action::OfferTrade { .. } | Action::CounterOffer { .. } | Action::Resign => true,
            Action::ThrowFromBasin { .. } | Action::ThrowOverboard { .. } => {
                listed.contains(&Action::EndTurn) || listed.contains(&Action::Pass)
            }
            Action::Discard { cards } => cards.iter().all(|(resource, _)| {
                listed.contains(&Action::Discard { cards: Cards::of(resource, 1) })
            }),
            Action::MaritimeTrade { give, .. } => give.iter().all(|(resource, _)| {
                listed.iter().any(
                    |it| matches!(it, Action::MaritimeTrade { give, .. } if give[resource] > 0),
                )
            }),
            action => listed.iter().any(|&listed| fills_in(action, listed)),
        };
    assert!(is_allowed, "{request:?} is accepted, yet the list is {listed:?}");
}

/// Whether `action` is `listed` with optional fields filled in.
fn fills_in(action: Action, listed: Action) -> bool {
    let agrees = |(sent, listed): (&Value, &Value)| sent == listed || *listed == Value::None;
    action.kind() == listed.kind() && action.values().iter().zip(listed.values().iter()).all(agrees)
}
