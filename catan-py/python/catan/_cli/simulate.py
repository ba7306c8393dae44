"""`catan simulate`."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, redirect_stdout, suppress
from pathlib import Path
from typing import get_args

import catan

from .. import _files, _guests, _results
from .._entrants import entrants, is_own
from .._match import OnFailure
from .._plan import Plan
from .._progress import Bar
from .._results import Chunk
from .._simulate import run_here, write_records
from . import console, files, signals, sitting
from .flags import declare_agents, declare_rules, whole
from .report import Report
from .rows import Rows
from .rules import new_game
from .seating import spread

SUMMARY = "play a tournament between agents, and print their win rates"
EXAMPLES = """\
  catan simulate --games 400 --agents heuristic,random,random,random
  catan simulate --modules cities_and_knights --players 3 --json
  catan simulate --agents mine.py:Greedy,heuristic,heuristic --records games
  catan simulate --rotate --agents "exec:node bot.js,search:500,heuristic" --rows games.csv
  catan simulate --players 3 --agents "search:100,search:500,heuristic,mine.py:Deep(3)\""""


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=whole(1), default=100, metavar="N", help="(default: 100)")
    declare_agents(parser, "seat (more are rated as a pool)")
    seats = parser.add_mutually_exclusive_group().add_argument
    seats("--fixed-seats", action="store_true", help="do not rotate the agents' seats")
    seats(
        "--rotate",
        action="store_true",
        help="play each deal and its dice from every seat, and rate the agents",
    )
    add("--start", type=Path, metavar="FILE", help="play out this save or record")
    add("--json", action="store_true", help="print the result as one JSON object")
    add(
        "--rows",
        type=lambda name: Path("/dev/stdout" if name == "-" else name),
        metavar="FILE",
        help="write a line for each game: CSV if FILE ends in .csv, and else JSON",
    )
    add("--records", type=Path, metavar="DIR", help="keep each game's record there")
    add(
        "--on-failure",
        choices=get_args(OnFailure),
        help="what follows when an agent fails (default: stop; endless offers forfeit)",
    )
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
    plan = make_plan(flags)
    warn_of_unused(flags, plan)
    report = Report(plan)
    try:
        play(flags, plan, report)
    except BaseException:
        signals.mute()
        if signals.caught:
            signals.exit_soon()
        # The error is the one to tell, even if this fails too.
        with suppress(OSError, catan.CatanError):
            if report.totals.games:
                tell(flags, report)
        signals.check()
        raise
    tell(flags, report)


def make_plan(flags: Namespace) -> Plan:
    board = Path(flags.board) if flags.board and Path(flags.board).is_file() else None
    files.keep_apart(flags.rows, flags.start, board)
    if flags.start and flags.records and flags.start.match("game-*.json"):
        files.keep_apart(flags.start, flags.records / flags.start.name)
    flags.seed, named = flags.seed or 0, len(flags.agents or ())
    if flags.start is None:
        example = new_game(
            flags, named if 1 < named <= catan.limits.MAX_PLAYERS else None
        )
    elif (flags.players, flags.modules, flags.board, flags.options) != (None,) * 4:
        raise catan.CatanError("--start takes the rules from the file")
    else:
        example = sitting.load(flags.start).game
    is_pool = named > example.players and not flags.fixed_seats
    names = flags.agents if is_pool else spread(flags.agents, example.players)
    plan = Plan(
        config=example.config(),
        players=example.players,
        entrants=entrants(names, example.players),
        seed=flags.seed,
        turn_limit=flags.turn_limit,
        threads=flags.threads,
        with_records=flags.records is not None,
        start=example if flags.start else None,
        rotate=flags.rotate or is_pool,
        shares=None if flags.fixed_seats else flags.games,
        on_failure=flags.on_failure or "stop",
        on_stall=flags.on_failure or "forfeit",
        time_limit=_guests.seconds(flags.time_limit),
    )
    plan.check()
    return plan


def warn_of_unused(flags: Namespace, plan: Plan) -> None:
    if not any(map(is_own, plan.names)):
        if flags.on_failure or flags.time_limit:
            flag = "--on-failure" if flags.on_failure else "--time-limit"
            console.warn(f"{flag} does nothing: it is for your own agents")
    elif (flags.threads or 1) > 1:
        console.warn("--threads does nothing: games with your own agent use one thread")
    if plan.start is not None and plan.start.is_over:
        console.warn(
            f"--start: the game in {flags.start} is over, so no move is played"
        )
    if plan.rotate and (rest := flags.games % plan.players):
        console.warn(f"--games: the last deal gets {rest} of its {plan.players} games")


def play(flags: Namespace, plan: Plan, report: Report) -> None:
    rows = Rows(flags.rows, plan.players) if flags.rows else None
    bar = Bar(flags.games, os.isatty(2))

    def keep(played: Chunk) -> None:
        with signals.deferred():
            bar.clear()
            report.add(played)
            if rows:
                rows.add(_results.dicts(played.rows, played.failures, plan.pool))
            if flags.records is not None:
                write_records(flags.records, played)
        bar.show(report.totals.games)

    if flags.records is not None:
        flags.records.mkdir(parents=True, exist_ok=True)
    with ExitStack() as closing:
        # What a user's agent prints must not get into the result.
        closing.enter_context(redirect_stdout(sys.stderr))
        closing.callback(bar.clear)
        if rows:
            closing.callback(rows.log.close)
        bar.show(0)
        run_here(plan, flags.games, keep, None, signals.check)


def tell(flags: Namespace, report: Report) -> None:
    text = json.dumps(report.to_dict()) if flags.json else report.to_text()
    if flags.rows and _files.descriptor(flags.rows) == 1:
        console.aside(text)
    else:
        console.say(text)
