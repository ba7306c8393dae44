//! The words of a config.

use crate::wire::names;

names! {
    /// An expansion, scenario or variant. Five or six players bring their extension by themselves.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).module(Module::Harbormaster))?;
    /// assert_eq!(game.counter(Seat::new(0), Counter::VictoryPointTarget), Some(11));
    /// # Ok::<(), Error>(())
    /// ```
    pub enum Module: u8 as "module" {
        /// Cutters of Catan: the island starts as forest, which players clear and plow.
        Cutters = 0 "cutters",
        /// The robber spares players with 2 points or fewer.
        FriendlyRobber = 1 "friendly_robber",
        /// An award for building on harbors.
        Harbormaster = 2 "harbormaster" | "harbors_of_catan",
        /// A deck of cards with events stands in for the dice.
        EventCards = 3 "event_cards",
        /// The official rules for two players, with two neutral colors and trade tokens.
        CatanForTwo = 4 "catan_for_two",
        /// Commodities, city improvements, knights, barbarians and progress cards.
        CitiesAndKnights = 5 "cities_and_knights",
        /// Ships, gold fields and the pirate. The board chooses the scenario.
        Seafarers = 6 "seafarers",
        /// Fishing grounds and a lake pay fish, which buy favors.
        Fishermen = 7 "fishermen" | "fishing_on_catan",
        /// Building by the rivers and over them earns gold.
        Rivers = 8 "rivers",
        /// Players vote on where camels go, which add to buildings and roads.
        Caravans = 9 "caravans" | "merchant_trains",
        /// Barbarians land on the coast, and knights from the castle take them prisoner.
        BarbarianAttack = 10 "barbarian_attack",
        /// Wagons carry goods between three trade hexes.
        TradersAndBarbarians = 11 "traders_and_barbarians",
        /// Ships explore, carry settlers and run missions. The board chooses the scenario.
        ExplorersAndPirates = 12 "explorers_and_pirates",
    }
}

names! {
    /// A board that comes with the rules.
    ///
    /// ```
    /// assert_eq!("beginner".parse(), Ok(catan_core::Board::Beginner));
    /// ```
    pub enum Board: u8 as "board" {
        /// Shuffled terrains, with the numbers laid in a spiral.
        Spiral = 0 "spiral",
        /// Shuffled terrains and numbers, with no 6 or 8 next to another.
        Random = 1 "random",
        /// The fixed layout for a first game, with its starting pieces.
        Beginner = 2 "beginner" | "fixed_setup",
        /// Seafarers: Heading for New Shores.
        NewShores = 3 "new_shores",
        /// Seafarers: The Four Islands, which are six with 5 or 6 players.
        FourIslands = 4 "four_islands",
        /// Seafarers: The Fog Islands.
        FogIslands = 5 "fog_islands",
        /// Seafarers: Through the Desert.
        ThroughTheDesert = 6 "through_the_desert",
        /// Seafarers: New World.
        NewWorld = 7 "new_world",
        /// Seafarers: The Forgotten Tribe.
        ForgottenTribe = 8 "forgotten_tribe",
        /// Seafarers: Cloth for Catan.
        Cloth = 9 "cloth",
        /// Seafarers: The Pirate Islands.
        PirateIslands = 10 "pirate_islands",
        /// Seafarers: The Wonders of Catan.
        Wonders = 11 "wonders",
        /// Explorers & Pirates: Land Ho!, with no mission.
        LandHo = 12 "land_ho",
        /// Explorers & Pirates: the lairs.
        PirateLairs = 13 "pirate_lairs",
        /// Explorers & Pirates: the lairs and the fish.
        FishForCatan = 14 "fish_for_catan",
        /// Explorers & Pirates: the fish and the spices.
        SpicesForCatan = 15 "spices_for_catan",
        /// Explorers & Pirates: the last scenario, with all three missions.
        AllMissions = 16 "all_missions",
    }
}

names! {
    /// Who decides dice and draws.
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut game = Game::new(Config::new(4).board(Board::Beginner).chance(Chance::Manual))?;
    /// game.apply(Action::Roll)?;
    /// assert_eq!(game.chance_outcomes().len(), 36);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub enum Chance: u8 as "chance" {
        /// The game's own generator, at once.
        Seeded = 0 "seeded",
        /// The caller: the game stops and lists the outcomes.
        Manual = 1 "manual",
    }
}

names! {
    /// A color of the beginners' layout, which stands for a pair of starting settlements.
    ///
    /// ```
    /// assert_eq!(catan_core::Color::ALL[0], catan_core::Color::Blue);
    /// ```
    pub enum Color: u8 as "color" {
        /// The first.
        Blue = 0 "blue",
        /// The second.
        White = 1 "white",
        /// The third.
        Orange = 2 "orange",
        /// The fourth.
        Red = 3 "red",
        /// The fifth, with 5 or 6 players.
        Green = 4 "green",
        /// The sixth, with 5 or 6 players.
        Brown = 5 "brown" | "purple",
    }
}

names! {
    /// How the harbors are dealt.
    ///
    /// ```
    /// # use catan_core::*;
    /// let game = Game::new(Config::new(4).harbor_layout(HarborLayout::Fixed))?;
    /// assert!(game.map().harbors().contains(&Harbor::new(Edge::new(0, -2, Side::NW), None)));
    /// # Ok::<(), Error>(())
    /// ```
    pub enum HarborLayout: u8 as "harbor_layout" {
        /// The kinds are shuffled over the usual edges.
        Shuffled = 0 "shuffled",
        /// As on the beginners' layout, or as the map gives them.
        Fixed = 1 "fixed",
        /// The six pieces of the frame are shuffled, with the harbors printed on them.
        ShuffledFrame = 2 "shuffled_frame",
    }
}

names! {
    /// How the turns of 5 or 6 players are arranged.
    ///
    /// ```
    /// # use catan_core::*;
    /// Game::new(Config::new(5).five_six_turn(FiveSixTurn::SpecialBuildingPhase))?;
    /// # Ok::<(), Error>(())
    /// ```
    pub enum FiveSixTurn: u8 as "five_six_turn" {
        /// After each turn, the third seat to the left has a part without a roll.
        PairedPlayers = 0 "paired_players",
        /// After each turn, every other seat has a chance to build.
        SpecialBuildingPhase = 1 "special_building_phase",
        /// Nothing comes between the turns. This is no official form.
        PlainTurns = 2 "plain_turns",
    }
}
