//! Titles and descriptions for a lobby.

use super::Templates;

/// By family.
pub(super) const LOBBY: &[(&str, Templates)] = &[
    ("module", MODULE),
    ("board", BOARD),
    ("option", OPTION),
    ("harbor_layout", HARBOR_LAYOUT),
    ("five_six_turn", FIVE_SIX_TURN),
    ("agent", AGENT),
];

const MODULE: Templates = &[
    ("cutters", "Cutters of Catan"),
    ("cutters.description", "The island starts as forest, which players clear and plow."),
    ("friendly_robber", "The Friendly Robber"),
    ("harbormaster", "Harbormaster"),
    ("event_cards", "Event Cards"),
    ("catan_for_two", "Catan for Two"),
    ("cities_and_knights", "Cities & Knights"),
    ("seafarers", "Seafarers"),
    ("fishermen", "The Fishermen of Catan"),
    ("rivers", "The Rivers of Catan"),
    ("caravans", "The Caravans"),
    ("barbarian_attack", "Barbarian Attack"),
    ("traders_and_barbarians", "Traders & Barbarians"),
    ("explorers_and_pirates", "Explorers & Pirates"),
];

const BOARD: Templates = &[
    ("spiral", "Standard"),
    ("random", "Random numbers"),
    ("beginner", "First game"),
    ("new_shores", "Heading for New Shores"),
    (
        "new_shores.description",
        "Start on the main island, and earn points for each small island settled.",
    ),
    ("four_islands", "The Four Islands"),
    (
        "four_islands.description",
        "Start on one or two islands, and earn points for each other one settled.",
    ),
    ("fog_islands", "The Fog Islands"),
    ("fog_islands.description", "Sail into the fog, and discover what lies there."),
    ("through_the_desert", "Through the Desert"),
    (
        "through_the_desert.description",
        "Earn points for settling beyond the desert, and on the islands.",
    ),
    ("new_world", "New World"),
    ("new_world.description", "Islands dealt at random, on which the players place the harbors."),
    ("forgotten_tribe", "The Forgotten Tribe"),
    (
        "forgotten_tribe.description",
        "Ships that reach the outer islands collect points, cards and harbors.",
    ),
    ("cloth", "Cloth for Catan"),
    ("cloth.description", "Trade with the villages for cloth, of which every two are a point."),
    ("pirate_islands", "The Pirate Islands"),
    (
        "pirate_islands.description",
        "Arm a line of ships, and win your fortress back from the pirates.",
    ),
    ("wonders", "The Wonders of Catan"),
    ("wonders.description", "Claim a wonder, and be the first to finish it."),
    ("land_ho", "Land Ho!"),
    ("land_ho.description", "Explore the sea, and carry settlers to new land."),
    ("pirate_lairs", "Pirate Lairs"),
    ("pirate_lairs.description", "Send crews to capture the pirates' gold fields."),
    ("fish_for_catan", "Fish for Catan"),
    ("fish_for_catan.description", "Capture lairs, and bring fish to the Council."),
    ("spices_for_catan", "Spices for Catan"),
    ("spices_for_catan.description", "Bring fish and spices to the Council."),
    ("all_missions", "All three missions"),
    ("all_missions.description", "Capture lairs, and bring fish and spices to the Council."),
];

const OPTION: Templates = &[
    ("edition", "Edition"),
    ("victory_point_target", "Points to win"),
    ("victory_point_target.description", "The points that a player needs to win."),
    ("discard_limit", "Cards kept on a 7"),
    ("reroll_sevens_rounds", "Rounds without a 7"),
    ("domestic_trade", "Trade between players"),
    ("listed_offers", "Listed offers"),
    ("max_offers_per_turn", "Offers in a turn"),
    ("best_rate_only", "Best rate only"),
    ("trade_before_build", "Trade before building"),
    ("win_at_end_of_turn", "Win at the end of a turn"),
    ("played_cards_return_to_deck", "Played cards return to the deck"),
    ("harbor_layout", "Harbors"),
    ("five_six_turn", "Turns with 5 or 6 players"),
    ("land_exhaustion", "Land exhaustion"),
    ("spread_hills_mountains", "Spread hills and mountains"),
    ("exhausted_tiles_return", "Exhausted tiles return"),
    ("friendly_desert_always_open", "The desert is always open"),
    ("friendly_to_opponents_only", "Friendly to opponents only"),
    ("two_with_cities_and_knights", "With Cities & Knights"),
    ("skip_early_event_die", "No early event die"),
    ("friendly_start", "Friendly start"),
    ("choose_defenders", "Choose the defenders"),
    ("city_per_high_track", "A city for each high track"),
    ("master_merchant_any_target", "Master Merchant robs anybody"),
    ("trade_monopoly_takes_two", "Trade Monopoly takes two"),
    ("saboteur_strictly_ahead", "Saboteur spares equals"),
    ("deserter_any_lower", "Deserter gives any weaker knight"),
    ("commercial_harbor_any_card", "Commercial Harbor takes any card"),
    ("variable_setup", "Variable set-up"),
    ("camel_per_building", "A camel for each building"),
    ("camel_touch_scores", "One camel scores"),
    ("barbarians_block_roads", "Barbarians block roads"),
    ("shuffled_island", "Shuffled home island"),
    ("lair_number_1", "Lair token 1"),
    ("lair_number_2", "Lair token 2"),
    ("lair_number_3", "Lair token 3"),
    ("lair_number_4", "Lair token 4"),
    ("lair_number_5", "Lair token 5"),
    ("lair_number_6", "Lair token 6"),
];

const HARBOR_LAYOUT: Templates =
    &[("shuffled", "Shuffled"), ("fixed", "Fixed"), ("shuffled_frame", "Shuffled frame")];

const FIVE_SIX_TURN: Templates = &[
    ("paired_players", "Paired players"),
    ("special_building_phase", "Special Building Phase"),
    ("plain_turns", "Plain turns"),
];

const AGENT: Templates = &[
    ("random", "Random"),
    ("random.description", "Picks any legal move."),
    ("heuristic", "Steady"),
    ("heuristic.description", "Plays by rules of thumb, and answers at once."),
    ("search", "Strong"),
    ("search.description", "Counts cards, and thinks ahead."),
    ("passive", "Passive"),
    ("passive.description", "Answers what it must, and spends nothing."),
];
