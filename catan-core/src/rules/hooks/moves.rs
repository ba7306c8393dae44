use super::HookResult;
use crate::{
    geometry::ones,
    rules::{
        chance::Odds,
        prelude::*,
        registry::{Registered, SPECS},
        sink::{Search, Wanted},
    },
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
        /// Adds the options of `seat` for the kind that `out` is at, if that is one of its moves of the
        /// turn. A kind that nothing adds is taken to be an answer.
        fn options(state: &State<W>, seat: Seat, out: &mut Options<'_, W>);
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

/// How one extension lists answers, and plays them.
struct Answerer<W: Width, S> {
    list: fn(&State<W>, Question, Seat, &mut S),
    play: fn(&mut State<W>, Question, Seat, Action, &mut Events),
}

impl<W: Width, S: Sink> Answerer<W, S> {
    /// One for each line of the registry. A question goes straight to those that answer it, which
    /// is quicker than passing all that are on.
    const ALL: [Self; SPECS.len()] = {
        let mut all =
            [const { Self { list: |_, _, _, _| {}, play: |_, _, _, _, _| {} } }; SPECS.len()];
        each_extension!(E as Moves, u64::MAX => {
            all[E::ENTRY as usize] = Self { list: E::list_answers, play: E::answer };
        });
        all
    };
}

/// Lists the answers of all extensions.
#[inline(always)]
pub(crate) fn list_answers<W: Width, S: Sink>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    out: &mut S,
) {
    if const { W::MODULAR } {
        let (answerers, before) = (state.rules.answerers(question), out.count());
        for entry in ones(answerers) {
            (Answerer::ALL[usize::from(entry)].list)(state, question, seat, out);
        }
        if answerers & answerers.wrapping_sub(1) != 0 {
            out.sort_from(before);
        }
    }
}

/// Has the extension that lists this answer play it. It is `false` if none lists it.
#[inline]
pub(crate) fn answer<W: Width>(
    state: &mut State<W>,
    question: Question,
    seat: Seat,
    action: &Action,
    log: &mut Events,
) -> bool {
    for entry in ones(state.rules.answerers(question)) {
        let Answerer { list, play } = Answerer::ALL[usize::from(entry)];
        if Search::finds(Wanted::Exactly(action), |out| list(state, question, seat, out)) {
            play(state, question, seat, *action, log);
            return true;
        }
    }
    false
}
