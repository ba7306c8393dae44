//! What a game is waiting for.

use crate::{
    Corner, Edge, Error, Hex, Piece, Seat, Seats, Terrain, Track,
    wire::{Fields, Json, Object, Wire, kinds, serde_via_wire},
};

// The first line of each doc comment is the English template, and is written to follow "seat 0 must".
kinds! {
    /// The variants of [`Question`], without their fields.
    ///
    /// ```
    /// assert_eq!(catan_core::QuestionKind::Discard.name(), "discard");
    /// ```
    pub enum QuestionKind;

    /// What a seat, or chance, is asked to do. Its `Display` form is a prompt.
    ///
    /// ```
    /// # use catan_core::*;
    /// let question = Game::new(Config::new(4))?.decision().unwrap().question;
    /// assert_eq!(question.kind(), QuestionKind::PlaceSettlement);
    /// assert_eq!(question.to_string(), "place a settlement");
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Question as "question", growing = all(), {
        /// Roll the dice.
        /// A development card may come first.
        Roll = 1 "roll",
        /// Build, trade or end the turn.
        Main = 2 "main",
        /// Answer the offer.
        AnswerOffer = 3 "answer_offer",
        /// Confirm or cancel the offer.
        CloseOffer = 4 "close_offer",
        /// Place a settlement.
        PlaceSettlement = 5 "place_settlement" {
            /// Whether it brings the starting cards.
            yields: bool,
        },
        /// Place a road (or ship) at the new settlement.
        PlaceRoad = 6 "place_road" {
            /// Where the settlement stands.
            corner: Corner,
        },
        /// Discard cards.
        Discard = 7 "discard",
        /// Move the robber (or pirate).
        MoveRobber = 8 "move_robber",
        /// Choose whom to rob.
        Steal = 9 "steal" {
            /// Who may be chosen.
            victims: Seats,
        },
        /// Place a free road (or ship).
        FreeRoad = 10 "free_road",
        /// Give the roll of the dice.
        /// This and the two that follow are asked of chance.
        Dice = 11 "dice",
        /// Give the stolen card.
        StolenCard = 12 "stolen_card" {
            /// Who takes it.
            thief: Seat,
            /// Who loses it.
            victim: Seat,
        },
        /// Give the development card that is drawn.
        DevelopmentCard = 13 "development_card",
        /// Place a city.
        /// It brings the starting cards, as a settlement would.
        PlaceCity = 14 "place_city",
        /// Take a resource from the bank.
        TakeResource = 100 "take_resource",
        /// Choose a desert for the robber.
        ChooseDesert = 101 "choose_desert",
        /// Rob any one player or pass.
        MaySteal = 102 "may_steal",
        /// Give the roll of the ecology die.
        /// It is asked of chance.
        EcologyDie = 200 "ecology_die",
        /// Choose the hex that turns to desert.
        ExhaustHex = 201 "exhaust_hex",
        /// Give the event card that is turned up.
        /// It is asked of chance.
        EventCard = 300 "event_card",
        /// Choose a card for the next player.
        GiveToNeighbor = 301 "give_to_neighbor",
        /// Give a card to a player with fewer points.
        GiveAssistance = 302 "give_assistance",
        /// Choose a road to damage.
        DamageRoad = 303 "damage_road",
        /// Give the roll of the red die.
        /// It is asked of chance, with Cities & Knights in the 6th edition.
        RedDie = 304 "red_die" {
            /// The track that the event die shows.
            track: Track,
        },
        /// Place a neutral color's first settlement.
        PlaceNeutral = 400 "place_neutral",
        /// Build a settlement for a neutral color.
        NeutralSettlement = 401 "neutral_settlement",
        /// Build a road for a neutral color.
        NeutralRoad = 402 "neutral_road",
        /// Give a card back.
        GiveBack = 403 "give_back",
        /// Build a knight for a neutral color.
        NeutralKnight = 404 "neutral_knight",
        /// Choose a neutral knight to promote.
        NeutralPromotion = 405 "neutral_promotion",
        /// Build a road or a ship for a neutral color.
        NeutralRoute = 406 "neutral_route",
        /// Build a bridge for a neutral color.
        NeutralBridge = 407 "neutral_bridge",
        /// Give the resource that the forced trade takes.
        /// It is asked of chance.
        ForcedResource = 408 "forced_resource",
        /// Give a resource back.
        GiveResourceBack = 409 "give_resource_back",
        /// Give the roll of the event die.
        /// This and the next are asked of chance.
        EventDie = 500 "event_die",
        /// Give the progress card that is drawn.
        ProgressCard = 501 "progress_card" {
            /// Who draws.
            seat: Seat,
            /// From which deck.
            track: Track,
        },
        /// Discard a progress card.
        DiscardProgressCard = 502 "discard_progress_card",
        /// Choose a deck of progress cards.
        ChooseDeck = 503 "choose_deck",
        /// Choose a knight to fight the barbarians or pass.
        SendKnight = 504 "send_knight",
        /// Choose the city that is pillaged.
        LoseCity = 505 "lose_city",
        /// Take a resource for the Aqueduct or pass.
        Aqueduct = 506 "aqueduct",
        /// Choose a city for the metropolis.
        PlaceMetropolis = 507 "place_metropolis" {
            /// Which metropolis.
            track: Track,
        },
        /// Choose where the knight goes.
        MoveKnight = 508 "move_knight" {
            /// Where it stands.
            corner: Corner,
        },
        /// Choose where the displaced knight goes.
        Retreat = 509 "retreat" {
            /// Whose it is. The player on turn answers for a neutral color.
            owner: Seat,
            /// The corner that it has lost.
            corner: Corner,
            /// Its level, as a piece.
            level: u8,
        },
        /// Move the chased robber.
        ChaseRobber = 510 "chase_robber",
        /// Set the dice.
        Alchemist = 511 "alchemist",
        /// Build the free wall.
        Engineer = 512 "engineer",
        /// Choose a hex whose number is swapped.
        Inventor = 513 "inventor" {
            /// The other hex, once it is chosen.
            first: Option<Hex>,
        },
        /// Promote a knight for free.
        Smith = 514 "smith" {
            /// Whether one has been, so that the player may pass.
            second: bool,
        },
        /// Choose a commodity for the Commercial Harbor.
        /// A player who has none passes.
        CommercialHarbor = 515 "commercial_harbor",
        /// Choose the Master Merchant's victim.
        MasterMerchant = 516 "master_merchant",
        /// Choose a card to take from the hand that is shown.
        TakeCard = 517 "take_card" {
            /// Whose it is.
            victim: Seat,
        },
        /// Choose a hex for the merchant.
        Merchant = 518 "merchant",
        /// Choose the kind that trades at 2:1.
        MerchantFleet = 519 "merchant_fleet",
        /// Choose the resource that opponents hand over.
        ResourceMonopoly = 520 "resource_monopoly",
        /// Choose the commodity that opponents hand over.
        TradeMonopoly = 521 "trade_monopoly",
        /// Move the robber for the Bishop.
        Bishop = 522 "bishop",
        /// Choose the opponent who loses a knight.
        Deserter = 523 "deserter",
        /// Choose the knight that deserts.
        LoseKnight = 524 "lose_knight",
        /// Choose the strength of the new knight.
        DeserterStrength = 525 "deserter_strength" {
            /// Whether it is active.
            active: bool,
            /// In the 6th edition: the strength of the knight that has left, which is the most.
            strongest: Option<u8>,
        },
        /// Place the new knight or pass.
        PlaceDeserter = 526 "place_deserter" {
            /// Its level, as a piece.
            level: u8,
        },
        /// Choose the open road that is removed.
        Diplomat = 527 "diplomat",
        /// Place the removed piece again or pass.
        Rebuild = 528 "rebuild" {
            /// A road or a ship.
            piece: Piece,
            /// Where it lay.
            edge: Edge,
        },
        /// Choose the knight that must retreat.
        Intrigue = 529 "intrigue",
        /// Choose the Spy's victim.
        Spy = 530 "spy",
        /// Choose a progress card to take or pass.
        TakeProgressCard = 531 "take_progress_card" {
            /// Whose cards are shown.
            victim: Seat,
        },
        /// Give a card for the Wedding.
        Wedding = 532 "wedding",
        /// Choose where the ship goes.
        MoveShip = 600 "move_ship" {
            /// Where it lies.
            edge: Edge,
        },
        /// Move the chased pirate.
        ChasePirate = 601 "chase_pirate",
        /// Give the terrain under the fog.
        /// It is asked of chance.
        FogTerrain = 602 "fog_terrain" {
            /// The hex.
            hex: Hex,
            /// Who discovers it.
            owner: Seat,
        },
        /// Give the number of the discovered hex.
        /// It is asked of chance.
        FogNumber = 603 "fog_number" {
            /// The hex.
            hex: Hex,
            /// Who discovers it.
            owner: Seat,
            /// What it is.
            terrain: Terrain,
        },
        /// Give the harbor that is turned up.
        /// It is asked of chance.
        NextHarbor = 604 "next_harbor" {
            /// Who places it.
            seat: Seat,
        },
        /// Place a harbor.
        PlaceHarbor = 605 "place_harbor",
        /// Choose whom the pirate robs.
        Plunder = 606 "plunder",
        /// Steal a card or take a cloth.
        CardOrCloth = 607 "card_or_cloth" {
            /// From whom.
            victim: Seat,
        },
        /// Give the card that is lost to the fleet.
        /// It is asked of chance.
        LostCard = 608 "lost_card" {
            /// Who loses it.
            victim: Seat,
        },
        /// Give the roll of the die at the fortress.
        /// It is asked of chance.
        FortressDie = 609 "fortress_die",
        /// Give the fish token that is drawn.
        /// It is asked of chance.
        FishToken = 800 "fish_token" {
            /// Who draws.
            seat: Seat,
        },
        /// Choose a fish token to swap or pass.
        SwapFish = 801 "swap_fish",
        /// Place a free bridge.
        FreeBridge = 900 "free_bridge",
        /// Choose one more card to bid or pass.
        Bid = 1000 "bid",
        /// Name a placement for the camel.
        NameCamel = 1001 "name_camel",
        /// Place the camel.
        PlaceCamel = 1002 "place_camel" {
            /// With Catan for Two: the head of this vote's first camel, which it may not follow.
            apart: Option<Corner>,
            /// With Catan for Two: whether the same player then places a second.
            again: bool,
        },
        /// Give a roll for the landing.
        /// It is asked of chance.
        LandingRoll = 1100 "landing_roll" {
            /// The first number of this landing, once it is rolled.
            first: Option<u8>,
            /// The second.
            second: Option<u8>,
        },
        /// Give the Barbarian Attack card that is drawn.
        /// It is asked of chance.
        BattleCard = 1101 "battle_card",
        /// Choose an edge for the new knight.
        PlaceCastleKnight = 1102 "place_castle_knight" {
            /// Whose it is.
            owner: Seat,
            /// Whether any edge will do, or only a castle's.
            anywhere: bool,
        },
        /// Choose a hex that loses a barbarian.
        Treason = 1103 "treason" {
            /// How many barbarians move in all.
            moves: u8,
            /// How many more hexes are to lose one, this one included.
            left: u8,
        },
        /// Choose a hex that gains a barbarian.
        LandBarbarian = 1104 "land_barbarian",
        /// Choose a hex from which to take a prisoner.
        TakePrisoner = 1105 "take_prisoner",
        /// Move a knight or pass.
        March = 1106 "march",
        /// Choose where the castle knight goes.
        MoveCastleKnight = 1107 "move_castle_knight" {
            /// Where it stands.
            edge: Edge,
        },
        /// Give the roll of a die for the prisoners.
        /// It is asked of chance.
        RollOff = 1108 "roll_off" {
            /// Who rolls.
            seat: Seat,
        },
        /// Give the roll of the die for the knights' losses.
        /// It is asked of chance.
        LossDie = 1109 "loss_die" {
            /// Where the battle was.
            hex: Hex,
        },
        /// Choose where the displaced knight goes.
        CastleRetreat = 1110 "castle_retreat" {
            /// Where it stood.
            edge: Edge,
            /// From 1 to 3.
            strength: u8,
        },
        /// Give the roll for the landing after an improvement.
        /// It is asked of chance.
        ImprovementLanding = 1111 "improvement_landing",
        /// Choose the hex at which the Bishop robs.
        BishopHex = 1112 "bishop_hex",
        /// Choose an edge for the new barbarian.
        PostBarbarian = 1113 "post_barbarian" {
            /// The hex to which it has come.
            hex: Hex,
        },
        /// Choose the barbarian that leaves by its edge, or pass for one that has none.
        RemoveBarbarian = 1114 "remove_barbarian" {
            /// The hex that it leaves.
            hex: Hex,
        },
        /// Choose the strength of the new knight.
        CastleDeserter = 1115 "castle_deserter" {
            /// Where the knight that has deserted stood.
            edge: Edge,
            /// Its strength.
            strength: u8,
            /// Whether it was active.
            active: bool,
        },
        /// Move the wagon or pass.
        Journey = 1200 "journey",
        /// Play Swift Journey or pass.
        SwiftJourney = 1201 "swift_journey",
        /// Give the cargo that is drawn.
        /// It is asked of chance.
        Cargo = 1202 "cargo",
        /// Give the roll of the die against the barbarian.
        /// It is asked of chance.
        DriveOffDie = 1203 "drive_off_die" {
            /// Where it stands.
            edge: Edge,
        },
        /// Choose the barbarian that moves.
        PickBarbarian = 1204 "pick_barbarian" {
            /// The corner of the knight that chases it, if one does.
            near: Option<Corner>,
            /// Whether a theft follows. If not, it must go to an edge with no road.
            steals: bool,
        },
        /// Choose where the barbarian goes.
        PlaceBarbarian = 1205 "place_barbarian" {
            /// Where it stands.
            edge: Edge,
            /// Whether the owner of a road there is robbed.
            steals: bool,
            /// Whether it must go to an edge with no road.
            off_road: bool,
        },

        /// Place a harbor settlement.
        PlaceHarborSettlement = 1300 "place_harbor_settlement",
        /// Place a harbor settlement for a neutral color.
        NeutralHarborSettlement = 1301 "neutral_harbor_settlement",
        /// Place a settlement.
        /// It brings the starting cards, and its road comes in a later round.
        PlaceHomeSettlement = 1302 "place_home_settlement",
        /// Place a road at the settlement.
        PlaceHomeRoad = 1303 "place_home_road",
        /// Place a ship at the harbor settlement.
        PlaceShip = 1304 "place_ship",
        /// Move the ships or pass.
        Voyage = 1305 "voyage",
        /// Place the pirate ship.
        PlacePirateShip = 1306 "place_pirate_ship",
        /// Give the roll of the die for the chase.
        /// It is asked of chance.
        ChaseDie = 1307 "chase_die",
        /// Give the roll of the die for the fish.
        /// It is asked of chance.
        FishDie = 1308 "fish_die",
        /// Give the roll of a die at the captured lair.
        /// It is asked of chance.
        HeroDie = 1309 "hero_die" {
            /// Who rolls.
            seat: Seat,
        },
        /// Give the number of the captured lair.
        /// It is asked of chance.
        LairNumber = 1310 "lair_number" {
            /// The gold field.
            hex: Hex,
        },
        /// Choose the ship that is built again, and its place.
        RebuildShip = 1311 "rebuild_ship",
    }
}

impl Question {
    /// Whether the seats' answers do not bear on each other, and so are taken in any order.
    pub(crate) fn takes_any_order(self) -> bool {
        matches!(self, Self::Discard | Self::GiveToNeighbor)
    }

    /// Whether this node of chance gives the number that produces.
    pub(crate) fn is_production(self) -> bool {
        matches!(self, Self::Dice | Self::EventCard)
    }
}

/// What a game wants next, and from whom. Its `Display` form is the prompt, with the count.
///
/// ```
/// # use catan_core::*;
/// let decision = Game::new(Config::new(4))?.decision().unwrap();
/// assert_eq!((decision.seat, decision.count), (Some(Seat::new(0)), 1));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Decision {
    /// Who must answer, or `None` for chance.
    pub seat: Option<Seat>,
    /// What is asked.
    pub question: Question,
    /// How many are still owed: cards to discard, say, or free roads. Otherwise 1.
    pub count: u8,
}

impl Wire for Decision {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            let (seat, question) = (fields.optional("seat")?, fields.required("question")?);
            Ok(Self { seat, question, count: fields.required("count")? })
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object
            .put("seat", self.seat)
            .put("question", self.question)
            .put("count", self.count)
            .finish()
    }
}

serde_via_wire!(Question, Decision);
