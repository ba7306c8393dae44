use super::HookResult;
use crate::rules::{
    chance::Odds,
    prelude::*,
    sink::{Search, Wanted},
};

role! {
    /// An extension's own actions, questions and steps.
    trait Moves {
        /// Lists its actions for the seat on turn, before the roll.
        fn list_before_roll(state: &State<W>, out: &mut impl Sink);
        /// Lists its actions for the seat on turn, in the main phase.
        fn list_main(state: &State<W>, out: &mut impl Sink);
        /// Checks and plays an action of the seat on turn, if it is one of its own.
        fn act(state: &mut State<W>, action: Action, log: &mut Events) -> Option<Verdict>;
        /// The odds of one of its nodes of chance.
        fn odds(state: &State<W>, question: Question) -> Option<Odds>;
        /// Plays an outcome of one of those.
        fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events);
        /// Runs one of its steps.
        fn run(state: &mut State<W>, step: Step, log: &mut Events);
        /// A better reason for a refusal that it has caused.
        fn explain(state: &State<W>, action: Action, refusal: IllegalAction) -> Option<IllegalAction>;
    }
    also {
        /// Lists its answers, in the order of their kinds, to a question that its spec names.
        fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {}
        /// Plays an answer that it has listed itself, and so need not check.
        fn answer(state: &mut State<W>, question: Question, seat: Seat, action: Action, log: &mut Events) {}
    }
}

/// Lists the answers of all extensions.
#[inline(always)]
pub(crate) fn list_answers<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut impl Sink,
) {
    #[inline(never)]
    fn ask<W: Width>(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        let (answerers, before) = (state.rules.answerers(question), out.count());
        each_extension!(E as Moves, answerers => E::list_answers(state, question, seat, out));
        if !answerers.is_power_of_two() {
            out.sort_from(before);
        }
    }
    if const { W::MODULAR } && state.rules.answerers(question) != 0 {
        ask(state, question, seat, out);
    }
}

/// Has the extension that lists this answer play it. It is `false` if none lists it.
#[inline(never)]
pub(crate) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    action: &Action,
    log: &mut Events,
) -> bool {
    each_extension!(E as Moves, state.rules.answerers(question) => {
        let list = |out: &mut Search<'_>| E::list_answers(state, question, seat, out);
        if Search::finds(Wanted::Exactly(action), list) {
            E::answer(state, question, seat, *action, log);
            return true;
        }
    });
    false
}
