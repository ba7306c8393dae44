//! What a server relies on: tickets, and when an undo is fair.

use catan_core::{Action, Game, QuestionKind, Seat, View};
use fastrand::Rng;

use crate::{Property, Step};

/// A request spends its own seat's ticket, and leaves those of the seats that answer alongside.
pub struct Tickets;

impl Property for Tickets {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let Step { before, after, .. } = *step;
        let Some(actor) = step.request.seat.or(before.to_move()) else { return };
        let others = before.waiting_on().without(actor) & after.waiting_on();
        let is_answer =
            before.waiting_on().contains(actor) && step.request.action != Action::Resign;
        let is_shared = is_answer && !others.is_empty();
        if !(step.is_spot_check || is_shared && random.u8(..8) == 0) {
            return;
        }
        let ticket = after.ticket(actor);
        assert_ne!(ticket, before.ticket(actor), "a second click of {actor} would count");
        assert!(ticket < 1 << 53, "JavaScript would round {ticket}");
        let loaded = View::from_json(&after.view(None).to_json()).expect("a view loads");
        assert_eq!(loaded.ticket(actor), ticket, "a ticket depends on more than is public");

        for seat in others.iter().filter(|_| is_shared) {
            if asked(before, seat) == asked(after, seat) && before.turn() == after.turn() {
                assert_eq!(after.ticket(seat), before.ticket(seat), "{actor} outdates {seat}");
            }
        }
    }
}

fn asked(game: &Game, seat: Seat) -> Option<QuestionKind> {
    game.decision_for(seat).map(|decision| decision.question.kind())
}

/// Unless `last_step_revealed`, a seat could have worked out what its move would show it.
pub struct FairUndo;

impl Property for FairUndo {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        let Some(actor) = step.request.seat.or(step.before.to_move()) else { return };
        if step.after.last_step_revealed() || !(step.is_spot_check || random.u8(..32) == 0) {
            return;
        }
        let mut twin = step.before.view(actor).sample(random.u64(..));
        twin.apply_as(actor, step.request.action).expect("hidden cards do not bear on legality");
        // Hidden victory point cards can end the twin, which is a step that reveals.
        if !twin.is_over() {
            assert_eq!(twin.view(actor), step.after.view(actor), "{actor} learns something");
        }
    }
}
