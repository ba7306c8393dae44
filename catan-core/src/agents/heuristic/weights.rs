//! The numbers in the heuristic's judgment. `tuned` has their values.

use super::tuned;
use crate::{Module, Table};

macro_rules! weights {
    ($($topic:literal { $($(#[doc = $doc:literal])+ $name:ident = $start:literal,)+ })+) => {
        /// All are positive. A worth is in victory points.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Weights {
            $($($(#[doc = $doc])+ pub(crate) $name: f32,)+)+
        }

        #[cfg(feature = "unstable-tuning")]
        impl Weights {
            /// Where tuning starts.
            pub const UNTUNED: Self = Self { $($($name: $start,)+)+ };

            /// Each weight with its topic and its name.
            pub fn each(&mut self) -> impl Iterator<Item = (&'static str, &'static str, &mut f32)> {
                [$($(($topic, stringify!($name), &mut self.$name),)+)+].into_iter()
            }
        }
    };
}

weights! {
    "base" {
        /// A pip of brick, and likewise of the others.
        brick = 0.08,
        /// Lumber.
        lumber = 0.08,
        /// Wool.
        wool = 0.07,
        /// Grain.
        grain = 0.095,
        /// Ore.
        ore = 0.095,
        /// How many pips more it is worth to have a kind at all.
        variety = 3.0,
        /// The pips that earn half of that.
        saturation = 3.0,
        /// The share of its worth that income keeps to the end of the game.
        late_income = 0.4,
        /// A 3:1 harbor, for each pip of income.
        generic_harbor = 0.008,
        /// A 2:1 harbor, for each pip of its kind.
        special_harbor = 0.025,
        /// The point of a settlement.
        settlement = 1.0,
        /// The point of a city.
        city = 1.0,
        /// The share of the nearby sites that counts for a starting place.
        room = 0.1,
        /// The share of a site's worth that a road toward it has.
        road = 0.4,
        /// What is left of a site's worth after each further road.
        road_decay = 0.5,
        /// The share of a road's worth that is left while a site is already in reach.
        spare_road = 0.4,
        /// What is left of the worth of a site that an opponent has reached.
        contested = 0.6,
        /// The road that takes Longest Road.
        longest_road = 1.5,
        /// What is left of that for each further road needed.
        longest_decay = 0.5,
        /// A road that defends Longest Road against an equal.
        road_defense = 0.6,
        /// A development card.
        development = 0.55,
        /// What a development card gains by the end of the game.
        late_development = 0.3,
        /// The knight that takes Largest Army.
        army = 0.6,
        /// What is left of that for each further knight needed.
        army_decay = 0.6,
        /// Keeping a knight.
        held_knight = 0.15,
        /// Keeping another development card.
        held_card = 0.35,
        /// A card in the hand.
        card = 0.06,
        /// The loss for each card of a hand over the limit.
        risk = 0.025,
        /// The share of a goal's worth that having the cards for it has.
        patience = 0.7,
        /// How fast that falls with the wait for the missing cards.
        impatience = 2.0,
        /// The share of the income that counts toward any missing card.
        liquidity = 0.6,
        /// How far spare cards that do not yet make a trade count toward one.
        part_trade = 0.4,
        /// The share of the other goals that counts beside the best.
        other_goals = 0.1,
        /// A pip under the robber.
        blocked_pip = 0.02,
        /// How much worse it is if that pip is one's own.
        own_pip = 3.0,
        /// How much more it counts to hurt a seat that is about to win.
        leader = 3.0,
        /// Having somebody to rob.
        theft = 0.1,
    }
    "offers" {
        /// The least gain for which to trade with a player.
        margin = 0.05,
    }
    "knights" {
        /// A pip of paper.
        paper = 0.12,
        /// Cloth.
        cloth = 0.08,
        /// Coin.
        coin = 0.08,
        /// A knight's strength, at any time.
        knight = 0.1,
        /// Strength that may save a city.
        guard = 1.2,
        /// Strength that may make the Defender of Catan.
        defender = 0.5,
        /// The share of those that a new knight has.
        recruit = 0.7,
        /// The share that a promotion has.
        promotion = 0.6,
        /// The share that activation has while the barbarians are far.
        early_watch = 0.4,
        /// A city wall.
        wall = 0.2,
        /// A level of science.
        science = 0.8,
        /// A level of trade.
        trade = 0.6,
        /// A level of politics.
        politics = 0.5,
        /// What each level already bought adds to the next.
        momentum = 0.15,
        /// The level that brings a metropolis.
        metropolis = 2.0,
    }
    "scenarios" {
        /// The share of a prize's worth that a ship toward it has.
        ship = 0.4,
        /// What is left of a prize's worth after each further ship.
        ship_decay = 0.7,
        /// The first settlement on an island.
        island = 1.0,
        /// A gift of a point, a village, or a wonder's site.
        prize = 1.8,
        /// Discovering a hex.
        fog = 0.6,
        /// A ship toward the fortress, or a card that may make a warship.
        fortress = 0.8,
        /// A level of a wonder.
        wonder = 2.5,
        /// One gold.
        gold = 0.04,
        /// One fish.
        fish = 0.03,
        /// A bridge.
        bridge = 0.6,
        /// A level of the wagon.
        wagon = 0.8,
        /// A card in Barbarian Attack.
        battle_card = 0.9,
        /// An axe or a plow, beside the change in income.
        tool = 0.3,
    }
}

impl Weights {
    /// The tuned weights for a game.
    pub fn of(table: &Table) -> &'static Self {
        if table.modules().any(|module| module == Module::CitiesAndKnights) {
            &tuned::KNIGHTS
        } else if table.modules().next().is_some() {
            &tuned::SCENARIOS
        } else {
            &tuned::BASE
        }
    }
}
