//! What happened.

mod list;
mod secrecy;

pub use list::Events;

use crate::{
    Award, Boon, Card, Cards, Corner, Counter, Edge, EventFace, HarborKind, Hex, Incident, Part,
    Piece, Place, Point, Resource, Seat, Seats, Terrain, Track, Wonder,
    wire::{kinds, text_form},
};

kinds! {
    /// The variants of [`Event`], without their fields.
    ///
    /// ```
    /// assert_eq!(catan_core::EventKind::Rolled.name(), "rolled");
    /// ```
    pub enum EventKind;

    /// One thing that happened. A client can keep a whole display from the events alone. They
    /// come unredacted: pass each through [`seen_by`](Self::seen_by) before a player sees it.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner).chance(Chance::Manual))?;
    /// game.apply(Action::Roll)?;
    /// let events = game.apply(Action::Dice { dice: [4, 4] })?;
    /// assert!(matches!(events[0], Event::Rolled { dice: [4, 4], .. }));
    /// assert_eq!(events[1].to_string(), "seat 0 collects 1 lumber");
    /// assert_eq!(events[1].to_json(), r#"{"type":"produced","seat":0,"cards":{"lumber":1}}"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub enum Event as "event", growing = all(), {
        /// A turn began, or a seat's place in the set-up came.
        TurnStarted = 1 "turn_started" {
            /// Whose it is.
            seat: Seat,
            /// With 5 or 6 players: which lesser part of a turn, if it is not a whole one.
            part: Option<Part>,
        },
        /// The dice were rolled for production.
        Rolled = 2 "rolled" {
            /// Who rolled.
            seat: Seat,
            /// The two faces, the red die first.
            dice: [u8; 2],
        },
        /// A roll does not count, and the dice are rolled again.
        Rerolled = 3 "rerolled" {
            /// Who rolled.
            seat: Seat,
            /// The roll that does not count.
            dice: [u8; 2],
        },
        /// A roll paid a seat, from the bank.
        Produced = 4 "produced" {
            /// Who was paid.
            seat: Seat,
            /// What was paid.
            cards: Cards,
        },
        /// The bank could not pay all that a roll owed.
        BankShort = 5 "bank_short" {
            /// What it lacked.
            resource: Resource,
        },
        /// A seat paid the bank for something.
        Paid = 6 "paid" {
            /// Who paid.
            seat: Seat,
            /// The price.
            cards: Cards,
        },
        /// A seat took cards from the bank, other than by a roll or a trade.
        Received = 7 "received" {
            /// Who took them.
            seat: Seat,
            /// The cards.
            cards: Cards,
        },
        /// A piece went on the board. A city replaces the settlement in its place.
        Built = 8 "built" {
            /// Its owner.
            seat: Seat,
            /// What it is.
            piece: Piece,
            /// Where it is.
            place: Place,
        },
        /// A seat has too many cards.
        MustDiscard = 9 "must_discard" {
            /// Who has.
            seat: Seat,
            /// How many must go.
            count: u8,
        },
        /// A seat discarded to the bank.
        Discarded = 10 "discarded" {
            /// Who discarded.
            seat: Seat,
            /// The cards.
            cards: Cards,
        },
        /// The robber moved.
        RobberMoved = 11 "robber_moved" {
            /// Who was on turn.
            seat: Seat,
            /// Where it went, unless it left the board.
            hex: Option<Hex>,
        },
        /// One card was stolen.
        Stole = 12 "stole" {
            /// The thief.
            seat: Seat,
            /// Who lost it.
            victim: Seat,
            /// What it was. Only those two see it.
            resource: Option<Resource>,
        },
        /// A seat drew a development card.
        Drew = 13 "drew" {
            /// Who drew.
            seat: Seat,
            /// What it was. Only that seat sees it.
            card: Option<Card>,
        },
        /// A seat played a development card.
        Played = 14 "played" {
            /// Who played.
            seat: Seat,
            /// The card.
            card: Card,
        },
        /// A Monopoly reached one opponent.
        Monopolized = 15 "monopolized" {
            /// Who played it.
            seat: Seat,
            /// The opponent.
            victim: Seat,
            /// What was named.
            resource: Resource,
            /// How many were handed over, perhaps none.
            count: u8,
        },
        /// A seat traded with the bank.
        MaritimeTraded = 16 "maritime_traded" {
            /// Who traded.
            seat: Seat,
            /// What it gave.
            give: Cards,
            /// What it got.
            get: Cards,
        },
        /// An offer opened.
        TradeOffered = 17 "trade_offered" {
            /// Its maker.
            seat: Seat,
            /// What the maker would give.
            give: Cards,
            /// What the maker would get.
            get: Cards,
            /// Who is asked.
            partners: Seats,
        },
        /// A seat agreed to the open offer.
        TradeAccepted = 18 "trade_accepted" {
            /// Who agreed.
            seat: Seat,
        },
        /// A seat turned the open offer down.
        TradeRejected = 19 "trade_rejected" {
            /// Who did.
            seat: Seat,
        },
        /// A seat answered the open offer with other terms.
        TradeCountered = 20 "trade_countered" {
            /// Who answered.
            seat: Seat,
            /// What it would give.
            give: Cards,
            /// What it would get.
            get: Cards,
        },
        /// The offer closed with a trade.
        Traded = 21 "traded" {
            /// The offer's maker.
            seat: Seat,
            /// The other side.
            partner: Seat,
            /// What the maker gave.
            give: Cards,
            /// What the maker got.
            get: Cards,
        },
        /// The offer closed with no trade.
        TradeCanceled = 22 "trade_canceled" {
            /// The offer's maker.
            seat: Seat,
        },
        /// A seat's longest road has a new length.
        RoadLengthChanged = 23 "road_length_changed" {
            /// Whose it is.
            seat: Seat,
            /// The new length.
            length: u8,
        },
        /// An award changed hands.
        AwardChanged = 24 "award_changed" {
            /// Which one.
            award: Award,
            /// Who holds it now, if anyone does.
            seat: Option<Seat>,
        },
        /// A seat's public points changed.
        PointsChanged = 25 "points_changed" {
            /// Whose they are.
            seat: Seat,
            /// The new total, without hidden cards.
            points: i32,
        },
        /// At the end, a seat showed its victory point cards.
        Revealed = 26 "revealed" {
            /// Whose they are.
            seat: Seat,
            /// How many.
            count: u8,
        },
        /// The game ended.
        GameOver = 27 "game_over" {
            /// The winner, unless it is a stalemate.
            winner: Option<Seat>,
        },
        /// A seat resigned.
        Resigned = 28 "resigned" {
            /// Who did.
            seat: Seat,
        },
        /// A seat gave another one card.
        Gave = 100 "gave" {
            /// The giver.
            seat: Seat,
            /// Who got it.
            receiver: Seat,
            /// What it was. Only those two see it.
            resource: Option<Resource>,
        },
        /// A piece left the board.
        Removed = 101 "removed" {
            /// Its owner.
            seat: Seat,
            /// What it is.
            piece: Piece,
            /// Where it was.
            place: Place,
        },
        /// A hex has a new terrain or number.
        TileChanged = 102 "tile_changed" {
            /// Which hex.
            hex: Hex,
            /// Its terrain now.
            terrain: Terrain,
            /// Its number now.
            number: Option<u8>,
        },
        /// A module's counter changed in a way that no other event tells.
        CounterChanged = 103 "counter_changed" {
            /// Whose it is, unless it is the game's.
            seat: Option<Seat>,
            /// Which one.
            counter: Counter,
            /// Its value now.
            value: i32,
        },
        /// A piece moved, came onto the board without being built, or left it.
        Moved = 104 "moved" {
            /// Its owner, if it has one.
            seat: Option<Seat>,
            /// What it is.
            piece: Piece,
            /// Where it was, unless it was off the board. It then arrives with level 0.
            place: Option<Place>,
            /// Where it is now, unless it is off the board.
            to: Option<Place>,
        },
        /// A piece has a new level: see [`Piece`] for what that means.
        LevelChanged = 105 "level_changed" {
            /// Its owner, if it has one.
            seat: Option<Seat>,
            /// What it is.
            piece: Piece,
            /// Where it is.
            place: Place,
            /// The level now.
            level: u8,
        },
        /// A seat drew a card or a token that is shown at once.
        DrewFaceUp = 106 "drew_face_up" {
            /// Who drew.
            seat: Seat,
            /// What it was.
            card: Card,
        },
        /// One die was rolled: at a fortress, in a battle, or against a barbarian.
        DieRolled = 107 "die_rolled" {
            /// Who rolled.
            seat: Seat,
            /// What it shows.
            face: u8,
        },
        /// Cutters: the ecology die was rolled.
        EcologyRolled = 200 "ecology_rolled" {
            /// Who rolled.
            seat: Seat,
            /// What it shows. A 1 exhausts a hex.
            face: u8,
        },
        /// An event card was turned up. Its number follows as a roll.
        EventCardDrawn = 300 "event_card_drawn" {
            /// Who turned it up.
            seat: Seat,
            /// Its place in the manual's table of the deck, from 1 to 36.
            index: u8,
            /// What it says.
            incident: Incident,
        },
        /// All the event cards were shuffled together again.
        NewYear = 301 "new_year",
        /// An earthquake damaged a road.
        RoadDamaged = 302 "road_damaged" {
            /// Its owner.
            seat: Seat,
            /// Where it lies.
            edge: Edge,
        },
        /// A damaged road was repaired.
        RoadRepaired = 303 "road_repaired" {
            /// Its owner.
            seat: Seat,
            /// Where it lies.
            edge: Edge,
        },
        /// The event die was rolled.
        EventDieRolled = 500 "event_die_rolled" {
            /// What it shows.
            face: EventFace,
        },
        /// A seat bought a level.
        Improved = 501 "improved" {
            /// Who did.
            seat: Seat,
            /// In which track.
            track: Track,
            /// Its level now.
            level: u8,
        },
        /// The barbarians attacked. They win if they are the stronger.
        BarbariansAttacked = 502 "barbarians_attacked" {
            /// Theirs.
            strength: u8,
            /// That of the knights who fought.
            defense: u8,
        },
        /// A seat drew a progress card into its hand.
        DrewProgressCard = 503 "drew_progress_card" {
            /// Who drew.
            seat: Seat,
            /// From which deck.
            track: Track,
            /// What it was. Only that seat sees it.
            card: Option<Card>,
        },
        /// A seat put a progress card under its deck, unplayed.
        DiscardedProgressCard = 504 "discarded_progress_card" {
            /// Who did.
            seat: Seat,
            /// Under which deck.
            track: Track,
            /// What it was. Only that seat sees it.
            card: Option<Card>,
        },
        /// The Master Merchant looked at a hand.
        HandShown = 505 "hand_shown" {
            /// Who looked.
            seat: Seat,
            /// Whose it is.
            victim: Seat,
            /// The hand. Only those two see it.
            cards: Option<Cards>,
        },
        /// The Spy looked at one progress card.
        CardShown = 506 "card_shown" {
            /// Who looked.
            seat: Seat,
            /// Whose it is.
            victim: Seat,
            /// The card. Only those two see it.
            card: Option<Card>,
        },
        /// The Spy took a progress card.
        Spied = 507 "spied" {
            /// Who took it.
            seat: Seat,
            /// Who lost it.
            victim: Seat,
            /// Its deck.
            track: Track,
            /// What it was. Only those two see it.
            card: Option<Card>,
        },
        /// A Merchant Fleet gave a seat 2:1 for the rest of the turn.
        FleetNamed = 508 "fleet_named" {
            /// Who played it.
            seat: Seat,
            /// The kind that it trades.
            resource: Resource,
        },
        /// A seat got a harbor to place.
        HarborReceived = 600 "harbor_received" {
            /// Who holds it.
            seat: Seat,
            /// Its kind.
            harbor: HarborKind,
        },
        /// A harbor went on the board.
        HarborPlaced = 601 "harbor_placed" {
            /// Who placed it.
            seat: Seat,
            /// Where it lies.
            edge: Edge,
            /// Its kind.
            harbor: HarborKind,
        },
        /// The pirate fleet attacked a seat.
        FleetAttacked = 602 "fleet_attacked" {
            /// Who is attacked.
            seat: Seat,
            /// The fleet's.
            strength: u8,
        },
        /// A seat claimed a wonder.
        WonderClaimed = 603 "wonder_claimed" {
            /// Who did.
            seat: Seat,
            /// Which one.
            wonder: Wonder,
        },
        /// A seat became a village's partner.
        VillageReached = 604 "village_reached" {
            /// Who did.
            seat: Seat,
            /// The village.
            corner: Corner,
        },
        /// A seat drew a fish token.
        Caught = 800 "caught" {
            /// Who drew.
            seat: Seat,
            /// Which token. Only that seat sees it.
            card: Option<Card>,
        },
        /// A seat spent fish tokens.
        FishSpent = 801 "fish_spent" {
            /// Who did.
            seat: Seat,
            /// What they bought, unless this is a swap.
            boon: Option<Boon>,
            /// How many tokens of one fish.
            ones: u8,
            /// How many of two.
            twos: u8,
            /// How many of three.
            threes: u8,
        },
        /// A bidder named a placement for the camel.
        CamelNamed = 1000 "camel_named" {
            /// Who did.
            seat: Seat,
            /// The edge.
            edge: Edge,
            /// The end for its head.
            head: Point,
        },
        /// The dice were rolled for a landing of barbarians. A 7, or a number that this landing has
        /// had, is rolled again.
        LandingRolled = 1100 "landing_rolled" {
            /// The two faces.
            dice: [u8; 2],
        },
        /// The knights round a hex beat its barbarians.
        BattleWon = 1101 "battle_won" {
            /// The hex.
            hex: Hex,
            /// How many are shared out.
            prisoners: u8,
        },
        /// A wagon delivered its cargo.
        Delivered = 1200 "delivered" {
            /// Whose it is.
            seat: Seat,
            /// The cargo.
            card: Card,
        },
    }
}

text_form!(Event, "invalid_event");
