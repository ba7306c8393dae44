//! The parts of sentences, and the words that are more than their names with spaces.

use super::Templates;

/// By family.
pub(super) const WORDS: &[(&str, Templates)] = &[
    ("text", TEXT),
    ("card", CARD),
    ("piece", PIECE),
    ("purchase", PURCHASE),
    ("award", AWARD),
    ("point_source", POINT_SOURCE),
    ("terrain", TERRAIN),
    ("incident", INCIDENT),
    ("event_face", EVENT_FACE),
    ("harbor_kind", HARBOR_KIND),
    ("wonder", WONDER),
    ("boon", BOON),
    ("obstacle", OBSTACLE),
    ("ship_number", SHIP_NUMBER),
    ("freight", FREIGHT),
];

const TEXT: Templates = &[
    ("seat", "seat {number}"),
    ("neutral", "neutral color {number}"),
    ("nobody", "nobody"),
    ("cards", "{count} {resource}"),
    ("nothing", "nothing"),
    ("separator", ", "),
    ("last_separator", " and "),
    ("dice", "{total} ({red}+{other})"),
    ("hex", "the {terrain}"),
    ("hex[number]", "the {terrain} {number}"),
    ("times", "{question} ({count} to go)"),
    ("resigned", "has resigned"),
    ("bank", "bank"),
];

const CARD: Templates = &[
    ("knight", "Knight"),
    ("victory_point", "Victory Point"),
    ("road_building", "Road Building"),
    ("year_of_plenty", "Year of Plenty"),
    ("monopoly", "Monopoly"),
    ("swift_journey", "Swift Journey"),
    ("alchemist", "Alchemist"),
    ("crane", "Crane"),
    ("engineer", "Engineer"),
    ("inventor", "Inventor"),
    ("irrigation", "Irrigation"),
    ("medicine", "Medicine"),
    ("mining", "Mining"),
    ("printer", "Printer"),
    ("smith", "Smith"),
    ("commercial_harbor", "Commercial Harbor"),
    ("master_merchant", "Master Merchant"),
    ("merchant", "Merchant"),
    ("merchant_fleet", "Merchant Fleet"),
    ("resource_monopoly", "Resource Monopoly"),
    ("trade_monopoly", "Trade Monopoly"),
    ("bishop", "Bishop"),
    ("constitution", "Constitution"),
    ("deserter", "Deserter"),
    ("diplomat", "Diplomat"),
    ("intrigue", "Intrigue"),
    ("saboteur", "Saboteur"),
    ("spy", "Spy"),
    ("warlord", "Warlord"),
    ("wedding", "Wedding"),
    ("knighthood", "Knighthood"),
    ("swift_knight", "Swift Knight"),
    ("treason", "Treason"),
    ("progress_road_building", "Road Building"),
    ("capture", "Intrigue"),
    ("one_fish", "1 fish"),
    ("two_fish", "2 fish"),
    ("three_fish", "3 fish"),
    ("old_boot", "the old boot"),
];

const PIECE: Templates = &[("wall", "city wall"), ("castle_knight", "knight")];

const PURCHASE: Templates = &[
    ("road", "a road"),
    ("settlement", "a settlement"),
    ("city", "a city"),
    ("development_card", "a development card"),
    ("axe", "the axe"),
    ("plow", "the plow"),
    ("repair", "a repair"),
    ("knight", "a knight"),
    ("promotion", "a promotion"),
    ("activation", "an activation"),
    ("wall", "a city wall"),
    ("science_level", "the next level of science"),
    ("trade_level", "the next level of trade"),
    ("politics_level", "the next level of politics"),
    ("ship", "a ship"),
    ("wonder_level", "the wonder's next level"),
    ("bridge", "a bridge"),
    ("wagon_level", "the wagon's next level"),
    ("long_move", "a longer move"),
    ("harbor_settlement", "a harbor settlement"),
    ("settler", "a settler"),
    ("crew", "a crew"),
    ("long_voyage", "a longer voyage"),
];

const AWARD: Templates = &[
    ("longest_road", "Longest Road"),
    ("largest_army", "Largest Army"),
    ("harbormaster", "Harbormaster"),
    ("pirate_scourge", "Greatest Pirate Scourge"),
    ("best_fisher", "Best Fisher"),
    ("spice_merchant", "Greatest Spice Merchant"),
];

const POINT_SOURCE: Templates = &[
    ("longest_road", "Longest Road"),
    ("largest_army", "Largest Army"),
    ("harbormaster", "Harbormaster"),
    ("wealthiest_settler", "Wealthiest Settler"),
    ("poor_settler", "Poor Settler"),
    ("victory_point_cards", "Victory Point cards"),
    ("defender_cards", "Defender of Catan"),
    ("laid_cards", "Printer and Constitution"),
    ("area_bonus", "new land"),
    ("gift_points", "gifts from the tribe"),
    ("village_cloth", "cloth from villages"),
    ("wagon", "the wagon's last level"),
];

const TERRAIN: Templates = &[
    ("gold", "gold field"),
    ("council", "Council of Catan"),
    ("swift_voyage_farm", "Swift Voyage farm"),
    ("pirate_bonus_farm", "Pirate Bonus farm"),
    ("fast_gold_farm", "Fast Gold farm"),
];

const INCIDENT: Templates = &[
    ("catan_prospers", "Catan Prospers"),
    ("robber_attacks", "Robber Attacks"),
    ("plentiful_year", "Plentiful Year"),
    ("epidemic", "Epidemic"),
    ("robber_flees", "Robber Flees"),
    ("tournament", "Tournament"),
    ("calm_seas", "Calm Seas"),
    ("conflict", "Conflict"),
    ("trade_advantage", "Trade Advantage"),
    ("good_neighbors", "Good Neighbors"),
    ("neighborly_assistance", "Neighborly Assistance"),
    ("earthquake", "Earthquake"),
];

const EVENT_FACE: Templates = &[("ship", "the barbarians' ship")];

const HARBOR_KIND: Templates = &[
    ("brick", "2:1 brick"),
    ("lumber", "2:1 lumber"),
    ("wool", "2:1 wool"),
    ("grain", "2:1 grain"),
    ("ore", "2:1 ore"),
    ("generic", "3:1"),
];

const WONDER: Templates = &[
    ("theater", "Theater"),
    ("great_bridge", "Great Bridge"),
    ("monument", "Monument"),
    ("great_wall", "Great Wall"),
    ("cathedral", "Cathedral"),
    ("library", "Library"),
    ("lighthouse", "Lighthouse"),
];

const BOON: Templates = &[
    ("remove_robber", "send the robber off the board"),
    ("remove_pirate", "send the pirate off the board"),
    ("steal", "steal a card"),
    ("resource", "take a resource"),
    ("road", "build a road"),
    ("bridge", "build a bridge"),
    ("development_card", "draw a card"),
    ("grain", "go further"),
];

const OBSTACLE: Templates = &[
    ("no_roll", "no roll could stand"),
    ("no_wall_site", "there is no city without a wall, or no wall left"),
    ("no_numbers", "no two numbers can be swapped"),
    ("no_building", "the player has built on no hex where it works"),
    ("bank_short", "the bank has none of that resource"),
    ("no_road_site", "there is nowhere to put a road, or no road left"),
    ("no_promotion", "no knight can be promoted"),
    ("harbor_open", "a Commercial Harbor is open already"),
    ("no_resource", "the player has no resource to offer"),
    ("empty_hands", "the opponents have no cards"),
    ("nobody_ahead", "no opponent with cards has more points"),
    ("best_rates", "everything trades at 2:1 already"),
    ("robber_dormant", "the barbarians have not attacked yet"),
    ("no_robber_site", "the robber has nowhere to go"),
    ("no_opposing_knight", "no opponent has a knight"),
    ("no_open_road", "no road has an open end"),
    ("no_barbarian", "no barbarian is on the island"),
    ("no_knight_in_reach", "no opponent's knight stands on the player's roads"),
    ("nobody_to_discard", "no opponent who is far enough ahead has a card to discard"),
    ("no_progress_cards", "no opponent has a progress card"),
    ("no_inactive_knight", "the player has no inactive knight"),
    ("no_ship_to_arm", "the player has no ship to turn into a warship"),
];

const SHIP_NUMBER: Templates =
    &[("first", "first ship"), ("second", "second ship"), ("third", "third ship")];

const FREIGHT: Templates = &[
    ("empty", "nothing"),
    ("settler", "a settler"),
    ("fish_haul", "a fish haul"),
    ("crew", "a crew"),
    ("two_crews", "two crews"),
    ("sack", "a sack of spice"),
    ("two_sacks", "two sacks of spice"),
    ("crew_and_sack", "a crew and a sack"),
];
