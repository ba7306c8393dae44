"""One of our agents against three of another installed version's, refereed by today's rules.

Each deal is played from every seat. It adds a line of JSON to the log for each game, skips the
games that the log has, and sums up.
"""

import argparse
import json
import shlex
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import match_log

import catan

SEATS = 4
COUNTS = {
    "random_moves": "Decisions that the other version could not make, played at random",
    "other_lists": "Decisions at which it listed other moves than today's rules",
    "unread_events": "Events that it could not read",
}
# Long enough for a busy machine. The agents have budgets, so time does not change their moves.
TIME_LIMIT = 600


class Timed:
    def __init__(self, name: str, seed: int) -> None:
        self.agent = catan.agents.make(name, seed)
        self.observe = self.agent.observe
        self.seconds, self.moves = 0.0, 0

    def choose(self, view: catan.View) -> catan.Action:
        start = time.process_time()
        action = self.agent.choose(view)
        self.seconds += time.process_time() - start
        self.moves += view.legal_actions() != [action]
        return action


def play(deal: int, given: argparse.Namespace) -> list[dict[str, Any]]:
    made: list[Timed] = []

    def ours() -> Timed:
        made.append(Timed(given.agent, deal * SEATS + len(made)))
        return made[-1]

    with tempfile.NamedTemporaryFile("r") as file:
        bot = Path(__file__).with_name("released_bot.py")
        command = ["env", f"PYTHONPATH={given.released}", sys.executable, str(bot)]
        seeds = ((deal * SEATS + at) * SEATS for at in range(1, SEATS))
        theirs = (
            shlex.join([*command, given.opponent, str(it), file.name]) for it in seeds
        )
        cap = given.max_offers_per_turn
        rows = catan.simulate(
            SEATS,
            modules=[] if given.ruleset == "base" else [given.ruleset],
            options={} if cap is None else {"max_offers_per_turn": cap},
            agents=[ours, *(f"exec:{it}" for it in theirs)],
            seed=deal,
            rotate=True,
            time_limit=TIME_LIMIT,
        ).rows
        all_notes = [json.loads(line) for line in file]
    games = []
    for row, agent in zip(rows, made, strict=True):
        seat = row["agents"].index("ours")
        notes = [it for it in all_notes if it["game"] == row["game"]]
        seconds = agent.seconds, sum(it["seconds"] for it in notes)
        games.append(
            {
                "seed": deal * SEATS + row["game"],
                "won": row["winner"] == seat,
                "points": [row["points"][(seat + at) % SEATS] for at in range(SEATS)],
                "seconds": [round(it, 3) for it in seconds],
                "moves": [agent.moves, len(notes)],
                **{key: sum(it.get(key, 0) for it in notes) for key in COUNTS},
            }
        )
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "released", type=Path, help="the folder in which it is installed"
    )
    match_log.add_arguments(parser, games=200)
    parser.add_argument("--opponent", default="search", type=match_log.agent_name)
    parser.add_argument("--ruleset", default="base", help="base, or a module")
    parser.add_argument(
        "--max-offers-per-turn", type=int, metavar="N", help="lets ours make offers"
    )
    given = parser.parse_args()
    if not (given.released / "catan/__init__.py").is_file():
        parser.error(f"the package is not installed in {given.released}")
    keys = "agent", "opponent", "ruleset", "max_offers_per_turn"
    log = match_log.Log(given.log, **{key: vars(given)[key] for key in keys})
    missing = log.missing(given.first, given.games)
    try:
        for deal in sorted({seed // SEATS for seed in missing}):
            for game in play(deal, given):
                if game["seed"] in missing:
                    log.add(game)
    except catan.CatanError as error:
        sys.exit(str(error))
    print(f"{given.ruleset}: {log.summary(COUNTS)}")


if __name__ == "__main__":
    main()
