//! How large a ruleset's public numbers can get, which gives an observation its bounds. They hold
//! for any game by the rules, also one that starts from a position.

use alloc::collections::BTreeMap;

use super::prelude::*;
use crate::Counter;

/// The most that the engine counts in a byte, for what the rules set no limit to.
pub(crate) const BYTE: i32 = u8::MAX as i32;

#[derive(Default, PartialEq)]
pub(crate) struct Ranges {
    /// The most of each counter. One that is left out has no known limit.
    pub(crate) most: BTreeMap<Counter, i32>,
    /// The least, where that is not 0.
    pub(crate) least: BTreeMap<Counter, i32>,
    /// For each kind of piece: the most that the pieces in one place and their levels add up to,
    /// where that is not 1.
    pub(crate) pieces: BTreeMap<Piece, i32>,
    /// The most that a seat can hold of each card other than a resource.
    pub(crate) cards: BTreeMap<Card, i32>,
    /// Whether a hex can be given more numbers than the plan shows.
    pub(crate) adds_numbers: bool,
}

impl Ranges {
    pub(crate) fn of(rules: &Ruleset) -> Self {
        use Counter::*;
        let (settlements, cities) = (rules.supply.settlements.into(), rules.supply.cities.into());
        let (roads, deck) = (rules.supply.roads.into(), rules.deck.total() as i32);
        let mut ranges = Self::default();
        ranges.most.extend([
            // Every building, and both awards.
            (PublicVictoryPoints, settlements + 2 * cities + 4),
            (VictoryPointTarget, rules.target.into()),
            (HandSize, rules.bank.total() as i32),
            (HandLimit, rules.config.options.discard_limit().into()),
            (RoadLength, roads),
            (RoadsLeft, roads),
            (SettlementsLeft, settlements),
            (CitiesLeft, cities),
        ]);
        ranges.set([DevelopmentCardCount, NewDevelopmentCardCount, KnightsPlayed, DeckSize], deck);
        ranges.cards.extend(rules.deck.kinds().map(|card| (card, rules.deck.count(card).into())));
        hooks::widen_ranges(rules, &mut ranges);
        ranges
    }

    /// Each of `counters` can reach `most`.
    pub(crate) fn set<const N: usize>(&mut self, counters: [Counter; N], most: i32) {
        self.most.extend(counters.map(|counter| (counter, most)));
    }

    pub(crate) fn raise(&mut self, counter: Counter, more: i32) {
        *self.most.entry(counter).or_default() += more;
    }

    /// A seat can have so many more points, or with a negative number so many fewer.
    pub(crate) fn add_points(&mut self, points: i32) {
        let end = if points < 0 { &mut self.least } else { &mut self.most };
        *end.entry(Counter::PublicVictoryPoints).or_default() += points;
    }
}
