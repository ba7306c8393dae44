"""A view as text for a terminal."""

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import get_args

import catan
from catan import geometry
from catan.geometry import PlaceLike

LETTERS = {"road": "r", "ship": "b", "settlement": "s", "city": "C", "knight": "k"}
LEGEND = "s settlement, C city, r road, b ship, k knight, each with its seat's number"
IN_HEADLINE = {
    "public_victory_points",
    "victory_point_target",
    "hand_size",
    "new_development_card_count",
}


def board(view: catan.View) -> str:
    """The map with the usual pieces on it, and a list of the others."""
    cells: dict[int, dict[int, str]] = defaultdict(dict)

    def put(place: PlaceLike, text: str, down: int = 0) -> None:
        x, y = geometry.pixel(place)
        start = round(x * 12 / math.sqrt(3)) - (len(text) - 1) // 2
        cells[round(y * 4) + down].update(enumerate(text, start))

    for edge in view.edges():
        (x1, y1), (x2, y2) = map(geometry.pixel, geometry.corners(edge))
        slope = round((x2 - x1) * (y2 - y1), 3)
        put(edge, "|" if slope == 0 else "\\" if slope > 0 else "/")
    for corner in view.corners():
        put(corner, ".")
    for tile in filter(None, map(view.tile, view.hexes())):
        put(tile.hex, tile.terrain.replace("sea", "~"), -1)
        numbers = ",".join(map(str, tile.numbers))
        put(
            tile.hex,
            f"{numbers} ROBBER".strip() if tile.hex == view.robber else numbers,
        )
        put(tile.hex, "({},{})".format(*tile.hex), 1)
    for edge, sign in harbors(view).items():
        sides = [(view.tile(hex), hex) for hex in geometry.hexes(edge)]
        water = min(sides, key=lambda side: bool(side[0] and side[0].is_land))[1]
        put(water, sign)
        for corner in geometry.corners(edge):
            put(corner, "*")

    others = defaultdict(list)
    for piece in view.pieces():
        if piece.kind in LETTERS:
            put(piece.place, f"{LETTERS[piece.kind]}{piece.owner}")
        if piece.level or piece.kind not in (*LETTERS, "robber"):
            owner = "" if piece.owner is None else f" of seat {piece.owner}"
            level = f" level {piece.level}" if piece.level else ""
            others[spaced(piece.kind)].append(f"{name(piece.place)}{owner}{level}")

    left = min(column for row in cells.values() for column in row)
    lines = [
        "".join(row.get(x, " ") for x in range(left, max(row, default=left) + 1))
        for row in (cells[y] for y in range(min(cells), max(cells) + 1))
    ]
    lines += [f"{kind}: {', '.join(places)}" for kind, places in others.items()]
    return "\n".join(lines)


def harbors(view: catan.View) -> dict[geometry.Edge, str]:
    return {
        geometry.edge(it["edge"]): f"2:1 {it['resource']}"
        if "resource" in it
        else "3:1"
        for it in view.map().get("harbors", ())
    }


def standing(view: catan.View, names: Mapping[int, str]) -> str:
    """A line for each seat."""
    lines = []
    for seat in view.seats:
        awards = [
            spaced(it) for it in get_args(catan.names.Award) if view.holder(it) == seat
        ]
        target = view.counter(seat, "victory_point_target")
        points = f"{view.victory_points(seat)}/{target} points"
        facts = [points, f"{view.hand_size(seat)} cards", *awards]
        lines.append(f"seat {seat} ({names.get(seat, 'you')}): {', '.join(facts)}")
    return "\n".join(lines)


def counters(view: catan.View) -> str:
    """All public numbers, and the bank."""
    lines = [f"bank: {counted(view.bank)}"]
    for seat in None, *view.seats:
        kinds = [it for it in get_args(catan.names.Counter) if it not in IN_HEADLINE]
        values = {kind: view.counter(seat, kind) for kind in kinds}
        facts = [f"{spaced(it)} {n}" for it, n in values.items() if n is not None]
        lines.append(
            f"{'game' if seat is None else f'seat {seat}'}: {', '.join(facts)}"
        )
    return "\n".join(lines)


def hand(view: catan.View) -> str:
    return counted({card: view.held(card) for card in get_args(catan.names.Card)})


def counted(cards: Mapping[str, int]) -> str:
    return (
        ", ".join(f"{n} {spaced(kind)}" for kind, n in cards.items() if n) or "nothing"
    )


def menu(view: catan.View, actions: list[catan.Action]) -> str:
    """The numbered actions, each with what lies at its place."""
    signs = {
        corner: f"harbor {sign}"
        for edge, sign in harbors(view).items()
        for corner in geometry.corners(edge)
    }
    lines = []
    for number, action in enumerate(actions, 1):
        fields, notes = action.to_dict(), []
        if place := fields.get("corner") or fields.get("edge") or fields.get("hex"):
            hexes = [place] if len(place) == 2 else geometry.hexes(place)
            for tile in filter(None, map(view.tile, hexes)):
                notes.append(" ".join(map(str, [tile.terrain, *tile.numbers])))
            notes += filter(None, [signs.get(tuple(place))])
        near = f"  [{', '.join(notes)}]" if notes else ""
        lines.append(f"{number:4}  {spaced(str(action))}{near}")
    return "\n".join(lines)


def name(place: PlaceLike) -> str:
    return f"({','.join(map(str, place))})"


def spaced(word: str) -> str:
    return word.replace("_", " ")
