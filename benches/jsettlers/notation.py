"""JSettlers2's numbers for places and resources, and our words for them."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from catan import geometry
from catan.names import Resource

Cards = Counter[Resource]

# JSettlers2 numbers these from 1. The next number is an unseen card, or the desert.
RESOURCES: tuple[Resource, ...] = ("brick", "ore", "wool", "grain", "lumber")

# A hex's number is 0x77 at the center, and grows by 0x22 to the east and by 0x20 to the
# south-east. Its corners and edges are at these distances from that number.
_CORNERS = {"N": 0x01, "NE": 0x12, "SE": 0x21, "S": 0x10, "SW": -0x01, "NW": -0x10}
_EDGES = {"NE": 0x01, "E": 0x11, "SE": 0x10, "SW": -0x01, "W": -0x11, "NW": -0x10}

HEXES = {
    0x77 + 0x22 * q + 0x20 * r: (q, r)
    for q in range(-2, 3)
    for r in range(-2, 3)
    if abs(q + r) <= 2
}
CORNERS = {
    number + distance: geometry.corner((*place, name))
    for number, place in HEXES.items()
    for name, distance in _CORNERS.items()
}
EDGES = {
    number + distance: geometry.edge((*place, name))
    for number, place in HEXES.items()
    for name, distance in _EDGES.items()
}
_NUMBERS = {
    place: number
    for places in (HEXES.items(), CORNERS.items(), EDGES.items())
    for number, place in places
}


def resource_of(number: int) -> Resource | None:
    return RESOURCES[number - 1] if 1 <= number <= len(RESOURCES) else None


def cards_of(counts: list[int]) -> Cards:
    """The cards that are seen."""
    return +Counter(dict(zip(RESOURCES, counts, strict=False)))


def map_of(
    hexes: list[list[int]], harbors: list[list[int]], robber: int
) -> dict[str, Any]:
    return {
        "hexes": [
            {
                "hex": HEXES[place],
                "terrain": resource_of(kind) or "desert",
                "number": number or None,
            }
            for place, kind, number in hexes
        ],
        "harbors": [
            {"edge": EDGES[edge], "resource": resource_of(kind)}
            for edge, kind in harbors
        ],
        "robber": HEXES[robber],
    }


def counts_text(cards: Mapping[Any, int]) -> str:
    return ",".join(str(cards.get(resource, 0)) for resource in RESOURCES)


def move_text(action: dict[str, Any]) -> str:
    """An action as Seat.java reads it. The answers to an offer are not among them."""
    kind: str = action["type"]
    match kind:
        case "build_road" | "build_settlement" | "build_city":
            place = action.get("edge") or action["corner"]
            return f"build {kind.removeprefix('build_')} {_NUMBERS[tuple(place)]}"
        case "move_robber":
            return f"{kind} {_NUMBERS[tuple(action['hex'])]}"
        case "steal":
            return f"{kind} {action['victim']}"
        case "play_monopoly":
            return f"{kind} {RESOURCES.index(action['resource']) + 1}"
        case "play_year_of_plenty":
            return f"{kind} {counts_text(action['cards'])}"
        case "maritime_trade":
            return f"{kind} {counts_text(action['give'])} {counts_text(action['get'])}"
    return kind
