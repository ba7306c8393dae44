//! Why an action can be refused.

use crate::{
    ActionKind, Boon, Card, Corner, Edge, Freight, Hex, Obstacle, Piece, Place, Purchase, Question,
    Resource, Seat, Seats, ShipNumber, Terrain, Track, Wonder, wording::reasons,
};

reasons! {
    /// Why an action was refused. The game, its generator included, is as it was.
    ///
    /// ```
    /// # use catan_core::*;
    /// let refusal = Game::new(Config::new(4))?.apply_as(Seat::new(1), Action::Roll).unwrap_err();
    /// assert_eq!(refusal.code(), "not_your_move");
    /// assert_eq!(refusal.to_string(), "seat 1 is not to move; the game waits on seat 0");
    /// assert_eq!(refusal.to_json(), r#"{"code":"not_your_move","seat":1,"waiting_on":[0]}"#);
    /// # Ok::<(), Error>(())
    /// ```
    pub enum IllegalAction as "refusal" {
        GameOver => "the game is over";
        NoSuchSeat { seat: Seat } => "this game has no {seat}";
        Spectator => "a spectator cannot act";
        NotYourMove { seat: Seat, waiting_on: Seats } => "{seat} is not to move; the game waits on {waiting_on}";
        DecisionPending { seat: Seat, question: Question } => "{seat} must {question} first";
        NotAChoice { seat: Seat, question: Question } => "{seat} must {question}, and that is not among the choices";
        NotNow { action: ActionKind } => "there is no call to {action} now";
        AlreadyRolled { seat: Seat } => "{seat} has already rolled";
        NotInThisPart { action: ActionKind } => "nobody may {action} in this part of the turn";

        ChancePending { question: Question } => "the game waits on chance to {question}";
        ChanceBySeat { action: ActionKind } => "only chance may {action}";
        NoSuchFace { face: u8 } => "a die shows 1 to 6, not {face}";
        ImpossibleOutcome { question: Question } => "chance must {question}, and that one is not possible";
        CannotBeDrawn { card: Card } => "there is no {card} card to draw";

        OffBoard { place: Place } => "{place} is not on the board";
        Occupied { place: Place } => "{place} is occupied";
        Closed { place: Place } => "nothing may be built on {place}";
        TooClose { corner: Corner, neighbor: Corner } => "{corner} is next to the building at {neighbor}";
        NotConnected { seat: Seat, place: Place } => "no road or building of {seat} leads to {place}";
        RoadBlocked { edge: Edge, corner: Corner } => "the way to {edge} passes an opponent's piece at {corner}";
        NotAtSettlement { edge: Edge, corner: Corner } => "{edge} does not touch the new settlement at {corner}";
        NoSettlementThere { seat: Seat, corner: Corner } => "{seat} has no settlement at {corner}";
        NoPieceLeft { seat: Seat, piece: Piece } => "{seat} has no {piece} left";
        NoRoadSite { seat: Seat } => "{seat} has nowhere to put a road";

        CannotAfford { seat: Seat, purchase: Purchase, resource: Resource, need: u8, have: u8 } => "{purchase} needs {need} {resource}; {seat} has {have}";
        MissingCards { seat: Seat, resource: Resource, need: u8, have: u8 } => "that needs {need} {resource}; {seat} has {have}";
        BankShort { resource: Resource, need: u8, have: u8 } => "that needs {need} {resource}; the bank has {have}";
        WrongCount { wanted: u8, given: u16 } => "the number of cards must be {wanted}, not {given}";
        WrongResource { resource: Resource } => "{resource} cannot be used here";

        DeckEmpty => "the development deck is empty";
        CardNotHeld { seat: Seat, card: Card } => "{seat} has no {card} card";
        CardTooNew { card: Card } => "{card} cannot be played in the turn it was bought";
        CardAlreadyPlayed { seat: Seat } => "{seat} has already played a development card this turn";
        BankEmpty => "the bank has no resource left";

        RobberMustMove { hex: Hex } => "the robber must leave {hex}";
        NotAVictim { victim: Seat, victims: Seats } => "{victim} cannot be robbed, only {victims}";

        EmptySide => "each side of a trade needs at least one card";
        SameOnBothSides { resource: Resource } => "{resource} is on both sides of the trade";
        WrongRate { seat: Seat, resource: Resource, count: u8, rate: u8 } => "the bank does not take {count} {resource} from {seat}, whose rate is {rate}:1";
        UnevenTrade { buys: u16, asked: u16 } => "those cards buy {buys} from the bank, not {asked}";
        TradingEnded => "in this game there is no trading after building";
        NoDomesticTrade => "players may not trade in this game";
        NoPartners => "an offer needs at least one partner";
        NotAPartner { seat: Seat, partner: Seat } => "{seat} may not make an offer to {partner}";
        NotAccepted { partner: Seat } => "{partner} has not accepted the offer or countered it";

        RobberIsAway => "the robber is already on a desert or off the board";
        OncePerTurn { action: ActionKind } => "a player may {action} only once in a turn";

        ProtectedSeat { hex: Hex, seat: Seat } => "the friendly robber spares {seat}, who has built on {hex}";

        WrongTerrain { hex: Hex, terrain: Terrain, wanted: Terrain } => "{hex} is {terrain}, not {wanted}";
        NoBuildingThere { seat: Seat, hex: Hex } => "{seat} has no building on {hex}";
        NoTileLeft { terrain: Terrain } => "the stock has no {terrain} tile left";

        MustRepair { seat: Seat, edge: Edge } => "{seat} must first repair the road on {edge}";
        NotDamaged { seat: Seat, edge: Edge } => "{seat} has no damaged road on {edge}";

        TooFewTokens { seat: Seat, need: u8, have: u8 } => "that needs {need} trade tokens; {seat} has {have}";
        TokensAlreadySpent { seat: Seat } => "{seat} has already spent trade tokens this turn";
        NoKnightPlayed { seat: Seat } => "{seat} has no face-up knight";
        TooFewToTrade => "a forced trade needs a card to take, and then two to give";

        NoSuchPiece { seat: Seat, piece: Piece, place: Place } => "{seat} has no {piece} on {place}";
        NowhereToGo { piece: Piece, place: Place } => "the {piece} on {place} has nowhere to go";
        TopLevel { seat: Seat, purchase: Purchase } => "{seat} cannot buy {purchase}, having the highest already";
        NotAStart { corner: Corner } => "no starting settlement may go on {corner}";

        KnightNotReady { corner: Corner } => "the knight on {corner} is not active, or was activated this turn";
        KnightIsActive { corner: Corner } => "the knight on {corner} is already active";
        AlreadyPromoted { corner: Corner } => "the knight on {corner} has been promoted this turn";
        NoKnightLeft { seat: Seat, strength: u8 } => "{seat} has no knight of strength {strength} left";
        NeedsFortress { seat: Seat } => "a mighty knight needs level 3 in politics, which {seat} lacks";
        NothingToChase { corner: Corner, piece: Piece } => "there is no {piece} next to {corner}";
        RobberDormant => "nothing is chased before the barbarians' first attack";
        NeedsCity { seat: Seat } => "{seat} has no city to improve";
        NeedsAnotherCity { seat: Seat, track: Track } => "{seat} has no city to spare for a high level in {track}";
        MustRestore { seat: Seat, corner: Corner } => "{seat} must first restore the city on {corner}";
        NoEffect { card: Card, obstacle: Option<Obstacle> } => "{card} would have no effect now";
        WrongMoment { card: Card } => "{card} is played only after the roll";
        WrongAction { card: Card } => "{card} is not played with play_progress_card";
        NoOfferLeft { partner: Seat } => "no Commercial Harbor has an offer left for {partner}";

        NeedsLand { place: Place } => "{place} touches no land";
        NeedsWater { edge: Edge } => "{edge} touches no sea";
        PirateBlocks { edge: Edge } => "{edge} is next to the pirate";
        ShipNotConnected { seat: Seat, edge: Edge } => "no ship or building of {seat} leads to {edge}";
        ShipTooNew { edge: Edge } => "the ship on {edge} was built this turn";
        ShipNotOpen { edge: Edge } => "the ship on {edge} is not at the open end of a route";
        OffTheLine { seat: Seat, edge: Edge } => "{edge} is not the next step of the line of {seat} to its fortress";
        FortressOutOfReach { seat: Seat } => "the line of {seat} does not reach a standing fortress";
        HasWonder { seat: Seat } => "{seat} has already claimed a wonder";
        NoWonder { seat: Seat } => "{seat} has claimed no wonder";
        WonderTaken { wonder: Wonder } => "the {wonder} is taken, or not in this game";
        WonderNotEarned { seat: Seat, wonder: Wonder } => "{seat} does not meet the condition of the {wonder}";

        TooLittleGold { seat: Seat, need: u8, have: u16 } => "that needs {need} gold; {seat} has {have}";
        TwicePerTurn { action: ActionKind } => "a player may {action} only twice in a turn";
        NotABridgeSite { edge: Edge } => "no river crosses {edge}";
        UselessBoon { boon: Boon } => "fish cannot be spent to {boon} now";
        WrongFish { price: u8, seat: Seat, have: u8 } => "that needs {price} fish, with no token to spare; {seat} has {have}";
        NoBarbarianToMove => "no barbarian can be moved";
        NoBoot { seat: Seat } => "{seat} does not hold the old boot";
        NotForTheBoot { receiver: Seat } => "{receiver} is not an opponent with at least as many points";

        TooManyOffers { seat: Seat, most: u8 } => "{seat} may make no more offers in this turn; the cap is {most}";
        StaleTicket { seat: Seat } => "the ticket is not for what {seat} is being asked now";
        HasResigned { seat: Seat } => "{seat} has resigned";
        NoTarget { seat: Seat, action: ActionKind } => "{seat} has nowhere to {action}";
        NothingToGive { seat: Seat } => "{seat} has nothing to give";
        NotAtCastle { edge: Edge } => "a new knight goes on an edge of the castle, not on {edge}";
        AlreadyActive { edge: Edge } => "the knight on {edge} is already active";
        OncePerKnight { edge: Edge } => "the knight on {edge} has been promoted this turn";
        MetropolisSurrounded { seat: Seat, track: Track } => "barbarians surround {seat}'s {track} metropolis";

        HexClosed { seat: Seat, hex: Hex } => "{seat} may not build on {hex} yet";
        NotOnCoast { corner: Corner } => "{corner} touches no water";
        NoHarborSettlement { seat: Seat, place: Place } => "{seat} has no harbor settlement at {place}";
        RouteFull { edge: Edge } => "two ships lie on {edge} already";
        NextToFog { edge: Edge } => "{edge} touches a hex that is not yet discovered";
        NotTheNextShip { next: ShipNumber } => "the {next} is in the supply, and is built next";
        ShipNotBuilt { seat: Seat, ship: ShipNumber } => "the {ship} of {seat} is not on the board";
        NoPointsLeft { ship: ShipNumber } => "the {ship} has no movement points left";
        SupplyEmpty { seat: Seat, purchase: Purchase } => "{seat} has no piece left for {purchase}";
        NoRoomFor { freight: Freight, place: Place } => "there is no room for {freight} at {place}";
        NoSuchFreight { place: Place } => "that is no piece of the freight at {place}";
        NoFastGold { seat: Seat } => "{seat} has no Fast Gold left to use in this turn";
    }
}
