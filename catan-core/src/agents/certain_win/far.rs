//! The first and quickest test, which most decisions do not pass.

use super::{AWARD, closing::is_near, means::fish, missing_points};
use crate::{
    Award, Card, Counter, Module, Question, Seat, View,
    agents::model::{count, progress_cards},
};

/// Whether the number of its cards alone shows that the seat cannot win in this turn.
#[inline]
pub(super) fn is_far(view: &View<'_>, seat: Seat) -> bool {
    use Module::*;
    /// More than any question, or any card but a monopoly, brings.
    const CARDS_AT_ONCE: i32 = 8;
    /// So many can be bought in a turn.
    const CARDS_FOR_GOLD: i32 = 2;

    // The plans know nothing of voyages, so no win is looked for in Explorers & Pirates.
    if view.turn_number() == 0 || view.has_module(ExplorersAndPirates) {
        return true;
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
    for module in view.modules() {
        match module {
            Harbormaster if view.holder(Award::Harbormaster) != Some(seat) => points += AWARD,
            // No boon is worth a card for every two fish. To pass the boot on is worth a point.
            Fishermen => {
                cards += fish(view) / 2;
                points += count(view, seat, Counter::OldBoot);
            }
            // From a Poor Settler to the Wealthiest.
            Rivers => (cards, points) = (cards + CARDS_FOR_GOLD, points + 3),
            // A settlement may stand between two camels, and so may a building after the vote.
            Caravans => (points, points_for_four) = (points + 1, points_for_four + 1),
            BarbarianAttack if is_near(view, seat) => return false,
            BarbarianAttack => cards += CARDS_FOR_GOLD,
            // The best wagon, and a delivery on each journey.
            TradersAndBarbarians => {
                cards += CARDS_FOR_GOLD;
                points += 2 + i32::from(view.held(Card::SwiftJourney) > 0);
            }
            _ => {}
        }
    }
    // Three cards buy a victory point card, when the deck has nothing else.
    let purchases =
        cards / if (1..=5).contains(&count(view, None, Counter::DeckSize)) { 3 } else { 4 };
    missing_points(view, seat) > points + points_for_four * purchases
}
