"""A game of catanatron, told in this engine's words."""

# mypy: disable-error-code="import-not-found, import-untyped"

from typing import Any

import catanatron

from catan import Action

RESOURCES = {
    "BRICK": "brick",
    "WOOD": "lumber",
    "SHEEP": "wool",
    "WHEAT": "grain",
    "ORE": "ore",
}
TERRAINS = {
    "BRICK": "hills",
    "WOOD": "forest",
    "SHEEP": "pasture",
    "WHEAT": "fields",
    "ORE": "mountains",
    None: "desert",
}


def compass(direction: str) -> str:
    """NORTHEAST is NE."""
    return direction[0] + direction[5:6]


def hex_of(cube: tuple[int, int, int]) -> tuple[int, int]:
    return cube[0], cube[2]


def cards_of(names: Any) -> dict[str, int]:
    return {RESOURCES[name]: names.count(name) for name in names if name}


class Peer:
    """It deals the board and decides all chance."""

    def __init__(self, players: int, seed: int) -> None:
        colors = list(catanatron.Color)[:players]
        # To catanatron the seed 0 means none.
        self.game = catanatron.Game([catanatron.Player(it) for it in colors], seed + 1)
        self.state = self.game.state
        self.corners: dict[int, tuple[int, int, str]] = {}
        self.edges: dict[frozenset[int], tuple[int, int, str]] = {}
        for cube, tile in self.state.board.map.land_tiles.items():
            for point, node in tile.nodes.items():
                self.corners[node] = (*hex_of(cube), compass(point.value))
            for side, ends in tile.edges.items():
                self.edges[frozenset(ends)] = (*hex_of(cube), compass(side.value))
        self._translated: dict[Any, Action] = {}

    def map(self) -> dict[str, Any]:
        board = self.state.board
        hexes = [
            {"hex": hex_of(cube), "terrain": TERRAINS[it.resource], "number": it.number}
            for cube, it in board.map.land_tiles.items()
        ]
        harbors = [
            {
                "edge": (*hex_of(cube), compass(tile.direction.value)),
                "resource": RESOURCES.get(tile.resource),
            }
            for cube, tile in board.map.tiles.items()
            if hasattr(tile, "direction")
        ]
        robber = hex_of(board.robber_coordinate)
        return {"hexes": hexes, "harbors": harbors, "robber": robber}

    def seat(self, color: Any) -> int | None:
        seat: int | None = self.state.color_to_index.get(color)
        return seat

    def moves(self) -> dict[Action, list[Any]]:
        """Its legal moves by our action. One move of the robber has one for each victim."""
        moves: dict[Action, list[Any]] = {}
        for move in self.state.playable_actions:
            if move not in self._translated:
                self._translated[move] = Action.from_dict(self._translate(move))
            moves.setdefault(self._translated[move], []).append(move)
        return moves

    def _translate(self, move: Any) -> dict[str, Any]:
        kind, value = move.action_type.value.lower(), move.value
        match kind:
            case "build_road":
                return {"type": kind, "edge": self.edges[frozenset(value)]}
            case "build_settlement" | "build_city":
                return {"type": kind, "corner": self.corners[value]}
            case "move_robber":
                return {"type": kind, "hex": hex_of(value[0])}
            case "play_knight_card":
                return {"type": "play_knight"}
            case "play_monopoly":
                return {"type": kind, "resource": RESOURCES[value]}
            case "play_year_of_plenty":
                return {"type": kind, "cards": cards_of(value)}
            case "maritime_trade":
                give, get = cards_of(value[:-1]), cards_of(value[-1:])
                return {"type": kind, "give": give, "get": get}
        return {"type": kind}

    def play(self, move: Any) -> Any:
        """Returns what chance made of the move."""
        return self.game.execute(move).value

    def _of(self, seat: int, key: str) -> int:
        value: int = self.state.player_state[f"P{seat}_{key}"]
        return value

    def hand(self, seat: int) -> dict[str, int]:
        return {our: self._of(seat, f"{its}_IN_HAND") for its, our in RESOURCES.items()}

    def held(self, seat: int, card: str) -> int:
        return self._of(seat, f"{card.upper()}_IN_HAND")

    def points(self, seat: int) -> tuple[int, int]:
        """Without the hidden cards, and with them."""
        return self._of(seat, "VICTORY_POINTS"), self._of(seat, "ACTUAL_VICTORY_POINTS")

    def road_length(self, seat: int) -> int:
        length: int = self.state.board.road_lengths[self.state.colors[seat]]
        return length

    def holder(self, award: str) -> int | None:
        """The award is ROAD or ARMY."""
        seats = range(len(self.state.colors))
        return next((seat for seat in seats if self._of(seat, f"HAS_{award}")), None)

    def roads_at_opponents(self, seat: int) -> int:
        """How many of a seat's roads end at an opponent's building."""
        board, color = self.state.board, self.state.colors[seat]
        return sum(
            owner == color and board.is_enemy_node(ends[0], color)
            for ends, owner in board.roads.items()
        )

    def has_lost_roads(self, seat: int) -> bool:
        """Whether an open end of a seat's road is in none of the networks it keeps."""
        board, color = self.state.board, self.state.colors[seat]
        kept = set().union(*board.connected_components[color])
        ends = {end for (end, _), owner in board.roads.items() if owner == color}
        return any(not board.is_enemy_node(end, color) for end in ends - kept)
