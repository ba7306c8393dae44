//! The base game's ruleset (BASE-8 to BASE-16), and the changes that several modules make to it.

use alloc::vec::Vec;

use crate::{
    Board, Color, HarborLayout,
    board::{BASE_ISLAND, Island, Plan, SIXTH_EDITION_ISLAND, Topology},
    config::{BoardChoice, PublicConfig},
    error::{Error, ensure},
    limits::MAX_TURNS,
    rules::prelude::*,
    state::{NO_AWARD, Placement, RULES_REVISION, Supply},
};

const ACTIONS: &[ActionKind] = {
    use ActionKind::*;
    &[
        BuildCity,
        BuildSettlement,
        BuildRoad,
        BuyDevelopmentCard,
        PlayKnight,
        PlayRoadBuilding,
        PlayYearOfPlenty,
        PlayMonopoly,
        MaritimeTrade,
        Discard,
        MoveRobber,
        Steal,
        AcceptTrade,
        RejectTrade,
        CounterOffer,
        ConfirmTrade,
        CancelTrade,
        Roll,
        EndTurn,
        OfferTrade,
    ]
};

const QUESTIONS: &[QuestionKind] = {
    use QuestionKind::*;
    &[
        Roll,
        Main,
        AnswerOffer,
        CloseOffer,
        PlaceSettlement,
        PlaceRoad,
        Discard,
        MoveRobber,
        Steal,
        FreeRoad,
        Dice,
        StolenCard,
        DevelopmentCard,
    ]
};

/// The base game's ruleset, for the modules to change. The topology comes after them.
pub(crate) fn ruleset(config: &PublicConfig, board: Option<Board>, extensions: u64) -> Ruleset {
    let players = Seats::first(config.players);
    let line = |yields| {
        move |index| Placement { seat: Seat(index), question: Question::PlaceSettlement { yields } }
    };
    let seats = 0..config.players;
    Ruleset {
        config: config.clone(),
        revision: RULES_REVISION,
        board,
        extensions,
        players,
        owners: players,
        plan: match &config.board {
            BoardChoice::Custom(map) => Plan::of_map(map),
            _ => plan_of_island(config, board.unwrap_or(Board::Spiral)),
        },
        topology: Topology::default(),
        script: seats.clone().map(line(false)).chain(seats.rev().map(line(true))).collect(),
        bank: Hand::five([19; 5]),
        bank_rate: 4,
        deck: Hand::five([14, 5, 2, 2, 2]),
        supply: Supply { roads: 15, settlements: 5, cities: 4 },
        target: 10,
        most_points: 0,
        road_minimum: 5,
        army_minimum: 3,
        turns_without_seven: match config.options.reroll_sevens_rounds() {
            u8::MAX => u32::MAX,
            rounds => u32::from(rounds) * u32::from(config.players),
        },
        last_turn: if config.has_modules() || board.is_none() { MAX_TURNS } else { u32::MAX },
        has_robber: true,

        after_roll: 1 << AfterRoll::Produce as u8,
        before_end: 1 << BeforeEnd::Pass as u8,
        params: Default::default(),
        sorts_turn_actions: false,
        questions: QUESTIONS.into(),
        terrains: Vec::new(),
        awards: Vec::new(),
        actions: ACTIONS.into(),
        pieces: [Piece::Road, Piece::Settlement, Piece::City, Piece::Robber].into(),
        cards: Vec::new(),
    }
}

/// The island in the box of the config's edition.
pub(crate) fn island(config: &PublicConfig) -> &'static Island {
    if config.options.is_sixth_edition() { &SIXTH_EDITION_ISLAND } else { &BASE_ISLAND }
}

/// The 6th edition has no harbor tokens, and shuffles the frame instead (SIX-7).
fn plan_of_island(config: &PublicConfig, board: Board) -> Plan {
    let mut plan = Plan::of_island(island(config), board);
    if config.options.is_sixth_edition() && plan.harbor_layout == HarborLayout::Shuffled {
        plan.harbor_layout = HarborLayout::ShuffledFrame;
    }
    plan
}

/// The colors of the beginners' pieces that are in the game, in the order in which seats take them.
/// Three players leave red off, or white in the 6th edition (BASE-20, BASE-21, SIX-6).
pub(crate) fn colors(rules: &Ruleset) -> &'static [Color] {
    let all = if rules.config.options.is_sixth_edition() && rules.config.players <= 4 {
        &[Color::Red, Color::Blue, Color::Orange, Color::White]
    } else {
        Color::ALL
    };
    &all[..rules.owners.len()]
}

/// A game without sea has no edge for a harbor that lies off the coast.
pub(crate) fn check_harbors(rules: &Ruleset) -> Result<(), Error> {
    if let (BoardChoice::Custom(map), false) = (&rules.config.board, rules.has_sea()) {
        for edge in map.harbors().iter().map(|harbor| harbor.edge) {
            ensure!(
                !map.is_offshore(edge),
                "the harbor on {edge} is not on a coast, which takes a game with sea"
            );
        }
    }
    Ok(())
}

/// Takes over what the board's plan says about the components.
pub(crate) fn follow_plan(rules: &mut Ruleset) {
    // Without ships nothing happens at sea.
    let has_water = rules.has_water();
    rules.plan.tiles.retain(|tile| has_water || tile.terrain.is_land());
    let (given, supply) = (rules.plan.map_rules.components, &mut rules.supply);
    for (count, given) in [
        (&mut supply.roads, given.roads),
        (&mut supply.settlements, given.settlements),
        (&mut supply.cities, given.cities),
    ] {
        *count = given.map_or(*count, |given| given as i8);
    }
    rules.bank = given.bank.map_or(rules.bank, |count| Hand::five([count; 5]));
    rules.deck = given.deck.unwrap_or(rules.deck);
    // Every building, both awards and every card: 22 with the pieces of the box.
    let buildings = supply.settlements as u8 + 2 * supply.cities as u8;
    rules.most_points = (buildings + 4).saturating_add(rules.deck.count(Card::VictoryPoint));
}

/// Leaves out of the ruleset's lists what the modules have put out of the game.
pub(crate) fn drop_unused(rules: &mut Ruleset) {
    use ActionKind::*;
    let (deck, has_robber) = (rules.deck, rules.has_robber);
    // A module with a deck of its own lists the purchase a second time.
    let has_deck = !deck.is_empty()
        || rules.actions.iter().filter(|&&kind| kind == BuyDevelopmentCard).count() > 1;
    rules.actions.retain(|kind| match kind {
        BuyDevelopmentCard => has_deck,
        PlayKnight => deck.has(Card::Knight),
        PlayRoadBuilding => deck.has(Card::RoadBuilding),
        PlayYearOfPlenty => deck.has(Card::YearOfPlenty),
        PlayMonopoly => deck.has(Card::Monopoly),
        MoveRobber => has_robber,
        _ => true,
    });
    rules.pieces.retain(|&piece| has_robber || piece != Piece::Robber);
    rules.cards.extend(deck.kinds());
    rules.most_points = rules.most_points.max(rules.target);
    rules.actions.sort_unstable();
    rules.actions.dedup();
    rules.pieces.sort_unstable();
    rules.pieces.dedup();
    rules.questions.sort_unstable();
    rules.questions.dedup();
    rules.cards.sort_unstable();
}

/// Makes the starting building that brings cards a city.
pub(crate) fn start_with_a_city(rules: &mut Ruleset) {
    rules.plan.starts = &[];
    rules.questions.push(QuestionKind::PlaceCity);
    for line in &mut rules.script {
        if line.question == (Question::PlaceSettlement { yields: true }) {
            line.question = Question::PlaceCity;
        }
    }
}

/// Allows any target that is worth playing to, for a module whose points have no small bound.
pub(crate) fn allow_high_targets(rules: &mut Ruleset) {
    rules.most_points = rules.most_points.max(99);
}

/// Puts the development cards out of the game, and Largest Army with them.
pub(crate) fn remove_deck(rules: &mut Ruleset) {
    (rules.deck, rules.army_minimum) = (Hand::EMPTY, NO_AWARD);
}

/// The beginners' pieces are for 3 players or more (BASE-16).
pub(crate) fn check_starts(rules: &Ruleset) -> Result<(), Error> {
    conflict_unless!(rules.plan.starts.is_empty() || rules.players.len() > 2, BeginnerPlayers);
    Ok(())
}

/// A color for each player, out of those in the game (BASE-20, BASE-21).
pub(crate) fn check_colors(rules: &Ruleset) -> Result<(), Error> {
    let (colors, players) = (&rules.config.colors, rules.config.players);
    if colors.is_empty() {
        return Ok(());
    }
    conflict_unless!(!rules.plan.starts.is_empty(), ColorsUnused);
    conflict_unless!(
        colors.len() == usize::from(players),
        ColorCount { players, found: colors.len() as i32 }
    );
    for (index, &color) in colors.iter().enumerate() {
        conflict_unless!(!colors[..index].contains(&color), ColorTwice { color });
        conflict_unless!(self::colors(rules).contains(&color), ColorAbsent { color, players });
    }
    Ok(())
}
