//! Resigning, which the rulebook leaves to the players.
//!
//! A seat that resigns can no longer win, and the last one left wins. Its pieces and cards stay, and
//! the engine makes its moves, so that the dice, the barbarians and every other rule go on as they
//! would with that player present.

use alloc::vec::Vec;

use super::{
    base::{longest_road, offers, robber, roll, score, turn},
    flow,
    prelude::*,
};
use crate::error::{Error, ensure};

/// The seats that can still win.
pub(crate) fn contenders<W: Width>(state: &State<W>) -> Seats {
    state.rules.players.outside(state.resigned)
}

#[cold]
pub(super) fn resign<W: Width>(state: &mut State<W>, seat: Seat, log: &mut Events) -> Verdict {
    require!(state.rules.players.contains(seat), NoSuchSeat { seat });
    require!(!state.resigned.contains(seat), HasResigned { seat });
    state.resigned = state.resigned.with(seat);
    log.push(Event::Resigned { seat });
    score::retarget(state);
    offers::withdraw(state, seat, log);
    end_unless_contested(state, log);
    Ok(())
}

/// This is the only end that can come in the middle of a decision.
fn end_unless_contested<W: Width>(state: &mut State<W>, log: &mut Events) {
    if contenders(state).len() < 2 && state.turn.phase != Phase::Over {
        state.agenda = Default::default();
        hooks::abandoned(state);
        longest_road::judge(state, log);
        score::end_game(state, contenders(state).sole(), log);
    }
}

/// Moves for the seats that have resigned, until the game waits only on others or on chance.
#[cold]
pub(super) fn move_for_resigned<W: Width>(state: &mut State<W>, log: &mut Events) {
    // A position can leave one seat, or none.
    end_unless_contested(state, log);
    let mut legal = Vec::new();
    while let Some(seat) = (flow::waiting_on(state) & state.resigned).iter().next() {
        legal.clear();
        flow::list_for(state, seat, &mut legal);
        match (passive_action(state, &legal), state.turn.phase) {
            (Some(Action::Roll), _) => roll::roll(state, log),
            (Some(Action::EndTurn), Phase::Main) => turn::end(state, log),
            (Some(action), _) if flow::route_listed(state, seat, action, log).is_ok() => {}
            _ => return,
        }
        state.revealed.now = true;
        flow::run_frames(state, log);
    }
}

/// It declines what it can, and puts the robber where it harms nobody who plays on. Any other
/// answer is the first that is listed.
fn passive_action<W: Width>(state: &State<W>, legal: &[Action]) -> Option<Action> {
    use Action::*;
    let is_harmless = |action: &&Action| match **action {
        MoveRobber { hex } => (state.topology().hex_id(hex))
            .is_some_and(|id| (robber::neighbors(state, id) & contenders(state)).is_empty()),
        _ => false,
    };
    let mut declining = [RejectTrade, CancelTrade, Roll, EndTurn, Pass].into_iter();
    (declining.find(|action| legal.contains(action)))
        .or_else(|| legal.iter().find(is_harmless).or(legal.first()).copied())
}

pub(super) fn check<W: Width>(state: &State<W>) -> Result<(), Error> {
    let (left, is_over) = (contenders(state), state.turn.phase == Phase::Over);
    ensure!(
        left.len() > 1 || is_over && !left.is_empty() && left.sole() == state.winner,
        "one seat must be left that has not resigned, and a lone one has won"
    );
    ensure!(state.winner.is_none_or(|seat| left.contains(seat)), "the winner has resigned");
    Ok(())
}
