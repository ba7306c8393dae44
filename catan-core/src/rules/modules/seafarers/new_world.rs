//! New World: the players place the harbors (SEA-77).

use super::harbors;
use crate::{
    Board, Error, HarborKind,
    rules::{chance::Odds, hooks::Rules, prelude::*},
};

pub(crate) struct NewWorld;

/// SEA-53: the harbors of each kind.
fn all(rules: &Ruleset) -> [u8; 6] {
    if rules.setup.players >= 5 { [1, 1, 2, 1, 1, 5] } else { [1, 1, 1, 1, 1, 4] }
}

impl Rules for NewWorld {
    const ACTIONS: &[ActionKind] = &[ActionKind::PlaceHarbor];
    const NEEDS_SEA: bool = true;
    const NEEDS_PRINTED_BOARD: bool = true;

    fn is_on(rules: &Ruleset) -> bool {
        rules.setup.has_board(Board::NewWorld)
    }

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.loose_harbors = all(rules).into_iter().map(usize::from).sum();
        Ok(())
    }

    fn set_up<W: Width>(state: &mut State<W>, _: &mut Events) {
        state.agenda.then(Step::NextHarbor { seat: Seat(0) });
    }

    fn run<W: Width>(state: &mut State<W>, step: Step, _: &mut Events) {
        if let Step::NextHarbor { seat } = step
            && harbors::in_play(state) < state.rules.loose_harbors
        {
            state.agenda.then(Step::NextHarbor { seat: state.rules.left_of(seat, 1) });
            state.agenda.draw(Question::NextHarbor { seat });
        }
    }

    fn odds<W: Width>(state: &State<W>, question: Question) -> Option<Odds> {
        if !matches!(question, Question::NextHarbor { .. })
            || harbors::in_play(state) >= state.rules.loose_harbors
        {
            return None;
        }
        let left = HarborKind::ALL.iter().zip(all(&state.rules)).map(|(&kind, count)| {
            let placed = state
                .layout
                .harbors()
                .filter(|dock| HarborKind::of(dock.resource()) == kind)
                .count();
            let held = state.modules.sea.held_harbors.0.map(|held| held[kind as usize]);
            held.into_iter().fold(count.saturating_sub(placed as u8), u8::saturating_sub)
        });
        let left: tinyvec::ArrayVec<[u8; 6]> = left.collect();
        Some(Odds::weighted(0, &left, |kind| Action::DrawHarbor {
            harbor: HarborKind::ALL[usize::from(kind)],
        }))
    }

    fn resolve<W: Width>(
        state: &mut State<W>,
        question: Question,
        outcome: Action,
        log: &mut Events,
    ) {
        if let (Question::NextHarbor { seat }, Action::DrawHarbor { harbor }) = (question, outcome)
        {
            harbors::receive(state, seat, harbor, log);
        }
    }

    fn list_answers<W: Width>(
        state: &State<W>,
        question: Question,
        seat: Seat,
        out: &mut impl Sink,
    ) {
        if question == Question::PlaceHarbor {
            harbors::list(state, seat, state.topology().sides_on::<W>(state.layout.land()), out);
        }
    }
}
