"""`catan simulate`."""

import json
import math
import sys
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from statistics import NormalDist
from typing import Any

import catan

from .._native import nth_seed, play_games
from .._simulate import CHUNK_WITH_RECORDS, MAX_CHUNK, Results, write_record
from . import console
from .flags import declare_agents, declare_rules, whole
from .rules import new_game
from .seating import Agents, is_own, spread

SUMMARY = "play a tournament between agents, and print their win rates"
EXAMPLES = """\
  catan simulate --games 400 --agents heuristic,random,random,random
  catan simulate --modules cities_and_knights --players 3 --json
  catan simulate --agents mine.py:Greedy,heuristic,heuristic --records games"""

STEPS_A_TURN = 100
"""With the turn limit, this bounds a game in which an agent never ends its turn."""


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=whole(1), default=100, metavar="N", help="(default: 100)")
    declare_agents(parser, "seat")
    add("--fixed-seats", action="store_true", help="do not rotate the agents' seats")
    add("--json", action="store_true", help="print the result as one JSON object")
    add("--records", type=Path, metavar="DIR", help="keep each game's record there")
    add(
        "--threads",
        type=whole(1, 1024),
        metavar="N",
        help="for built-in agents (default: one a core)",
    )
    add(
        "--turn-limit",
        type=whole(1),
        default=2000,
        metavar="N",
        help="a longer game is nobody's (default: 2000)",
    )
    declare_rules(parser, "0")


def run(flags: Namespace) -> None:
    flags.seed = flags.seed or 0
    named = len(flags.agents or ())
    example = new_game(flags, named if named > 1 else None)
    names = spread(flags.agents, example.players)
    if (flags.threads or 1) > 1 and any(map(is_own, names)):
        console.warn("--threads does nothing: games with your own agent use one thread")
    if flags.records is not None:
        flags.records.mkdir(parents=True, exist_ok=True)

    by_agent: Counter[str] = Counter()
    stalled: Counter[str] = Counter()
    by_seat, steps, done = [0] * example.players, 0, 0
    try:
        # What a user's agent prints must not get into the result.
        with redirect_stdout(sys.stderr):
            for seated, results, staller in batches(flags, example.config(), names):
                if staller is not None:
                    stalled[seated[staller]] += 1
                for winner, length, record in results:
                    if winner is not None:
                        by_agent[seated[winner]] += 1
                        by_seat[winner] += 1
                    if record is not None:
                        write_record(flags.records, done, record)
                    steps, done = steps + length, done + 1
                console.show_progress(
                    f"[{'#' * (30 * done // flags.games):30}] {done}/{flags.games}"
                )
    finally:
        console.show_progress("")

    report = {
        "games": done,
        "steps": steps,
        "seed": flags.seed,
        "undecided": done - sum(by_seat),
        "stalled": stalled.total(),
        "agents": [
            {
                "name": name,
                "seats": seats,
                **rate(by_agent[name], done),
                "stalled": stalled[name],
            }
            for name, seats in Counter(names).items()
        ],
        "seats": [rate(wins, done) for wins in by_seat],
    }
    for name, games in stalled.items():
        console.warn(
            f"agent {name} stalled {games} of {done} games: "
            f"they were stopped at the limit of {step_limit(flags)} steps"
        )
    console.say(json.dumps(report) if flags.json else tabulate(report))


def batches(
    flags: Namespace, config: dict[str, Any], names: list[str]
) -> Iterator[tuple[list[str], Results, int | None]]:
    """The games in order, a few at a time, with who sat where and the seat that stalled.
    Each rotation has an equal share."""
    rotations = 1 if flags.fixed_seats else len(names)
    keeps = flags.records is not None
    first, size = 0, 1
    for rotation in range(rotations):
        seated = names[-rotation:] + names[:-rotation]
        end = math.ceil(flags.games * (rotation + 1) / rotations)
        while first < end:
            began, staller = time.monotonic(), None
            if any(map(is_own, names)):
                results, staller = play_here(flags, config, seated, first)
            else:
                rules = (config, seated, flags.seed, flags.turn_limit, flags.threads)
                results = play_games(*rules, keeps, first, min(size, end - first))
            # Batches grow until they keep every thread busy, and the bar still moves.
            if time.monotonic() - began < 0.5 or size < 8:
                size = min(2 * size, CHUNK_WITH_RECORDS if keeps else MAX_CHUNK)
            first += len(results)
            yield seated, results, staller


def play_here(
    flags: Namespace, config: dict[str, Any], seated: list[str], number: int
) -> tuple[Results, int | None]:
    """One game with a user's agent in it, and the seat that stalled it. The board, the
    dice and the built-in agents are those that `play_games` gives this number."""
    seed = nth_seed(flags.seed, number)
    game = catan.Game(**config, seed=seed)
    agents = Agents(dict(enumerate(seated)), lambda seat: nth_seed(seed, 1 + seat))
    staller, limit = None, step_limit(flags)
    while (seat := game.to_move) is not None:
        if (game.counter(None, "turn_number") or 0) > flags.turn_limit:
            break
        if game.step >= limit:
            staller = busiest_seat(game)
            break
        agents.move(game, seat)
    record = None if flags.records is None else game.record().to_json()
    return [(game.winner, game.step, record)], staller


def busiest_seat(game: catan.Game) -> int:
    """Answers to offers are forced on a seat, and so are not held against it."""
    answers = ("accept_trade", "reject_trade")
    moves = Counter(it.seat for it in game.moves() if it.action.type not in answers)
    return max(game.seats, key=lambda seat: moves[seat])


def step_limit(flags: Namespace) -> int:
    return STEPS_A_TURN * (int(flags.turn_limit) + 1)


def rate(wins: int, games: int) -> dict[str, object]:
    """A share of wins, with its 95% Wilson score interval."""
    z = NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    interval = [round(abs(middle - half), 6), round(middle + half, 6)]
    return {"wins": wins, "win_rate": wins / games, "interval": interval}


def tabulate(report: dict[str, Any]) -> str:
    rows = [
        (row["name"] + (f" ({row['seats']} seats)" if row["seats"] > 1 else ""), row)
        for row in report["agents"]
    ]
    rows += [(f"seat {seat}", row) for seat, row in enumerate(report["seats"])]
    width = max(len(label) for label, _ in rows)
    lines = [f"{'':{width}} {'wins':>8} {'rate':>7}  95% interval"]
    for label, row in rows:
        low, high = row["interval"]
        figures = f"{row['wins']:8} {row['win_rate']:7.1%}  {low:.1%} to {high:.1%}"
        lines.append(f"{label:{width}} {figures}")
    lines.insert(1 + len(report["agents"]), "")
    summary = "{games} games, {steps} steps, {undecided} without a winner"
    if report["stalled"]:
        summary += " ({stalled} stalled)"
    return "\n".join([*lines, "", summary.format_map(report)])
