"""A game that catanatron 3.3.0 referees, as one of our agents sees it."""

# mypy: disable-error-code="import-not-found, import-untyped, misc"

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from peer import RESOURCES, Peer

import catan
from catan import Action

PLAYABLE = ("knight", "road_building", "year_of_plenty", "monopoly")


class Referee(Peer):
    """Our game is made anew from catanatron's for each decision, since their rules differ."""

    def __init__(self, seed: int) -> None:
        super().__init__(4, seed)
        self.opening = catan.Game(board=self.map(), options={"domestic_trade": False})
        self.blank = json.loads(self.opening.to_json())

    def translate(self, move: Any) -> Action:
        if move.action_type.value == "DISCARD_RESOURCE":
            return Action.from_dict(
                {"type": "discard", "cards": {RESOURCES[move.value]: 1}}
            )
        return Action.from_dict(self._translate(move))

    def decide(self, agent: catan.agents.Agent, seat: int) -> Any:
        """The agent's pick of the moves that both engines allow, or None if there are none."""
        moves: dict[Action, list[Any]] = {}
        for move in self.game.playable_actions:
            moves.setdefault(self.translate(move), []).append(move)
        game = self.opening if self.state.is_initial_build_phase else self._game()
        if not moves.keys() & game.view(seat).legal_actions():
            return None
        action = agent.choose(game.view(seat), among=moves)
        if len(moves[action]) == 1 or action.type != "move_robber":
            return moves[action][0]
        game.apply(action)
        thefts = {
            Action.from_dict(
                {"type": "steal", "victim": self.seat(move.value[1])}
            ): move
            for move in moves[action]
        }
        return thefts[agent.choose(game.view(seat), among=thefts)]

    def execute(self, move: Any) -> list[dict[str, Any]]:
        """Plays a move, and returns what it did to the hands, as events."""
        if self.state.is_initial_build_phase:
            self.opening.apply(self.translate(move))
        before = [self.hand(seat) for seat in range(4)]
        result = self.game.execute(move).result
        if move.action_type.value == "MOVE_ROBBER" and result:
            seats = {"seat": self.seat(move.color), "victim": self.seat(move.value[1])}
            return [{"type": "stole", "resource": RESOURCES[result], **seats}]
        return [
            event for seat in range(4) for event in self._changes(seat, before[seat])
        ]

    def _changes(self, seat: int, before: dict[str, int]) -> Iterator[dict[str, Any]]:
        after = self.hand(seat)
        for kind, old, new in (("paid", after, before), ("received", before, after)):
            if cards := {
                card: new[card] - old[card] for card in new if new[card] > old[card]
            }:
                yield {"type": kind, "seat": seat, "cards": cards}

    def _game(self) -> catan.Game:
        state, turn = self.state, self.state.current_turn_index
        x, _, z = state.board.robber_coordinate
        position = {
            "seats": [self._sheet(seat) for seat in range(4)],
            "turn": turn,
            "turn_number": state.num_turns,
            "rolled": bool(self._of(turn, "HAS_ROLLED")),
            "card_played": bool(self._of(turn, "HAS_PLAYED_DEVELOPMENT_CARD_IN_TURN")),
            "robber": (x, z),
            "largest_army": self.holder("ARMY"),
            "played_cards": {
                card: sum(self._of(seat, f"PLAYED_{card.upper()}") for seat in range(4))
                for card in PLAYABLE
                if card != "knight"  # Those stay on the table.
            },
        }
        step = len(state.action_records)
        save = self.blank | {
            "position": position,
            "agenda": self._agenda(),
            "step": step,
        }
        # Where catanatron has miscounted a road, our engine refuses its holder of the award. And
        # where our count would end the game, the game is given a higher target.
        for target in (10, 12):
            options = save["config"]["options"] | {"victory_point_target": target}
            save["config"] = save["config"] | {"options": options}
            for holder in (self.holder("ROAD"), None, *range(4)):
                position["longest_road"] = holder
                with suppress(catan.CatanError):
                    return catan.Game.from_json(json.dumps(save))
        position["longest_road"] = None
        return catan.Game.from_json(json.dumps(save))

    def _agenda(self) -> list[dict[str, Any]]:
        def ask(question: str, count: int) -> dict[str, Any]:
            owed = [count * (seat == state.current_player_index) for seat in range(4)]
            return {"ask": {"type": question}, "owed": owed}

        state = self.state
        if state.current_prompt.value == "DISCARD":
            count = state.discard_counts[state.current_player_index]
            return [{"do": {"type": "robber"}}, ask("discard", count)]
        if state.current_prompt.value == "MOVE_ROBBER":
            return [ask("move_robber", 1)]
        return (
            [ask("free_road", state.free_roads_available)]
            if state.is_road_building
            else []
        )

    def _sheet(self, seat: int) -> dict[str, Any]:
        board, color = self.state.board, self.state.colors[seat]
        roads = {
            frozenset(ends) for ends, owner in board.roads.items() if owner == color
        }
        old = {"victory_point": self.held(seat, "victory_point")}
        new: dict[str, int] = {}
        for card in PLAYABLE:
            is_old = self._of(seat, f"{card.upper()}_OWNED_AT_START")
            is_new = seat == self.state.current_turn_index and not is_old
            (new if is_new else old)[card] = self.held(seat, card)
        buildings = self.state.buildings_by_color[color]
        return {
            "settlements": [self.corners[node] for node in buildings["SETTLEMENT"]],
            "cities": [self.corners[node] for node in buildings["CITY"]],
            "roads": sorted(self.edges[ends] for ends in roads),
            "hand": self.hand(seat),
            "development_cards": old,
            "new_development_cards": new,
            "knights_played": self._of(seat, "PLAYED_KNIGHT"),
        }
