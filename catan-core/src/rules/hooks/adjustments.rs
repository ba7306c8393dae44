use super::HookResult;
use crate::{cards::Developments, rules::prelude::*};

role! {
    /// How an extension changes points, prices, yields and cards.
    trait Adjustments {
        /// Adds its points.
        fn points(state: &State<W>, seat: Seat, points: &mut impl Tally);
        /// Changes the points with which `seat` wins.
        fn target(state: &State<W>, seat: Seat, target: &mut u8);
        /// Whether it can still change somebody's points, when nothing can be built or drawn.
        fn can_change_points(state: &State<W>) -> bool;
        /// Whether nobody can win any more, whatever is built.
        fn is_hopeless(state: &State<W>) -> bool;
        /// Whether it has ended the game, so that the winner may be short of the target.
        fn has_ended(state: &State<W>) -> bool;

        /// Lowers a seat's rates at the bank.
        fn rates(state: &State<W>, seat: Seat, rates: &mut Hand);
        /// Raises the hand that a seat keeps whole on a 7.
        fn hand_limit(state: &State<W>, seat: Seat, limit: &mut u32);
        /// The price of something that depends on the buyer.
        fn price(state: &State<W>, seat: Seat, purchase: Purchase) -> Option<Hand>;
        /// A seat's gold, where that can be traded.
        fn gold(state: &State<W>, seat: Seat) -> Option<u16>;
        /// How many ships of `seat` are neither on the board nor in its supply.
        fn ships_set_aside(state: &State<W>, seat: Seat) -> Option<u8>;

        /// Whether these dice do not count, and are rolled again.
        fn rerolls(state: &State<W>, dice: [u8; 2]) -> bool;
        /// Changes what a roll owes each seat, before any shortage.
        fn production(state: &State<W>, roll: u8, owed: &mut BySeat<Hand>);
        /// A city's second card from a hex that yields `card`, if it is another.
        fn second_card(state: &State<W>, card: Hand) -> Option<Hand>;
        /// Whether `hex` yields a resource of the owner's choice.
        fn yields_any(state: &State<W>, hex: HexId) -> bool;
        /// The gold that `hex` pays each building on it.
        fn gold_yield(state: &State<W>, hex: HexId) -> Option<u8>;
        /// Whether on this roll a city yields only what a settlement would.
        fn cities_yield_one(state: &State<W>) -> bool;

        /// How many development cards can be bought.
        fn deck_size(state: &State<W>) -> Option<u32>;
        /// Takes away the development cards that the seat on turn may not play now.
        fn playable(state: &State<W>, cards: &mut Developments);
        /// Whether the seat on turn may not choose the dice of this roll, even with a card.
        fn bars_setting_dice(state: &State<W>) -> bool;
        /// Whether `seat` may not improve `track` for now.
        fn bars_improvement(state: &State<W>, seat: Seat, track: crate::Track) -> bool;
        /// Whether a progress card would have an effect on its pieces.
        fn gives_effect(state: &State<W>, seat: Seat, card: Card) -> bool;
        /// The round of building between two turns, while one is under way.
        fn building_round(state: &State<W>) -> Option<BuildingRound>;
    }
}

/// A round in which every other player may build, after a whole turn.
pub(crate) struct BuildingRound {
    /// Whose turn it follows.
    pub(crate) after: Seat,
    /// Whether the seat on turn is the last to build.
    pub(crate) is_ending: bool,
}
