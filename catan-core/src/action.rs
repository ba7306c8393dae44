//! What a player, or chance, can do.

use alloc::vec::Vec;
use core::fmt;

use crate::{
    Card, Cards, Corner, Edge, Hex, Resource, Seat, Seats, schema,
    wire::{kinds, text_form},
};

kinds! {
    /// The variants of [`Action`], without their fields.
    ///
    /// ```
    /// # use catan_core::{Action, ActionKind};
    /// assert_eq!(Action::EndTurn.kind().name(), "end_turn");
    /// ```
    pub enum ActionKind;

    /// One step of a game. Legal actions are listed in the order of these variants.
    ///
    /// ```
    /// # use catan_core::*;
    /// let road = Action::from_json(r#"{"type": "build_road", "edge": [0, 0, "NE"]}"#)?;
    /// assert_eq!(road, Action::BuildRoad { edge: Edge::new(0, 0, Side::NE) });
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Action as "action", growing = any(), {
        /// Replace one of your settlements with a city.
        BuildCity = 1 "build_city" {
            /// Where the settlement stands.
            corner: Corner,
        },
        /// Build a settlement, or place one in set-up.
        BuildSettlement = 2 "build_settlement" {
            /// Where it goes.
            corner: Corner,
        },
        /// Build a road, or place a free one.
        BuildRoad = 3 "build_road" {
            /// Where it goes.
            edge: Edge,
        },
        /// Buy the top card of the development deck.
        BuyDevelopmentCard = 4 "buy_development_card",
        /// Play a knight. The robber's move follows.
        PlayKnight = 5 "play_knight",
        /// Play Road Building. Two free roads follow.
        PlayRoadBuilding = 6 "play_road_building",
        /// Play Year of Plenty.
        PlayYearOfPlenty = 7 "play_year_of_plenty" {
            /// The two cards to take from the bank.
            cards: Cards,
        },
        /// Play Monopoly.
        PlayMonopoly = 8 "play_monopoly" {
            /// What every opponent hands over.
            resource: Resource,
        },
        /// Trade with the bank. One trade at the best rate is listed; several at once, and worse
        /// rates, are accepted too.
        MaritimeTrade = 9 "maritime_trade" {
            /// What goes to the bank.
            give: Cards,
            /// What comes from it.
            get: Cards,
        },
        /// Discard. Single cards are listed; any number up to what is owed is accepted.
        Discard = 10 "discard" {
            /// What goes to the bank.
            cards: Cards,
        },
        /// Move the robber.
        MoveRobber = 11 "move_robber" {
            /// Where it goes.
            hex: Hex,
        },
        /// Steal a random card.
        Steal = 12 "steal" {
            /// From whom.
            victim: Seat,
        },
        /// Agree to the open offer. Its maker then confirms or cancels.
        AcceptTrade = 13 "accept_trade",
        /// Turn down the open offer.
        RejectTrade = 14 "reject_trade",
        /// Answer the open offer with other terms. It is never listed.
        CounterOffer = 15 "counter_offer" {
            /// What the answering seat would give.
            give: Cards,
            /// What it would get.
            get: Cards,
        },
        /// Trade with a seat that has accepted your offer, or on the terms of its counter-offer.
        ConfirmTrade = 16 "confirm_trade" {
            /// With whom.
            partner: Seat,
        },
        /// Close the open offer. Its maker and the seat on turn may.
        CancelTrade = 17 "cancel_trade",
        /// Roll the dice.
        Roll = 18 "roll",
        /// End the turn.
        EndTurn = 19 "end_turn",
        /// Decline something that is optional.
        Pass = 100 "pass",
        /// Take one resource of your choice from the bank.
        TakeResource = 101 "take_resource" {
            /// Which one.
            resource: Resource,
        },
        /// Give one card of your hand to another player.
        Give = 102 "give" {
            /// Who gets it.
            receiver: Seat,
            /// Which card.
            resource: Resource,
        },
        /// Cutters: put your axe on a forest.
        PlaceAxe = 200 "place_axe" {
            /// The forest.
            hex: Hex,
        },
        /// Cutters: put your plow on a pasture.
        PlacePlow = 201 "place_plow" {
            /// The pasture.
            hex: Hex,
        },
        /// Cutters: turn a worn-out hex into desert.
        ExhaustHex = 202 "exhaust_hex" {
            /// The pasture or fields.
            hex: Hex,
        },
        /// Event Cards: choose the road of yours that the earthquake damages.
        DamageRoad = 300 "damage_road" {
            /// Where it lies.
            edge: Edge,
        },
        /// Event Cards: repair a damaged road, paying or in place of a free road.
        RepairRoad = 301 "repair_road" {
            /// Where it lies.
            edge: Edge,
        },
        /// Catan for Two: place a settlement for a neutral color.
        BuildNeutralSettlement = 400 "build_neutral_settlement" {
            /// The color: seat 2 or 3.
            neutral: Seat,
            /// Where it goes.
            corner: Corner,
        },
        /// Catan for Two: place a road for a neutral color.
        BuildNeutralRoad = 401 "build_neutral_road" {
            /// The color: seat 2 or 3.
            neutral: Seat,
            /// Where it goes.
            edge: Edge,
        },
        /// Catan for Two: give up a face-up knight card for two trade tokens.
        DiscardKnight = 402 "discard_knight",
        /// Catan for Two: spend trade tokens to take two random cards and give two back.
        ForceTrade = 403 "force_trade",
        /// Catan for Two: spend trade tokens to send the robber to the desert.
        DismissRobber = 404 "dismiss_robber",
        /// Offer a trade to other players. A seat off turn may offer one to the seat on turn.
        OfferTrade = 9000 "offer_trade" {
            /// What the maker would give.
            give: Cards,
            /// What the maker would get.
            get: Cards,
            /// Who is asked. By default, all who may be.
            partners: Option<Seats>,
        },
        /// Manual chance: what two dice show.
        Dice = 9001 "dice" {
            /// The two faces, the red die first.
            dice: [u8; 2],
        },
        /// Manual chance: which card is drawn or stolen.
        Draw = 9002 "draw" {
            /// The card.
            card: Card,
        },
        /// Manual chance: what a single die shows.
        Die = 9003 "die" {
            /// From 1 to 6.
            face: u8,
        },
        /// Manual chance: which event card is turned up.
        EventCard = 9004 "event_card" {
            /// Its place in the manual's table of the deck, from 1 to 36.
            index: u8,
        },
    }
}

text_form!(Action, "invalid_action");

impl Action {
    /// Whether this is an outcome of chance, which no seat may play.
    ///
    /// ```
    /// # use catan_core::Action;
    /// assert!(Action::Dice { dice: [3, 4] }.is_chance());
    /// ```
    pub const fn is_chance(&self) -> bool {
        self.kind() as u16 > ActionKind::OfferTrade as u16
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        schema::show_message(self, f)
    }
}

/// Where the move generator puts actions.
pub(crate) trait Sink {
    fn add(&mut self, action: Action);
}

impl Sink for Vec<Action> {
    #[inline]
    fn add(&mut self, action: Action) {
        self.push(action);
    }
}

/// Looks for an action in a list without storing the list.
pub(crate) struct Search<F> {
    wanted: F,
    found: bool,
}

impl<F: Fn(Action) -> bool> Search<F> {
    /// Whether `list` offers an action that is `wanted`.
    pub(crate) fn finds(wanted: F, list: impl FnOnce(&mut Self)) -> bool {
        let mut search = Self { wanted, found: false };
        list(&mut search);
        search.found
    }
}

impl<F: Fn(Action) -> bool> Sink for Search<F> {
    #[inline]
    fn add(&mut self, action: Action) {
        self.found |= (self.wanted)(action);
    }
}
