//! Wins that take no luck and nobody's consent.
//!
//! Nearly every decision is too far from a win to look any closer. For the others, `means` says
//! what the seat can spend, and `plans` which purchases could then bring the missing points. Both
//! err on the side of too much. `tries` picks the actions that serve a plan, and
//! `proof` plays them through the engine.

mod closing;
mod extras;
mod lookout;
mod means;
mod outcomes;
mod plans;
mod proof;
mod surroundings;
mod tries;

use core::cell::LazyCell;

pub(super) use lookout::Lookout;

use super::model::{BoardCache, count, progress_cards};
use crate::{Action, Card, Counter, Game, Module, Question, Seat, View};

/// The points of Longest Road, Largest Army, the Harbormaster or a metropolis.
const AWARD: i32 = 2;

/// The steps for an agent that must be quick. In about one game in 150 with knights or ships, a win
/// takes more to find.
pub(super) const QUICK: u32 = 1500;
/// The steps for one that has time.
pub(super) const THOROUGH: u32 = 20_000;

/// The agents' picture of the board at the decision. It is read only if it is asked for.
type LazyBoard<'a> = &'a dyn Fn() -> &'a BoardCache;

/// The first action, among `legal`, of a win in this turn that is certain from the viewer's side.
/// `sample` deals a game that fits the view, from a seed. It gives up after playing `most_steps`
/// actions, each of which takes a few microseconds.
///
/// Each action of a turn uses something up, so asking again at each decision ends in the win.
#[inline]
pub(super) fn winning_action(
    view: &View<'_>,
    legal: &[Action],
    cache: &mut BoardCache,
    sample: &dyn Fn(u64) -> Game,
    most_steps: u32,
) -> Option<Action> {
    let seat = view.seat().filter(|&seat| seat == view.turn() && !is_far(view, seat))?;
    let cache = LazyCell::new(move || {
        cache.update(view);
        &*cache
    });
    proof::first_action(view, seat, legal, &|| *cache, sample, most_steps)
}

/// The points that the viewer lacks.
fn missing_points(view: &View<'_>, seat: Seat) -> i32 {
    count(view, seat, Counter::VictoryPointTarget) - view.victory_points(seat)
}

/// Whether the number of its cards alone shows that the seat cannot win in this turn.
#[inline]
fn is_far(view: &View<'_>, seat: Seat) -> bool {
    use Module::*;
    /// More than any question, or any card but a monopoly, brings.
    const CARDS_AT_ONCE: i32 = 8;

    if view.turn_number() == 0 {
        return true;
    }
    let others = [Fishermen, Rivers, Caravans, BarbarianAttack, TradersAndBarbarians, Harbormaster];
    if others.into_iter().any(|module| view.has_module(module)) {
        return false;
    }
    let has_longest_road = view.longest_road_holder() == Some(seat);
    let mut points = AWARD * i32::from(!has_longest_road);
    let mut cards = view.hand_size(seat) as i32
        + match view.decision().map(|it| it.question) {
            Some(Question::Main) => 0,
            _ if view.has_module(CitiesAndKnights) || view.has_module(CatanForTwo) => CARDS_AT_ONCE,
            // The worst roll brings nothing, and a theft one card.
            Some(
                Question::Roll | Question::Discard | Question::MoveRobber | Question::Steal { .. },
            ) => 1,
            _ => CARDS_AT_ONCE,
        };
    // A building takes at least four cards, and so does a metropolis.
    let mut points_for_four = 1;
    if view.has_module(CitiesAndKnights) {
        cards += CARDS_AT_ONCE * progress_cards(view, seat);
        points_for_four = AWARD;
    } else if count(view, seat, Counter::DevelopmentCardCount) > 0 {
        points += AWARD * i32::from(view.held(Card::Knight) > 0);
        let has_monopoly = view.held(Card::Monopoly) > 0;
        cards += if has_monopoly { view.cards_in_hands().total() as i32 } else { 2 };
    }
    if view.has_module(Seafarers) {
        match view.greatest_area_bonus() {
            // The fourth level of a wonder wins whatever the points.
            _ if view.counter(seat, Counter::Wonder).is_some() => return false,
            // A ship may bring a gift or cloth. One can be moved, and two are free with a card.
            0 => (points, points_for_four) = (points + 4, AWARD),
            bonus => points_for_four += bonus,
        }
    }
    // Three cards buy a victory point card, when the deck has nothing else.
    let purchases =
        cards / if (1..=5).contains(&count(view, None, Counter::DeckSize)) { 3 } else { 4 };
    missing_points(view, seat) > points + points_for_four * purchases
}
