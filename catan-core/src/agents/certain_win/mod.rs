//! Wins that take no luck and nobody's consent.
//!
//! Nearly every decision is too far from a win to look any closer. For the others, `means` says
//! what the seat can spend, and `plans` which purchases could then bring the missing points. Both
//! err on the side of too much. `tries` picks the actions that serve a plan, `order` leaves out
//! those that can wait, and `proof` plays them through the engine.

mod closing;
mod extras;
mod far;
mod lookout;
mod means;
mod order;
mod outcomes;
mod plans;
mod proof;
mod surroundings;
mod tries;

use core::cell::LazyCell;

use far::is_far;
pub(super) use lookout::Lookout;
use proof::Finding;

use super::model::{BoardCache, count};
use crate::{Action, Counter, Game, Seat, View};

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
    match search(view, seat, legal, cache, sample, most_steps) {
        Finding::Win(action) => Some(action),
        _ => None,
    }
}

fn search(
    view: &View<'_>,
    seat: Seat,
    legal: &[Action],
    cache: &mut BoardCache,
    sample: &dyn Fn(u64) -> Game,
    most_steps: u32,
) -> Finding {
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
