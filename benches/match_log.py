"""The log of a long match: a line of JSON for each game, so that a stopped match goes on."""

import argparse
import json
import math
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import catan


def add_arguments(parser: argparse.ArgumentParser, games: int) -> None:
    parser.add_argument("log", type=Path)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--agent", type=agent_name, default="search")


def agent_name(name: str) -> str:
    try:
        catan.agents.make(name)
    except catan.CatanError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return name


class Log:
    """A game has `seed`, `won`, and our and their CPU `seconds` and `moves`."""

    def __init__(self, path: Path, **settings: object) -> None:
        self.path, self.settings = path, settings
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        for game in self.games():
            if game.get("settings") != settings:
                sys.exit(
                    f"{path} has games with other settings: {game.get('settings')}"
                )

    def games(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.path.read_text().splitlines()]

    def missing(self, first: int, count: int) -> list[int]:
        """The seeds of that range which are still to be played."""
        played = {game["seed"] for game in self.games()}
        return [seed for seed in range(first, first + count) if seed not in played]

    def add(self, game: dict[str, Any]) -> None:
        with self.path.open("a") as log:
            log.write(json.dumps(game | {"settings": self.settings}) + "\n")

    def summary(self, counts: Mapping[str, str]) -> str:
        """`counts` has a label for each further key of a game that is to be summed."""
        if not (games := self.games()):
            return "No games"
        count, wins, z = len(games), sum(game["won"] for game in games), 1.96
        spread = z * math.sqrt(wins * (count - wins) / count + z * z / 4)
        low, high = (
            (wins + z * z / 2 + it) / (count + z * z) for it in (-spread, spread)
        )
        ours, theirs = (
            1000
            * sum(it["seconds"][side] for it in games)
            / max(1, sum(it["moves"][side] for it in games))
            for side in (0, 1)
        )
        lines = [
            f"{wins} wins in {count} games: {wins / count:.1%} ({low:.1%} to {high:.1%})",
            f"CPU time for a move: ours {ours:.2f} ms, theirs {theirs:.2f} ms",
        ]
        for key, label in counts.items():
            lines.append(f"{label}: {sum(game[key] for game in games)}")
        return "\n".join(lines)
