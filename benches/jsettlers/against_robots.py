"""One of our agents against three of JSettlers2 2.7.00's robots, refereed by JSettlers2.

It adds a line of JSON to the log for each game, skips the games that the log has, and sums up.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import IO, Any

import match_log
from hands import Unconvertible
from player import Player

import catan

COUNTS = {
    "our_offers": "Our offers and counter-offers",
    "their_offers": "Offers and counter-offers that we were asked about",
    "our_trades": "Trades with us",
    "their_trades": "Trades between robots",
    "guessed_cards": "Robots' discarded cards, which were guessed",
    "swapped_cards": "Cards swapped to mend a guess or to stock the bank",
    "lost_counts": "Times that the tracker had to start anew",
    "dropped_offers": "Offers to us that the agent was not shown",
    "other_holders": "Decisions with another holder of Longest Road than JSettlers2's",
    "refused_moves": "Our moves that JSettlers2 refused",
    "forced_ends": "Turns or discards that the server ended by force",
    "given_up": "Games given up, which count as lost",
}
JAVA = [
    "java",
    "-XX:+UseSerialGC",
    # The robots yield the processor after each message, which is slow on a busy machine.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+DontYieldALot",
]


def play(
    moves: IO[str], news: IO[str], seed: int, name: str, options: dict[str, int]
) -> dict[str, Any]:
    seat, reason = seed % 4, None
    player = Player(catan.agents.make(name, seed), seat, options)
    print(seed, seat, file=moves, flush=True)
    while line := news.readline():
        message = json.loads(line)
        if message["occasion"] == "end":
            break
        try:
            reply = ";".join(
                player.respond(message["news"], message["occasion"] == "idle")
            )
        except (Unconvertible, catan.CatanError) as error:
            reply, reason = "stop", str(error)
            print(f"Game {seed} is given up: {reason}", file=sys.stderr)
        print(reply, file=moves, flush=True)
    else:
        raise EOFError
    order = [(seat + at) % 4 for at in range(4)]
    return {
        "seed": seed,
        "won": message["winner"] == seat,
        "points": [message["points"][it] for it in order],
        "robots": [message["names"][it] for it in order[1:]],
        "seconds": [round(player.seconds, 3), round(message["seconds"], 3)],
        "moves": [player.counts["moves"], message["moves"]],
        **{key: player.counts[key] for key in COUNTS},
        "forced_ends": message["forced_ends"],
        "given_up": reason is not None,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "jsettlers", help="its jar, or the class path of its classes and resources"
    )
    match_log.add_arguments(parser, games=400)
    parser.add_argument(
        "--max-offers-per-turn", type=int, choices=range(255), metavar="N", default=10
    )
    parser.add_argument(
        "--listed-offers", type=int, choices=range(256), metavar="N", default=0
    )
    given = parser.parse_args()
    if not shutil.which("javac"):
        parser.error("javac is not found; install a JDK 17 or later")
    options = {
        key: vars(given)[key] for key in ("max_offers_per_turn", "listed_offers")
    }
    log = match_log.Log(given.log, agent=given.agent, **options)
    console = given.log.with_suffix(".console")
    with tempfile.TemporaryDirectory() as classes, console.open("a") as errors:
        sources = Path(__file__).parent.glob("*.java")
        javac = ["javac", "-Xmaxerrs", "1", "-cp", given.jsettlers, "-d", classes]
        if subprocess.run([*javac, *sources], check=False).returncode:
            parser.error(f"{given.jsettlers} is not a built JSettlers2 2.7.00")
        with subprocess.Popen(
            [*JAVA, "-cp", classes + os.pathsep + given.jsettlers, "soc.robot.Table"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as java:
            assert java.stdin and java.stdout
            try:
                for seed in log.missing(given.first, given.games):
                    log.add(play(java.stdin, java.stdout, seed, given.agent, options))
            except (EOFError, BrokenPipeError):
                sys.exit(f"JSettlers2 has stopped; see {console}")
    print(log.summary(COUNTS))


if __name__ == "__main__":
    main()
