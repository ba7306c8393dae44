//! What a player, or chance, can do.

use core::fmt;

use crate::{
    Boon, Card, Cards, Corner, Edge, EventFace, Freight, HarborKind, Hex, Place, Point, Resource,
    Seat, Seats, ShipNumber, Terrain, Track, Wonder,
    schema::{self, Message, Value},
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
        /// Replace one of your settlements with a city, or place a starting city.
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
        PlayYearOfPlenty = 7 "play_year_of_plenty" | "play_invention" {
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
        /// Give up. Any seat may, at any time, and it is never listed. The seat can no longer win,
        /// the engine makes its moves, and the last seat left wins.
        Resign = 20 "resign",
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
        /// Answer a question with a hex.
        ChooseHex = 103 "choose_hex" {
            /// The choice.
            hex: Hex,
        },
        /// Answer a question with a corner.
        ChooseCorner = 104 "choose_corner" {
            /// The choice.
            corner: Corner,
        },
        /// Answer a question with an edge.
        ChooseEdge = 105 "choose_edge" {
            /// The choice.
            edge: Edge,
        },
        /// Answer a question with another player.
        ChooseOpponent = 106 "choose_opponent" {
            /// The choice.
            opponent: Seat,
        },
        /// Answer a question with a kind of resource or commodity.
        ChooseResource = 107 "choose_resource" {
            /// The choice.
            resource: Resource,
        },
        /// Answer a question with a progress card or a fish token.
        ChooseCard = 108 "choose_card" {
            /// The choice.
            card: Card,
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
        /// With two players: place a settlement for a neutral color.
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
        /// Catan for Two: place a basic knight for a neutral color.
        BuildNeutralKnight = 405 "build_neutral_knight" {
            /// The color: seat 2 or 3.
            neutral: Seat,
            /// Where it goes.
            corner: Corner,
        },
        /// Catan for Two: place a ship for a neutral color.
        BuildNeutralShip = 406 "build_neutral_ship" {
            /// The color: seat 2 or 3.
            neutral: Seat,
            /// Where it goes.
            edge: Edge,
        },
        /// Catan for Two: place a bridge for a neutral color.
        BuildNeutralBridge = 407 "build_neutral_bridge" {
            /// The color: seat 2 or 3.
            neutral: Seat,
            /// Where it goes.
            edge: Edge,
        },
        /// Catan for Two: take one of your knights off the board, for its strength in tokens.
        RetireKnight = 408 "retire_knight" {
            /// Where it stands.
            corner: Corner,
        },
        /// Catan for Two: a forced trade at twice the price, in which commodities move too.
        ForceFullTrade = 409 "force_full_trade",
        /// Catan for Two: spend trade tokens to move a barbarian.
        ShiftBarbarian = 410 "shift_barbarian",
        /// Cities & Knights: build a basic knight, or place the Deserter's.
        BuildKnight = 500 "build_knight" {
            /// Where it goes.
            corner: Corner,
        },
        /// Cities & Knights: activate a knight.
        ActivateKnight = 501 "activate_knight" {
            /// Where it stands.
            corner: Corner,
        },
        /// Cities & Knights: promote a knight, paying or for the Smith.
        PromoteKnight = 502 "promote_knight" {
            /// Where it stands.
            corner: Corner,
        },
        /// Cities & Knights: move a knight, perhaps displacing a weaker one.
        MoveKnight = 503 "move_knight" {
            /// Where it stands.
            corner: Corner,
            /// Where it goes. If that is left out, as in the list, it is asked next.
            to: Option<Corner>,
        },
        /// Cities & Knights: chase the robber with a knight beside it.
        ChaseRobber = 504 "chase_robber" {
            /// Where the knight stands.
            corner: Corner,
        },
        /// Cities & Knights: chase the pirate with a knight beside it.
        ChasePirate = 505 "chase_pirate" {
            /// Where the knight stands.
            corner: Corner,
        },
        /// Cities & Knights: chase a barbarian off an edge with a knight at its end.
        ChaseBarbarian = 506 "chase_barbarian" {
            /// Where the knight stands.
            corner: Corner,
        },
        /// Cities & Knights: build a city wall, paying or for the Engineer.
        BuildWall = 507 "build_wall" {
            /// Where the city stands.
            corner: Corner,
        },
        /// Cities & Knights: buy the next level of a track.
        Improve = 508 "improve" {
            /// Which one.
            track: Track,
        },
        /// Cities & Knights: play a progress card other than Crane and Medicine. Its targets are
        /// asked next.
        PlayProgressCard = 509 "play_progress_card" {
            /// The card.
            card: Card,
        },
        /// Cities & Knights: buy the next level of a track for one commodity less.
        PlayCrane = 510 "play_crane" {
            /// Which one.
            track: Track,
        },
        /// Cities & Knights: upgrade a settlement for 2 ore and 1 grain.
        PlayMedicine = 511 "play_medicine" {
            /// Where it stands.
            corner: Corner,
        },
        /// Cities & Knights: make a Commercial Harbor's offer to one opponent.
        UseCommercialHarbor = 512 "use_commercial_harbor" {
            /// Who must give a commodity for it.
            partner: Seat,
            /// The card put up, face down.
            resource: Resource,
        },
        /// Cities & Knights: choose a deck of progress cards.
        ChooseTrack = 513 "choose_track" {
            /// Its track.
            track: Track,
        },
        /// Cities & Knights: choose the piece that stands in for the Deserter's knight.
        ChooseStrength = 514 "choose_strength" {
            /// 1 or 2, and in the 6th edition also 3.
            strength: u8,
        },
        /// Cities & Knights: set the dice for the Alchemist.
        SetDice = 515 "set_dice" {
            /// The two faces, the red die first.
            dice: [u8; 2],
        },
        /// Cities & Knights with Rivers: pay 5 gold to keep a city from the barbarians.
        PayRansom = 516 "pay_ransom",
        /// Seafarers: build a ship, or place a free one.
        BuildShip = 600 "build_ship" {
            /// Where it goes.
            edge: Edge,
        },
        /// Seafarers: move a ship.
        MoveShip = 601 "move_ship" {
            /// Where it lies.
            edge: Edge,
            /// Where it goes. If that is left out, as in the list, it is asked next.
            to: Option<Edge>,
        },
        /// Move the pirate to a sea hex, in place of the robber's move.
        MovePirate = 602 "move_pirate" {
            /// Where it goes.
            hex: Hex,
        },
        /// Seafarers: move the pirate to the frame, where it blocks nothing.
        MovePirateToFrame = 603 "move_pirate_to_frame",
        /// Seafarers: place a harbor that you hold.
        PlaceHarbor = 604 "place_harbor" | "place_port" {
            /// The coastal edge.
            edge: Edge,
            /// Which harbor.
            harbor: HarborKind,
        },
        /// Cloth for Catan: take a village's cloth from the pirate's victim, in place of a card.
        TakeCloth = 605 "take_cloth",
        /// The Pirate Islands: attack your fortress, which ends the turn.
        AttackFortress = 606 "attack_fortress",
        /// The Wonders: claim a wonder.
        ClaimWonder = 607 "claim_wonder" {
            /// Which one.
            wonder: Wonder,
        },
        /// The Wonders: build the next level of your wonder.
        BuildWonder = 608 "build_wonder",
        /// Pay the bank 2 gold for a resource.
        BuyResource = 700 "buy_resource" {
            /// What is bought.
            resource: Resource,
        },
        /// Give the bank 4 cards of one kind for 1 gold, or 3 with a generic harbor.
        /// In the 6th edition a special harbor takes 2 of its resource.
        BuyGold = 701 "buy_gold" {
            /// What is given.
            resource: Resource,
        },
        /// Pay 1 grain, so that the wagon, or the next castle knight to move, goes further.
        PayGrain = 702 "pay_grain" | "pay_wheat",
        /// Fishermen: buy something with fish. Tokens of one fish make up the rest of the price.
        SpendFish = 800 "spend_fish" {
            /// What is bought.
            boon: Boon,
            /// How many tokens of two fish are spent.
            twos: u8,
            /// How many of three.
            threes: u8,
        },
        /// Fishermen: pass the old boot on.
        GiveBoot = 801 "give_boot" {
            /// Who gets it.
            receiver: Seat,
        },
        /// Rivers: build a bridge.
        BuildBridge = 900 "build_bridge" {
            /// The site.
            edge: Edge,
        },
        /// Caravans: place the camel, or name a placement in a vote.
        PlaceCamel = 1000 "place_camel" {
            /// Where it lies.
            edge: Edge,
            /// Which end its head is at: every edge has an `N` corner and an `S` corner.
            head: Point,
        },
        /// Barbarian Attack: move a knight.
        MoveCastleKnight = 1100 "move_castle_knight" {
            /// Where it stands.
            edge: Edge,
            /// Where it goes. If that is left out, as in the list, it is asked next.
            to: Option<Edge>,
        },
        /// Barbarian Attack with Cities & Knights: build a knight at the castle.
        BuildCastleKnight = 1101 "build_castle_knight" {
            /// Where it goes.
            edge: Edge,
        },
        /// Barbarian Attack with Cities & Knights: activate a knight.
        ActivateCastleKnight = 1102 "activate_castle_knight" {
            /// Where it stands.
            edge: Edge,
        },
        /// Barbarian Attack with Cities & Knights: promote a knight, paying or for the Smith.
        PromoteCastleKnight = 1103 "promote_castle_knight" {
            /// Where it stands.
            edge: Edge,
        },
        /// Traders & Barbarians: buy the next level of your wagon.
        UpgradeWagon = 1200 "upgrade_wagon",
        /// Traders & Barbarians: take one step of a journey.
        MoveWagon = 1201 "move_wagon" {
            /// The edge to cross.
            edge: Edge,
        },
        /// Traders & Barbarians: try to drive off a barbarian next to your wagon.
        DriveOff = 1202 "drive_off" {
            /// Where it stands.
            edge: Edge,
        },
        /// Traders & Barbarians: play Swift Journey, for a second journey.
        PlaySwiftJourney = 1203 "play_swift_journey",

        /// Explorers & Pirates: upgrade a settlement on the coast, or place a starting one.
        BuildHarborSettlement = 1300 "build_harbor_settlement" {
            /// Where it goes.
            corner: Corner,
        },
        /// Explorers & Pirates: build a ship, or place the starting one.
        LaunchShip = 1301 "launch_ship" {
            /// The first in the supply, or the one that is built again.
            ship: ShipNumber,
            /// Where it goes.
            edge: Edge,
        },
        /// Explorers & Pirates: pay for a ship while all three are on the board. Which one is
        /// taken off, and where it starts again, is asked next.
        RebuildShip = 1302 "rebuild_ship",
        /// Explorers & Pirates: build a settler in the basin of a harbor settlement.
        BuildSettler = 1303 "build_settler" {
            /// Where the harbor settlement stands.
            corner: Corner,
        },
        /// Explorers & Pirates: build a settler on a ship at one of your harbor settlements.
        BuildSettlerAboard = 1304 "build_settler_aboard" {
            /// Which ship.
            ship: ShipNumber,
        },
        /// Explorers & Pirates: build a crew in the basin of a harbor settlement.
        BuildCrew = 1305 "build_crew" {
            /// Where the harbor settlement stands.
            corner: Corner,
        },
        /// Explorers & Pirates: build a crew on a ship at one of your harbor settlements.
        BuildCrewAboard = 1306 "build_crew_aboard" {
            /// Which ship.
            ship: ShipNumber,
        },
        /// Explorers & Pirates: give the bank one card for 1 gold.
        UseFastGold = 1307 "use_fast_gold" {
            /// What is given.
            resource: Resource,
        },
        /// Explorers & Pirates: throw away a piece in a basin. It is listed only while that makes
        /// room or refills an empty supply, and accepted at other times too.
        ThrowFromBasin = 1308 "throw_from_basin" {
            /// Where the harbor settlement stands.
            corner: Corner,
            /// A settler, a fish haul, one crew or one sack.
            freight: Freight,
        },
        /// Explorers & Pirates: the same for a piece on a ship.
        ThrowOverboard = 1309 "throw_overboard" {
            /// Which ship.
            ship: ShipNumber,
            /// A settler, a fish haul, one crew or one sack.
            freight: Freight,
        },
        /// Explorers & Pirates: take one step with a ship, or pass over full routes.
        Sail = 1310 "sail" {
            /// Which ship.
            ship: ShipNumber,
            /// Where it stops.
            edge: Edge,
        },
        /// Explorers & Pirates: pay 1 wool, so that a ship has 2 more points.
        PayWool = 1311 "pay_wool" {
            /// Which ship.
            ship: ShipNumber,
        },
        /// Explorers & Pirates: move pieces between a ship and the basin that it touches.
        TransferFreight = 1312 "transfer_freight" {
            /// Which ship.
            ship: ShipNumber,
            /// What the ship carries afterward. The basin has the rest.
            freight: Freight,
        },
        /// Explorers & Pirates: give up a ship and its settler for a settlement.
        LandSettler = 1313 "land_settler" {
            /// Which ship.
            ship: ShipNumber,
            /// The end of the ship at which it goes.
            corner: Corner,
        },
        /// Explorers & Pirates: put a crew on a lair, or on a farm in return for a sack.
        LandCrew = 1314 "land_crew" {
            /// Which ship.
            ship: ShipNumber,
            /// The lair or the farm.
            hex: Hex,
        },
        /// Explorers & Pirates: load a fish haul, or a crew from a captured lair.
        PickUp = 1315 "pick_up" {
            /// Which ship.
            ship: ShipNumber,
            /// Where it lies.
            hex: Hex,
        },
        /// Explorers & Pirates: hand the Council a fish haul or one sack.
        Deliver = 1316 "deliver" {
            /// Which ship.
            ship: ShipNumber,
        },
        /// Explorers & Pirates: roll to chase an opponent's pirate ship.
        ChasePirateShip = 1317 "chase_pirate_ship" {
            /// Which ship.
            ship: ShipNumber,
        },
        /// Explorers & Pirates: roll for the shoal that gets a fish haul.
        RollForFish = 1318 "roll_for_fish",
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
        /// Manual chance: what the event die shows.
        EventDie = 9005 "event_die" {
            /// The face.
            face: EventFace,
        },
        /// Manual chance: what lies under the fog.
        DrawTerrain = 9006 "draw_terrain" {
            /// The terrain.
            terrain: Terrain,
        },
        /// Manual chance: the number of a discovered hex or of a lair, or a shoal's face of the die.
        DrawNumber = 9007 "draw_number" {
            /// From 2 to 12, or for a shoal from 1 to 6.
            number: u8,
        },
        /// Manual chance: which harbor is turned up.
        DrawHarbor = 9008 "draw_harbor" | "draw_port" {
            /// Its kind.
            harbor: HarborKind,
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
        self.kind().is_chance()
    }

    /// The hex, corner or edge at which a client highlights it. For a move, that is where the
    /// piece is.
    ///
    /// ```
    /// # use catan_core::*;
    /// let hex = Hex::new(1, 0);
    /// assert_eq!(Action::MoveRobber { hex }.place(), Some(hex.into()));
    /// assert_eq!(Action::Roll.place(), None);
    /// ```
    pub fn place(&self) -> Option<Place> {
        self.values().iter().find_map(|&value| match value {
            Value::Hex(hex) => Some(hex.into()),
            Value::Corner(corner) => Some(corner.into()),
            Value::Edge(edge) => Some(edge.into()),
            _ => None,
        })
    }

    /// The two listed steps that a move with its destination stands for.
    #[inline]
    pub(crate) fn steps(&self) -> Option<[Self; 2]> {
        use Action::*;
        Some(match *self {
            MoveKnight { corner, to: Some(to) } => {
                [MoveKnight { corner, to: None }, ChooseCorner { corner: to }]
            }
            MoveShip { edge, to: Some(to) } => {
                [MoveShip { edge, to: None }, ChooseEdge { edge: to }]
            }
            MoveCastleKnight { edge, to: Some(to) } => {
                [MoveCastleKnight { edge, to: None }, ChooseEdge { edge: to }]
            }
            _ => return None,
        })
    }
}

impl ActionKind {
    pub(crate) const fn is_chance(self) -> bool {
        use ActionKind::*;
        matches!(
            self,
            Dice | Draw | Die | EventCard | EventDie | DrawTerrain | DrawNumber | DrawHarbor
        )
    }

    /// Whether several modules declare it. None of them lists it as a move of the turn.
    pub(crate) const fn is_shared_by_modules(self) -> bool {
        use ActionKind::*;
        matches!(
            self,
            BuyDevelopmentCard
                | Pass
                | TakeResource
                | Give
                | ChooseHex
                | ChooseCorner
                | ChooseEdge
                | ChooseOpponent
                | ChooseResource
                | ChooseCard
                | PayGrain
        )
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        schema::show_message(self, f)
    }
}
