//! Looking for a win at each decision of a game.

use super::{QUICK, is_far, winning_action};
use crate::{
    Action, Error, Question, View,
    agents::model::BoardCache,
    wire::{Json, Wire},
};

/// Spares an agent the same search in vain after each of its purchases: where no line wins, none
/// does after the first move of one, unless that has shown something new.
#[derive(Clone, Default)]
pub(crate) struct Lookout {
    /// The [`situation`] that follows a move of the main phase at which there was no win.
    hopeless: u64,
}

impl Lookout {
    /// [`winning_action`] for an agent that has only its view, and must be quick.
    #[inline]
    pub(crate) fn winning_action(
        &mut self,
        view: &View<'_>,
        legal: &[Action],
        cache: &mut BoardCache,
    ) -> Option<Action> {
        view.seat().filter(|&seat| seat == view.turn() && !is_far(view, seat))?;
        let is_known = !view.last_step_revealed() && self.hopeless == situation(view, view.step());
        let win = if is_known {
            None
        } else {
            winning_action(view, legal, cache, &|seed| view.sample(seed), QUICK)
        };
        if win.is_none()
            && (is_known || view.decision().is_some_and(|it| it.question == Question::Main))
        {
            self.hopeless = situation(view, view.step().wrapping_add(1));
        }
        win
    }
}

/// A step, with what tells its game from others and is not changed by a purchase.
fn situation(view: &View<'_>, step: u32) -> u64 {
    let others = view.seats().without(view.turn()).into_iter();
    let others = others.flat_map(|seat| [view.hand_size(seat), view.road_length(seat).into()]);
    let dice = view.dice().into_iter().flatten().map(u32::from);
    let numbers = [step, view.turn_number()].into_iter().chain(dice).chain(others);
    numbers.fold(0, |hash: u64, number| hash.wrapping_mul(1_000_003).wrapping_add(number.into()))
}

impl Wire for Lookout {
    fn read(json: &Json) -> Result<Self, Error> {
        Wire::read(json).map(|hopeless| Self { hopeless })
    }

    fn write(&self) -> Json {
        self.hopeless.write()
    }
}
