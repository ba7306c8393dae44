//! Numbers of the rules and of the pieces that the agents ask for at every decision, and that the
//! public API gives only by a longer way. All of this is public information.

use super::{Table, with_state};
use crate::{
    Module,
    rules::{
        base::{longest_road, offers},
        prelude::*,
    },
};

impl Table {
    #[inline]
    pub(crate) fn has_module(&self, module: Module) -> bool {
        self.rules().config.has(module)
    }

    /// The length that Longest Road takes, or the knights that Largest Army does. Nobody reaches
    /// it in a game without that award.
    #[inline]
    pub(crate) fn minimum_for(&self, award: Award) -> i32 {
        let rules = self.rules();
        if award == Award::LongestRoad { rules.road_minimum } else { rules.army_minimum }.into()
    }

    #[inline]
    pub(crate) fn trades_before_building(&self) -> bool {
        with_state!(&self.0, state => state.options().trade_before_build())
    }

    /// In the Pirate Islands, whether a ship of `seat` on `edge` would lengthen its line.
    pub(crate) fn lengthens_line(&self, seat: Seat, edge: Edge) -> bool {
        with_state!(&self.0, state => crate::rules::lengthens_line(state, seat, state.edge(edge)))
    }

    /// The option `max_offers_per_turn`, unless it stands for no cap.
    #[inline]
    pub(crate) fn offer_cap(&self) -> Option<u8> {
        with_state!(&self.0, state => offers::cap(state))
    }

    /// Whether the seat on turn has had its development card.
    #[inline]
    pub(crate) fn has_played_card(&self) -> bool {
        with_state!(&self.0, state => state.turn.card_played)
    }

    /// Whether a 7 would stand in this turn.
    pub(crate) fn may_roll_seven(&self) -> bool {
        self.turn_number() > self.rules().turns_without_seven
    }

    /// The most that a Trade Monopoly takes from one hand.
    pub(crate) fn trade_monopoly_limit(&self) -> u32 {
        1 + u32::from(with_state!(&self.0, state => state.options().trade_monopoly_takes_two()))
    }

    /// How many of a development card the full deck has.
    #[inline]
    pub(crate) fn copies_of(&self, card: Card) -> i32 {
        self.rules().deck.count(card).into()
    }

    /// The most points that settling a new area brings.
    #[inline]
    pub(crate) fn greatest_area_bonus(&self) -> i32 {
        self.rules().plan.map_rules.area_bonus.iter().fold(0, |most, &bonus| most.max(bonus.into()))
    }

    /// How many settlements a seat has on the board.
    #[inline]
    pub(crate) fn settlements_of(&self, seat: Seat) -> i32 {
        with_state!(&self.0, state => state.settlements_of(seat).len() as i32)
    }

    pub(crate) fn cities_of(&self, seat: Seat) -> i32 {
        with_state!(&self.0, state => state.cities_of(seat).len() as i32)
    }

    /// How many roads, ships and bridges a seat has on the board.
    pub(crate) fn routes_of(&self, seat: Seat) -> i32 {
        with_state!(&self.0, state => longest_road::network(state, seat).edges.len() as i32)
    }
}
