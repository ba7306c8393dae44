//! The questions, refusals and conflicts that read better in some cases than their declared sentences.

use super::Templates;

pub(super) const QUESTIONS: Templates = &[
    ("place_road[ships=false]", "place a road at the new settlement"),
    ("place_road[ships=true]", "place a road or a ship at the new settlement"),
    ("main[may_trade=false]", "build or end the turn"),
    ("march", "move your knights"),
    ("discard[count]", "discard {count} cards"),
    ("discard[count=1]", "discard 1 card"),
    ("move_robber[pirate=false]", "move the robber"),
    ("move_robber[pirate=true]", "move the robber or the pirate"),
    ("free_road[ships=false]", "place a free road"),
    ("free_road[ships=true]", "place a free road or ship"),
    ("place_metropolis", "choose a city for the {track} metropolis"),
    ("inventor[first]", "choose the hex that swaps its number with {first}"),
    ("smith[second=true]", "promote a second knight for free or pass"),
    ("take_card", "choose a card to take from {victim}'s hand"),
    ("rebuild", "place the {piece} again or pass"),
    ("take_progress_card", "choose one of {victim}'s progress cards or pass"),
    ("card_or_cloth", "steal a card or a cloth from {victim}"),
];

pub(super) const REFUSALS: Templates = &[
    ("no_effect[obstacle]", "{card} would have no effect: {obstacle}"),
    ("wrong_moment[card=alchemist]", "the Alchemist is played only before a turn's first roll"),
    ("no_knight_left[strength=1]", "{seat} has no basic knight left"),
    ("no_knight_left[strength=2]", "{seat} has no strong knight left"),
    ("no_knight_left[strength=3]", "{seat} has no mighty knight left"),
    ("top_level[purchase=promotion]", "a mighty knight cannot be promoted"),
    ("top_level[purchase=science_level]", "{seat} has the highest level in science"),
    ("top_level[purchase=trade_level]", "{seat} has the highest level in trade"),
    ("top_level[purchase=politics_level]", "{seat} has the highest level in politics"),
    ("top_level[purchase=wonder_level]", "{seat}'s wonder is finished"),
    ("top_level[purchase=wagon_level]", "{seat}'s wagon has the highest level"),
    (
        "no_target[action=build_settlement]",
        "{seat} reaches no free corner that is far enough from other buildings",
    ),
    ("no_target[action=build_city]", "{seat} has no settlement to upgrade"),
    ("no_target[action=play_medicine]", "{seat} has no settlement to upgrade"),
    ("too_few_tokens[need=1]", "that needs 1 trade token; {seat} has none"),
    ("no_target[action=confirm_trade]", "nobody has agreed to the offer"),
    ("no_target[action=place_axe]", "{seat} has built on no free forest"),
    ("no_target[action=place_plow]", "{seat} has built on no free pasture"),
    ("no_target[action=repair_road]", "{seat} has no damaged road"),
    ("no_target[action=retire_knight]", "{seat} has no knight on the board"),
    ("no_target[action=activate_knight]", "{seat} has no inactive knight"),
    ("no_target[action=promote_knight]", "{seat} has no knight on the board"),
    ("no_target[action=move_knight]", "{seat} has no knight on the board"),
    ("no_target[action=chase_robber]", "{seat} has no knight next to the robber"),
    ("no_target[action=chase_pirate]", "{seat} has no knight next to the pirate"),
    ("no_target[action=chase_barbarian]", "{seat} has no knight next to a barbarian"),
    ("no_target[action=build_castle_knight]", "every edge of the castle has a knight"),
    ("no_target[action=activate_castle_knight]", "{seat} has no inactive knight"),
    ("no_target[action=promote_castle_knight]", "{seat} has no knight on the board"),
    ("no_target[action=build_wall]", "{seat} has no city without a wall"),
    ("no_target[action=play_progress_card]", "{seat} has no progress card to play"),
    (
        "no_target[action=use_commercial_harbor]",
        "{seat} has no Commercial Harbor with an offer left",
    ),
    ("no_target[action=move_ship]", "{seat} has no ship at the open end of a route"),
    ("no_target[action=build_bridge]", "{seat} reaches no free bridge site"),
    ("no_target[action=give_boot]", "no opponent has as many points as {seat}"),
];

pub(super) const CONFLICTS: Templates = &[
    ("module_players[most=2]", "{module} is for 2 players, not {players}"),
    ("module_players[least=3,most=4]", "{module} is for 3 or 4 players, not {players}"),
    (
        "pair_board[module=cities_and_knights]",
        "{module} cannot be played with {other} on the board {board}, which needs development cards",
    ),
    (
        "pair_board[module=catan_for_two]",
        "{module} cannot be played with {other} on the board {board}, which has no Largest Army",
    ),
    (
        "pair_board[module=fishermen]",
        "{module} cannot be played with {other} on the board {board}, which has no rules for fish",
    ),
];
