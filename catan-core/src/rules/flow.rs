//! The one path of every action: who may act, what answers what, and what runs afterward.
//!
//! Each rule checks all that it needs before it changes anything, and changing cannot fail. That
//! is why a refusal leaves the game as it was.

use super::{
    base, chance,
    prelude::*,
    resignation,
    sink::{Search, Wanted},
};
use crate::{
    Chance, Decision,
    state::{Frame, Pending, Revealed},
};

/// What the game waits for.
#[inline]
pub(crate) fn decision<W: Width>(state: &State<W>) -> Option<Decision> {
    let once = |seat, question| Some(Decision { seat, question, count: 1 });
    let on_turn = state.turn.seat;
    match (state.agenda.top(), state.turn.phase) {
        (None, Phase::Roll) => once(Some(on_turn), Question::Roll),
        (None, Phase::Main) => once(Some(on_turn), Question::Main),
        (None, Phase::Offer) => match state.offer.waiting.clockwise(on_turn).next() {
            Some(seat) => once(Some(seat), Question::AnswerOffer),
            None => once(Some(state.offer.maker), Question::CloseOffer),
        },
        (Some(&Frame::Ask(Pending { question, owed, seat })), _) => {
            Some(Decision { seat: Some(seat), question, count: owed[seat] })
        }
        (Some(&Frame::Chance(question)), _) => once(None, question),
        (None, Phase::Setup | Phase::Over) | (Some(Frame::Do(_)), _) => None,
    }
}

/// What the game waits for from one seat.
pub(crate) fn decision_for<W: Width>(state: &State<W>, seat: Seat) -> Option<Decision> {
    let first = decision(state).filter(|_| waiting_on(state).contains(seat))?;
    let count =
        if let Some(Frame::Ask(pending)) = state.agenda.top() { pending.owed[seat] } else { 1 };
    Some(Decision { seat: Some(seat), count, ..first })
}

/// Everybody who owes an answer and may give it now.
pub(crate) fn waiting_on<W: Width>(state: &State<W>) -> Seats {
    match state.agenda.top() {
        Some(Frame::Ask(pending)) => pending.open_to(),
        _ if !state.offer.waiting.is_empty() => state.offer.waiting,
        _ => decision(state).and_then(|decision| decision.seat).into_iter().collect(),
    }
}

/// Whether the seat on turn is free to play its turn.
#[inline]
fn is_plain_turn<W: Width>(state: &State<W>) -> bool {
    matches!(state.turn.phase, Phase::Roll | Phase::Main) && state.agenda.is_empty()
}

/// Lists the actions of the seat to move, or the outcomes of chance.
#[inline(always)]
pub(crate) fn list<W: Width>(state: &State<W>, out: &mut impl Sink) {
    match (state.agenda.top(), state.turn.phase) {
        (None, Phase::Roll) => base::turn::list_before_roll(state, out),
        (None, Phase::Main) => base::turn::list_main(state, out),
        _ => list_decision(state, out),
    }
}

#[inline(never)]
fn list_decision<W: Width>(state: &State<W>, out: &mut impl Sink) {
    if let Some(Frame::Ask(pending)) = state.agenda.top() {
        return list_answers(state, pending.question, pending.seat, out);
    }
    list_rare_decision(state, out);
}

#[cold]
fn list_rare_decision<W: Width>(state: &State<W>, out: &mut impl Sink) {
    match decision(state).map(|decision| decision.seat) {
        Some(Some(seat)) => base::offers::list(state, seat, out),
        Some(None) => chance::outcomes(state, |action, _| out.add(action)),
        None => {}
    }
}

/// Lists the actions of any seat.
pub(crate) fn list_for<W: Width>(state: &State<W>, seat: Seat, out: &mut impl Sink) {
    match state.agenda.top() {
        Some(Frame::Ask(pending)) if pending.open_to().contains(seat) => {
            list_answers(state, pending.question, seat, out);
        }
        None if state.turn.phase == Phase::Offer => base::offers::list(state, seat, out),
        None if seat == state.turn.seat => list(state, out),
        _ => {}
    }
}

#[inline(always)]
fn list_answers<W: Width>(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
    base::list_answers(state, question, seat, out);
    hooks::list_answers(state, question, seat, out);
}

/// Plays `action` for `actor`, or for whoever is to move, and runs all that follows from it.
#[inline(always)]
pub(crate) fn apply<W: Width>(
    state: &mut State<W>,
    actor: Option<Seat>,
    action: &Action,
    log: &mut Events,
) -> Verdict {
    let is_free = state.agenda.is_empty() && actor.is_none_or(|seat| seat == state.turn.seat);
    let is_settled = match (state.turn.phase, action) {
        // Three steps in five are one of these two, which need no further check.
        (Phase::Roll, Action::Roll) if is_free => {
            base::roll::roll(state, log);
            // Only a module gives points for a roll.
            state.agenda.is_empty() && !(W::MODULAR && base::score::has_won(state))
        }
        (Phase::Main, Action::EndTurn) if is_free => {
            base::turn::end(state, log);
            is_settled(state)
        }
        (_, &Action::Discard { cards })
            if actor.is_none() && base::seven::discard_part(state, cards, log) =>
        {
            true
        }
        _ => {
            if let Err(refusal) = route(state, actor, action, log) {
                refuse_or_resign(state, actor, *action, refusal, log)?;
            }
            is_settled(state)
        }
    };
    if !is_settled {
        settle(state, log);
    }
    state.step = state.step.wrapping_add(1);
    state.revealed = Revealed { now: false, last: state.revealed.now };
    Ok(())
}

/// Whether [`settle`] is sure to have nothing to do.
#[inline(always)]
fn is_settled<W: Width>(state: &State<W>) -> bool {
    (state.agenda.is_empty() & state.resigned.is_empty()) && !base::score::has_won(state)
}

/// Checks and plays any action but a roll or an end of turn that is due. It runs no frame.
#[inline(never)]
pub(super) fn route<W: Width>(
    state: &mut State<W>,
    actor: Option<Seat>,
    action: &Action,
    log: &mut Events,
) -> Verdict {
    if W::MODULAR
        && let Some(steps) = action.steps()
    {
        return route_both(state, actor, steps, log);
    }
    match (state.agenda.top(), actor) {
        (Some(&Frame::Ask(pending)), None) => answer(state, pending, pending.seat, action, log),
        _ if is_plain_turn(state) && actor.is_none_or(|seat| seat == state.turn.seat) => {
            base::turn::act(state, action, log)
        }
        _ => route_rare(state, actor, *action, log),
    }
    .map_err(|refusal| explain(state, actor, *action, refusal))
}

/// Plays a listed action of a seat that the game waits on. It passes no seat to [`route`], so that
/// in a program which never does, the compiler can drop the tests for one.
#[cold]
pub(super) fn route_listed<W: Width>(
    state: &mut State<W>,
    seat: Seat,
    action: Action,
    log: &mut Events,
) -> Verdict {
    if decision(state).is_some_and(|it| it.seat == Some(seat)) {
        route(state, None, &action, log)
    } else {
        route_rare(state, Some(seat), action, log)
    }
}

/// No rule of the turn takes a resignation, so it is met here, where it costs other actions nothing.
#[cold]
fn refuse_or_resign<W: Width>(
    state: &mut State<W>,
    actor: Option<Seat>,
    action: Action,
    refusal: IllegalAction,
    log: &mut Events,
) -> Verdict {
    match decision(state).filter(|_| action == Action::Resign).and_then(|it| actor.or(it.seat)) {
        Some(seat) => resignation::resign(state, seat, log),
        None => Err(refusal),
    }
}

/// Plays a move and its destination as one action. The first step only asks for the second.
#[cold]
fn route_both<W: Width>(
    state: &mut State<W>,
    actor: Option<Seat>,
    [first, second]: [Action; 2],
    log: &mut Events,
) -> Verdict {
    let mut trial = state.clone();
    route(&mut trial, actor, &first, log)?;
    settle(&mut trial, log);
    route(&mut trial, actor, &second, log)?;
    *state = trial;
    Ok(())
}

#[inline(never)]
fn route_rare<W: Width>(
    state: &mut State<W>,
    actor: Option<Seat>,
    action: Action,
    log: &mut Events,
) -> Verdict {
    let Some(decision) = decision(state) else { return Err(IllegalAction::GameOver) };
    let Some(to_move) = decision.seat else {
        require!(actor.is_none(), ChancePending { question: decision.question });
        return chance::give(state, decision.question, action, log);
    };
    let seat = actor.unwrap_or(to_move);
    require!(state.rules.players.contains(seat), NoSuchSeat { seat });
    match (state.agenda.top(), action) {
        (Some(&Frame::Ask(pending)), _) if pending.open_to().contains(seat) => {
            answer(state, pending, seat, &action, log)
        }
        (None, _) if state.turn.phase == Phase::Offer => {
            base::offers::act(state, seat, action, log)
        }
        (None, Action::OfferTrade { give, get, partners }) if state.turn.phase == Phase::Main => {
            base::offers::open(state, seat, give, get, partners, log)
        }
        _ => Err(IllegalAction::NotYourMove { seat, waiting_on: waiting_on(state) }),
    }
}

#[inline(always)]
fn answer<W: Width>(
    state: &mut State<W>,
    pending: Pending,
    seat: Seat,
    action: &Action,
    log: &mut Events,
) -> Verdict {
    let (question, owed, shift) = (pending.question, pending.owed.bytes(), 8 * seat.0);
    // The answer may push frames of its own. What is still owed goes back beneath those.
    state.agenda.pop();
    let depth = state.agenda.len();
    let mut verdict = base::answer(state, question, seat, (owed >> shift) as u8, action, log);
    if W::MODULAR && verdict.is_none() && hooks::answer(state, question, seat, action, log) {
        verdict = Some(Ok(1));
    }
    let Some(Ok(count)) = verdict else {
        state.agenda.push(Frame::Ask(pending));
        return verdict.map_or_else(
            || Err(why_no_answer(state, question, seat, *action)),
            |refused| refused.map(drop),
        );
    };
    let left = owed - (u64::from(count) << shift);
    if left != 0 && state.turn.phase != Phase::Over {
        state.agenda.insert(depth, Frame::Ask(Pending::new(question, BySeat::from_bytes(left))));
    }
    Ok(())
}

#[cold]
fn why_no_answer<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    action: Action,
) -> IllegalAction {
    if modules_list(state, question, seat, Wanted::KindOf(&action)) {
        return IllegalAction::NotAChoice { seat, question };
    }
    IllegalAction::DecisionPending { seat, question }
}

/// Whether a module lists an answer that is `wanted`.
#[inline]
fn modules_list<W: Width>(
    state: &State<W>,
    question: Question,
    seat: Seat,
    wanted: Wanted,
) -> bool {
    Search::finds(wanted, |out| hooks::list_answers(state, question, seat, out))
}

/// Lets a module name the cause, where it is the module's rule that forbids the action.
#[cold]
fn explain<W: Width>(
    state: &State<W>,
    actor: Option<Seat>,
    action: Action,
    refusal: IllegalAction,
) -> IllegalAction {
    match actor {
        Some(seat) if !state.rules.players.contains(seat) => IllegalAction::NoSuchSeat { seat },
        Some(_) if action.is_chance() && state.turn.phase != Phase::Over => {
            IllegalAction::ChanceBySeat { action: action.kind() }
        }
        Some(seat) if state.resigned.contains(seat) && state.turn.phase != Phase::Over => {
            IllegalAction::HasResigned { seat }
        }
        _ => hooks::explain(state, action, refusal).unwrap_or(refusal),
    }
}

/// Goes on until the game needs an answer from somebody who is still playing, or from chance.
#[inline(always)]
pub(crate) fn settle<W: Width>(state: &mut State<W>, log: &mut Events) {
    run_frames(state, log);
    if !state.resigned.is_empty() {
        resignation::move_for_resigned(state, log);
    }
}

/// Runs frames until one needs an answer. This is the one place where points win a game.
#[inline(never)]
pub(super) fn run_frames<W: Width>(state: &mut State<W>, log: &mut Events) {
    loop {
        if base::score::has_won(state) && !base::longest_road::is_suspended(state) {
            return base::score::end_game(state, Some(state.turn.seat), log);
        }
        let Some(&frame) = state.agenda.top() else { return };
        match frame {
            Frame::Ask(mut pending) => {
                while let Some(seat) = pending.first(state.turn.seat) {
                    if can_answer(state, pending.question, seat) {
                        if let Some(Frame::Ask(top)) = state.agenda.top_mut() {
                            (top.seat, top.owed) = (seat, pending.owed);
                        }
                        return;
                    }
                    // Whoever has no legal answer owes none.
                    pending.owed =
                        BySeat::from_bytes(pending.owed.bytes() & !(0xff << (8 * seat.0)));
                }
                state.agenda.pop();
            }
            Frame::Chance(question) => {
                let odds = chance::odds(state, question);
                if odds.is_some() && state.chance == Chance::Manual {
                    return;
                }
                state.agenda.pop();
                if let Some(odds) = odds {
                    let outcome = odds.pick(&mut state.generators, question);
                    chance::resolve(state, question, outcome, log);
                }
            }
            Frame::Do(step) => {
                state.agenda.pop();
                base::run(state, step, log);
            }
        }
    }
}

/// Runs the `stages` of a sequence, which are bits. When one of them leaves frames to answer, or
/// wins the game, the `rest` waits on the agenda.
#[inline(always)]
pub(crate) fn run_stages<W: Width>(
    state: &mut State<W>,
    mut stages: u64,
    rest: impl Fn(usize) -> Step,
    mut run: impl FnMut(&mut State<W>, usize),
) {
    let depth = state.agenda.len();
    let first = |stages: u64| stages.trailing_zeros() as usize;
    while stages != 0 {
        run(state, first(stages));
        stages &= stages - 1;
        if stages == 0 || state.turn.phase == Phase::Over {
            return;
        }
        if state.agenda.len() > depth || base::score::has_won(state) {
            return state.agenda.insert(depth, Frame::Do(rest(first(stages))));
        }
    }
}

#[inline]
pub(crate) fn can_answer<W: Width>(state: &State<W>, question: Question, seat: Seat) -> bool {
    base::can_answer(state, question, seat) || modules_list(state, question, seat, Wanted::Any)
}
