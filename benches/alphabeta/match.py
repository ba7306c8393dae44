"""One of our agents against three of catanatron 3.3.0's AlphaBetaPlayer, refereed by catanatron.

It adds a line of JSON to the log for each game, skips the games that the log has, and sums up.
"""

# mypy: disable-error-code="import-not-found, import-untyped"

import argparse
import json
import math
import sys
import time
from pathlib import Path
from typing import Any

import catan

TURN_LIMIT = 1000


def play(seed: int, name: str, budget: int | None) -> dict[str, Any]:
    from catanatron.players.minimax import AlphaBetaPlayer
    from referee import Referee

    referee, agent = Referee(seed), catan.agents.make(name, seed, budget=budget)
    game, seat = referee.game, seed % 4
    seconds, moves, unchosen = [0.0, 0.0], [0, 0], 0
    while game.winning_color() is None and game.state.num_turns < TURN_LIMIT:
        color, playable = game.state.current_color(), game.playable_actions
        move, is_theirs = playable[0], referee.seat(color) != seat
        if len(playable) > 1:
            start = time.process_time()
            if is_theirs:
                move = AlphaBetaPlayer(color).decide(game, playable)
            elif (choice := referee.decide(agent, seat)) is not None:
                move = choice
            else:
                unchosen += 1
            seconds[is_theirs] += time.process_time() - start
            moves[is_theirs] += 1
        for event in referee.execute(move):
            agent.observe(catan.Event.from_dict(event).seen_by(seat))
    return {
        "seed": seed,
        "won": referee.seat(game.winning_color()) == seat,
        "points": [referee.points((seat + at) % 4)[1] for at in range(4)],
        "seconds": [round(it, 3) for it in seconds],
        "moves": moves,
        "unchosen": unchosen,
    }


def summary(games: list[dict[str, Any]]) -> str:
    count, wins, z = len(games), sum(game["won"] for game in games), 1.96
    spread = z * math.sqrt(wins * (count - wins) / count + z * z / 4)
    low, high = ((wins + z * z / 2 + it) / (count + z * z) for it in (-spread, spread))
    ours, theirs = (
        1000
        * sum(it["seconds"][side] for it in games)
        / sum(it["moves"][side] for it in games)
        for side in (0, 1)
    )
    return (
        f"{wins} wins in {count} games: {wins / count:.1%} ({low:.1%} to {high:.1%})\n"
        f"CPU time for a move with a choice: ours {ours:.1f} ms, theirs {theirs:.1f} ms\n"
        f"Moves where the engines had none in common: {sum(it['unchosen'] for it in games)}"
    )


def read(log: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in log.read_text().splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of catanatron, at commit 41ba0db")
    parser.add_argument("log", type=Path)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--agent", choices=catan.agents.NAMES, default="search")
    parser.add_argument("--budget", type=int)
    options = parser.parse_args()
    package = options.checkout / "catanatron"
    if not (package / "catanatron/players/minimax.py").is_file():
        parser.error(f"{options.checkout} is not a checkout of catanatron 3.3.0")
    sys.path[1:1] = [str(package), str(Path(__file__).parents[1] / "lockstep")]
    options.log.touch()
    for seed in range(options.first, options.first + options.games):
        if all(game["seed"] != seed for game in read(options.log)):
            line = json.dumps(play(seed, options.agent, options.budget))
            with options.log.open("a") as log:
                print(line, file=log)
    if games := read(options.log):
        print(summary(games))


if __name__ == "__main__":
    main()
