//! New World: the players place the harbors (SEA-77).

use crate::{
    Board, Error, HarborKind,
    rules::{chance::Odds, mechanics::sea::harbors, prelude::*},
};

pub(crate) struct NewWorld;

/// The harbors of each kind (SEA-53, SIX-19).
fn all(rules: &Ruleset) -> [u8; 6] {
    match rules.config.players {
        5.. => [1, 1, 2, 1, 1, 5],
        _ if rules.config.options.is_sixth_edition() => [1, 1, 1, 1, 1, 5],
        _ => [1, 1, 1, 1, 1, 4],
    }
}

impl HasData for NewWorld {
    type State<W: Width> = ();
    type Params = ();
}

impl Extension for NewWorld {
    const SPEC: Spec = Spec {
        needs: &[Mechanic::Sea],
        plays_on_maps: false,
        actions: &[ActionKind::PlaceHarbor],
        questions: &[QuestionKind::NextHarbor, QuestionKind::PlaceHarbor],
        ..Spec::when(When::Board(Board::NewWorld))
    };

    fn configure(rules: &mut Ruleset) -> Result<(), Error> {
        rules.plan.loose_harbors = all(rules).into_iter().map(usize::from).sum();
        Ok(())
    }
}

impl<W: Width> Moves<W> for NewWorld {
    fn list_answers(state: &State<W>, question: Question, seat: Seat, out: &mut impl Sink) {
        if question == Question::PlaceHarbor {
            harbors::list(state, seat, state.topology().sides_on::<W>(state.layout.land()), out);
        }
    }

    fn answer(state: &mut State<W>, _: Question, seat: Seat, action: Action, log: &mut Events) {
        harbors::place(state, seat, action, log);
    }

    fn odds(state: &State<W>, question: Question) -> Option<Odds> {
        if !matches!(question, Question::NextHarbor { .. })
            || harbors::in_play(state) >= state.rules.plan.loose_harbors
        {
            return None;
        }
        let left = HarborKind::ALL.iter().zip(all(&state.rules)).map(|(&kind, count)| {
            let placed = state
                .layout
                .harbors()
                .filter(|harbor| HarborKind::of(harbor.resource()) == kind)
                .count();
            let held = state.modules.sea.held_harbors.0.map(|held| held[kind as usize]);
            held.into_iter().fold(count.saturating_sub(placed as u8), u8::saturating_sub)
        });
        let left: tinyvec::ArrayVec<[u8; 6]> = left.collect();
        Some(Odds::weighted(0, &left, |kind| Action::DrawHarbor {
            harbor: HarborKind::ALL[usize::from(kind)],
        }))
    }

    fn resolve(state: &mut State<W>, question: Question, outcome: Action, log: &mut Events) {
        if let (Question::NextHarbor { seat }, Action::DrawHarbor { harbor }) = (question, outcome)
        {
            harbors::receive(state, seat, harbor, log);
        }
    }

    fn run(state: &mut State<W>, step: Step, _: &mut Events) {
        if let Step::NextHarbor { seat } = step
            && harbors::in_play(state) < state.rules.plan.loose_harbors
        {
            state.agenda.then(Step::NextHarbor { seat: state.rules.left_of(seat, 1) });
            state.agenda.draw(Question::NextHarbor { seat });
        }
    }
}

impl<W: Width> Reactions<W> for NewWorld {
    fn set_up(state: &mut State<W>, _: &mut Events) {
        state.agenda.then(Step::NextHarbor { seat: Seat(0) });
    }
}

unused_roles!(NewWorld: Adjustments, Places, Robbery, Slots, Bookkeeping, Storage);
