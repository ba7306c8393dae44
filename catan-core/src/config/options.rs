//! The house options, each declared once.

use core::ops::RangeInclusive;

use super::{Config, FiveSixTurn, HarborLayout, Module};
use crate::{
    Error,
    schema::{FieldType, FieldValue, Value},
    wire::{Fields, Json, Object, Wire},
};

/// One house option, as a lobby needs to know it. See [`Config::settings`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// Its key under `"options"`, and the name of its method on [`Config`].
    pub name: &'static str,
    /// What it does, as the lines of its doc comment.
    pub doc: &'static str,
    /// The type of its value: a flag, a number or a name.
    pub holds: FieldType,
    /// The value that it has when it is not set.
    pub default: Value,
    /// The values that a number may take.
    pub range: Option<RangeInclusive<i32>>,
    /// The module that it belongs to.
    pub module: Option<Module>,
    /// The fewest players for whom it exists.
    pub(crate) least_players: u8,
}

/// The error for what is no small number. One that is, is checked once the ruleset is known.
fn out_of_range(json: &Json, name: &str, least: u8, most: u8) -> Error {
    let scope = if name == "victory_point_target" { " in the base game" } else { "" };
    json.is_not(format_args!("a whole number from {least} to {most}{scope}"))
}

macro_rules! options {
    ($(
        $(#[doc = $doc:literal])*
        $name:ident: $type:ty = $default:expr $(, from $min:literal to $max:literal)? $(, of $module:ident)? $(, for $players:literal players up)?;
    )*) => {
        /// The options that were set.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct Options {
            $(pub(crate) $name: Option<$type>,)*
        }

        impl Options {
            $(#[inline]
            #[allow(dead_code)] // Where the default depends on the ruleset, the field is read.
            pub(crate) fn $name(&self) -> $type {
                self.$name.unwrap_or($default)
            })*

            /// Every option, with the value that it was given.
            pub(crate) fn all(self) -> impl Iterator<Item = (Setting, Value)> {
                [$((
                    Setting {
                        name: stringify!($name),
                        doc: concat!($($doc, "\n"),*),
                        holds: <$type>::TYPE,
                        default: <$type>::into_value($default),
                        range: None $(.or(Some($min..=$max)))?,
                        module: None $(.or(Some(Module::$module)))?,
                        least_players: 0 $(+ $players)?,
                    },
                    self.$name.into_value(),
                )),*].into_iter()
            }
        }

        impl Wire for Options {
            fn read(json: &Json) -> Result<Self, Error> {
                Fields::read_all(json, |fields| Ok(Self {$(
                    $name: fields.optional_with(stringify!($name), |json| {
                        <$type>::read(json)$(.map_err(|_| out_of_range(json, stringify!($name), $min, $max)))?
                    })?,
                )*}))
            }

            fn write(&self) -> Json {
                Object::default()$(.put_if_any(stringify!($name), self.$name))*.finish()
            }
        }

        /// The house options. [`Game::new`](crate::Game::new) checks their ranges.
        impl Config {$(
            $(#[doc = $doc])*
            ///
            /// ```
            /// # use catan_core::*;
            #[doc = concat!("let config = Config::new(4).", stringify!($name), "(", stringify!($default), ");")]
            #[doc = concat!("assert!(config.to_json().contains(\"", stringify!($name), "\"));")]
            /// ```
            #[must_use]
            pub fn $name(mut self, value: $type) -> Self {
                self.public.options.$name = Some(value);
                self
            }
        )*}
    };
}

options! {
    /// The points needed to win, in place of the ruleset's own target. It is at most the points
    /// that one player can hold: 22 in the base game.
    victory_point_target: u8 = 10, from 3 to 22;
    /// The largest hand that is kept whole on a 7.
    discard_limit: u8 = 7, from 1 to 255;
    /// During each player's first so many turns, a 7 is rolled again. 255 is every turn.
    reroll_sevens_rounds: u8 = 0, from 0 to 255;
    /// Whether players may trade with each other.
    domestic_trade: bool = true;
    /// The legal actions include a menu of offers until the seat on turn has made this many in
    /// the turn. Offers are accepted whether or not they are listed.
    listed_offers: u8 = 0, from 0 to 255;
    /// The most offers and counter-offers that each seat may make in one turn, its own or
    /// another's. 255 is no cap.
    max_offers_per_turn: u8 = 255, from 0 to 255;
    /// A maritime trade is always at the player's best rate.
    best_rate_only: bool = false;
    /// Paying for a piece or a development card ends all trading for the turn.
    trade_before_build: bool = false;
    /// A player wins only on ending their turn.
    win_at_end_of_turn: bool = false;
    /// A played Road Building, Year of Plenty or Monopoly goes back into the deck.
    played_cards_return_to_deck: bool = false;
    /// How the harbors are dealt. They are fixed by default on the beginners' layout, on a map,
    /// and with 5 or 6 players. The 6th edition shuffles the frame, and with 5 or 6 the harbors.
    harbor_layout: HarborLayout = HarborLayout::Shuffled;
    /// How the turns are arranged.
    five_six_turn: FiveSixTurn = FiveSixTurn::PairedPlayers, for 5 players up;
    /// A number that only pastures and fields bear can turn one of them into desert.
    land_exhaustion: bool = false, of Cutters;
    /// No more than two hills and mountains lie together.
    spread_hills_mountains: bool = true, of Cutters;
    /// The tile of an exhausted hex goes back to the stock.
    exhausted_tiles_return: bool = false, of Cutters;
    /// The robber may always go to a desert, even one that touches a protected player.
    friendly_desert_always_open: bool = false, of FriendlyRobber;
    /// Only opponents are protected: a mover with few points may block their own hexes.
    friendly_to_opponents_only: bool = false, of FriendlyRobber;
    /// Has no effect: Catan for Two goes with Cities & Knights either way.
    two_with_cities_and_knights: bool = false, of CatanForTwo;
    /// The event die is not rolled in each player's first two turns.
    skip_early_event_die: bool = false, of CitiesAndKnights;
    /// Each player's first two turns have no event die and no 7.
    friendly_start: bool = false, of CitiesAndKnights;
    /// Players choose which of their active knights fight the barbarians.
    choose_defenders: bool = false, of CitiesAndKnights;
    /// A player needs a city for each track at level 4 or 5.
    city_per_high_track: bool = false, of CitiesAndKnights;
    /// The Master Merchant may rob any opponent, not only one who is ahead.
    master_merchant_any_target: bool = false, of CitiesAndKnights;
    /// The Trade Monopoly takes up to 2 cards from each opponent.
    trade_monopoly_takes_two: bool = false, of CitiesAndKnights;
    /// The Saboteur spares opponents who are level with its player.
    saboteur_strictly_ahead: bool = false, of CitiesAndKnights;
    /// Any weaker knight may stand in for the Deserter's, not only a basic one. In the 6th
    /// edition this is the default, and holds even if an equal knight is at hand.
    deserter_any_lower: bool = false, of CitiesAndKnights;
    /// The Commercial Harbor may put up a commodity too.
    commercial_harbor_any_card: bool = false, of CitiesAndKnights;
    /// The scenario's terrains and numbers are shuffled, as its rules describe.
    variable_setup: bool = false, of Seafarers;
    /// Each settlement and each upgrade brings a camel, not just a turn's first.
    camel_per_building: bool = false, of Caravans;
    /// One camel at its corner gives a building the extra point.
    camel_touch_scores: bool = false, of Caravans;
    /// No road may be built under a barbarian.
    barbarians_block_roads: bool = false, of TradersAndBarbarians;
    /// Pirate Lairs has its home island dealt at random, as the later scenarios always do.
    shuffled_island: bool = false, of ExplorersAndPirates;
    /// The number on the first lair token. The rulebook does not list them.
    lair_number_1: u8 = 2, from 2 to 12, of ExplorersAndPirates;
    /// The number on the second lair token. The rulebook does not list them.
    lair_number_2: u8 = 3, from 2 to 12, of ExplorersAndPirates;
    /// The number on the third lair token. The rulebook does not list them.
    lair_number_3: u8 = 5, from 2 to 12, of ExplorersAndPirates;
    /// The number on the fourth lair token. The rulebook does not list them.
    lair_number_4: u8 = 6, from 2 to 12, of ExplorersAndPirates;
    /// The number on the fifth lair token. The rulebook does not list them.
    lair_number_5: u8 = 8, from 2 to 12, of ExplorersAndPirates;
    /// The number on the sixth lair token. The rulebook does not list them.
    lair_number_6: u8 = 11, from 2 to 12, of ExplorersAndPirates;

    /// The edition of the rules, boards and names. Boxes sold since 2025 are the 6th.
    edition: u8 = 5, from 5 to 6;
}

impl Options {
    #[inline]
    pub(crate) fn is_sixth_edition(&self) -> bool {
        self.edition == Some(6)
    }
}
