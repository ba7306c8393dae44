//! Looking for a win at each decision of a game.

use super::{QUICK, is_far, winning_action};
use crate::{
    Action, Error, Question, Resource, View,
    agents::model::BoardCache,
    wire::{Json, Wire},
};

/// Spares an agent the same search in vain after each of its purchases: where no line wins, none
/// does after the first move of one, unless that has shown something new.
#[derive(Clone, Default)]
pub(crate) struct Lookout {
    /// The [`situation`] after its last move, if there was no win before that.
    hopeless: u64,
}

impl Lookout {
    /// The first move of a certain win, or else the move that `otherwise` gives. It is for an agent
    /// that has only its view, and must be quick.
    #[inline]
    pub(crate) fn win_or(
        &mut self,
        view: &View<'_>,
        legal: &[Action],
        cache: &mut BoardCache,
        otherwise: impl FnOnce(&mut BoardCache) -> Option<Action>,
    ) -> Option<Action> {
        let seat = view.seat().filter(|&seat| seat == view.turn() && !is_far(view, seat));
        let is_known =
            seat.is_some() && !view.last_step_revealed() && self.hopeless == situation(view);
        if seat.is_some()
            && !is_known
            && let Some(win) = winning_action(view, legal, cache, &|seed| view.sample(seed), QUICK)
        {
            return Some(win);
        }
        let choice = otherwise(cache)?;
        if let Some(seat) = seat.filter(|_| choice != Action::EndTurn)
            && (is_known || view.decision().is_some_and(|it| it.question == Question::Main))
        {
            let mut next = view.sample(0);
            self.hopeless = next.apply_as(seat, choice).map_or(0, |_| situation(&next.view(seat)));
        }
        Some(choice)
    }
}

/// A quick hash of a view, which tells it from other games and other branches of its own.
fn situation(view: &View<'_>) -> u64 {
    let seats = view.seats().into_iter();
    let standing = seats.flat_map(|seat| {
        [view.hand_size(seat), view.road_length(seat).into(), view.victory_points(seat) as u32]
    });
    let hand = Resource::ALL.iter().map(|&kind| view.hand()[kind].into());
    let numbers = [view.step(), view.turn_number()].into_iter().chain(hand).chain(standing);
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
