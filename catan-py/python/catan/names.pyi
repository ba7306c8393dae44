# `make stubs` writes this file from the engine's schema.

from typing import Literal, TypeAlias

__all__ = [
    "Award",
    "Board",
    "Card",
    "Chance",
    "Color",
    "Counter",
    "FiveSixTurn",
    "HarborLayout",
    "Incident",
    "Module",
    "Part",
    "Piece",
    "Point",
    "Purchase",
    "Resource",
    "Side",
    "Terrain",
]
Resource: TypeAlias = Literal[
    "brick", "lumber", "wool", "grain", "ore", "paper", "cloth", "coin", "gold"
]
Card: TypeAlias = Literal[
    "brick",
    "lumber",
    "wool",
    "grain",
    "ore",
    "paper",
    "cloth",
    "coin",
    "knight",
    "victory_point",
    "road_building",
    "year_of_plenty",
    "monopoly",
]
Piece: TypeAlias = Literal["road", "settlement", "city", "robber", "axe", "plow"]
Purchase: TypeAlias = Literal[
    "road", "settlement", "city", "development_card", "axe", "plow", "repair"
]
Award: TypeAlias = Literal["longest_road", "largest_army", "harbormaster"]
Counter: TypeAlias = Literal[
    "public_points",
    "target",
    "hand_size",
    "hand_limit",
    "development_card_count",
    "new_development_card_count",
    "knights_played",
    "road_length",
    "roads_left",
    "settlements_left",
    "cities_left",
    "deck_size",
    "turn_number",
    "harbor_points",
    "pasture_tiles",
    "fields_tiles",
    "event_cards_left",
    "trade_tokens",
    "first_roll",
]
Terrain: TypeAlias = Literal[
    "hills", "forest", "pasture", "fields", "mountains", "desert", "sea"
]
Point: TypeAlias = Literal["N", "S", "NE", "SE", "SW", "NW"]
Side: TypeAlias = Literal["NE", "NW", "W", "E", "SE", "SW"]
Module: TypeAlias = Literal[
    "cutters", "friendly_robber", "harbormaster", "event_cards", "catan_for_two"
]
Board: TypeAlias = Literal["spiral", "random", "beginner"]
Color: TypeAlias = Literal["blue", "white", "orange", "red", "green", "brown"]
Chance: TypeAlias = Literal["seeded", "manual"]
HarborLayout: TypeAlias = Literal["shuffled", "fixed", "shuffled_frame"]
FiveSixTurn: TypeAlias = Literal["paired_players", "special_building_phase"]
Part: TypeAlias = Literal["paired", "special_building"]
Incident: TypeAlias = Literal[
    "catan_prospers",
    "robber_attacks",
    "plentiful_year",
    "epidemic",
    "robber_flees",
    "tournament",
    "calm_seas",
    "conflict",
    "trade_advantage",
    "good_neighbors",
    "neighborly_assistance",
    "earthquake",
]
