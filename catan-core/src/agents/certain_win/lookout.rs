//! Looking for a win at each decision of a game.

use super::{Finding, QUICK, is_far, order::is_plain, search, tries::takes_hidden_cards};
use crate::{
    Action, Card, Error, Question, Resource, View,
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
        let Some(seat) = view.seat().filter(|&seat| seat == view.turn() && !is_far(view, seat))
        else {
            return otherwise(cache);
        };
        let finding = if self.hopeless != 0 && self.hopeless == situation(view) {
            Finding::NoWin
        } else {
            search(view, seat, legal, cache, &|seed| view.sample(seed), QUICK)
        };
        let choice = match finding {
            Finding::Win(action) => return Some(action),
            _ => otherwise(cache)?,
        };
        // In other games, a search does not foresee all that an answer or a card makes possible.
        let is_complete = finding == Finding::NoWin && is_plain(view);
        let is_settled = match finding {
            // To find that again takes less time than to remember it.
            Finding::NoPlan => false,
            _ => is_complete || view.decision().is_some_and(|it| it.question == Question::Main),
        };
        self.hopeless = 0;
        if is_settled && choice != Action::EndTurn {
            let mut next = view.sample(0);
            if next.apply_as(seat, choice).is_ok()
                && (!next.last_step_revealed() || is_complete && shows_only_own_card(choice))
            {
                self.hopeless = situation(&next.view(seat));
            }
        }
        Some(choice)
    }
}

/// Whether an action is news to the other seats alone.
fn shows_only_own_card(action: Action) -> bool {
    use {Action::*, Card::*};
    match action {
        PlayProgressCard { card } => {
            !takes_hidden_cards(action) && !matches!(card, Spy | Saboteur | Deserter)
        }
        PlayKnight | PlayRoadBuilding | PlayYearOfPlenty { .. } => true,
        _ => matches!(action, PlayMedicine { .. } | PlayCrane { .. }),
    }
}

/// A quick hash of a view, which tells it from other games and other branches of its own.
fn situation(view: &View<'_>) -> u64 {
    let seats = view.seats().into_iter();
    let standing = seats.flat_map(|seat| {
        [view.hand_size(seat), view.road_length(seat).into(), view.victory_points(seat) as u32]
    });
    let hand = Resource::ALL.iter().map(|&kind| view.hand()[kind].into());
    let numbers = [view.step(), view.turn_number(), view.last_step_revealed().into()]
        .into_iter()
        .chain(hand)
        .chain(standing);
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
