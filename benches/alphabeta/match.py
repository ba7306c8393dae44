"""One of our agents against three of catanatron 3.3.0's AlphaBetaPlayer, refereed by catanatron.

It adds a line of JSON to the log for each game, skips the games that the log has, and sums up.
"""

# mypy: disable-error-code="import-not-found, import-untyped"

import argparse
import sys
import time
from pathlib import Path
from typing import Any

import match_log

import catan

TURN_LIMIT = 1000


def play(seed: int, name: str) -> dict[str, Any]:
    from catanatron.players.minimax import AlphaBetaPlayer
    from referee import Referee

    referee, agent = Referee(seed), catan.agents.make(name, seed)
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of catanatron, at commit 41ba0db")
    match_log.add_arguments(parser, games=100)
    options = parser.parse_args()
    package = options.checkout / "catanatron"
    if not (package / "catanatron/players/minimax.py").is_file():
        parser.error(f"{options.checkout} is not a checkout of catanatron 3.3.0")
    sys.path[1:1] = [str(package), str(Path(__file__).parents[1] / "lockstep")]
    log = match_log.Log(options.log, agent=options.agent)
    for seed in log.missing(options.first, options.games):
        log.add(play(seed, options.agent))
    print(log.summary({"unchosen": "Moves where the engines had none in common"}))


if __name__ == "__main__":
    main()
