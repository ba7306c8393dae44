"""Ctrl-C ends a long call. Left alone, each of these would outlast the test by far."""

import itertools
import os
import signal
import subprocess
import sys
import threading
import time

import pytest

import catan

SEARCH = "6, modules=['cities_and_knights'], agents='search'"
# Hills alone build nothing but roads, so the game runs to the turn limit.
ENDLESS = """
hexes = [{"hex": [q, r], "terrain": "hills", "number": 5} for q in range(32) for r in range(32)]
rules = {"board": {"hexes": hexes}, "agents": "search", "turn_limit": 10_000}
"""
STALLED = """
game = catan.Game(board="beginner", seed=1, position={"rolled": True, "seats": [{"hand": {"ore": 1}}, {}, {}, {}]})
offer = catan.Action.from_dict({"type": "offer_trade", "give": {"ore": 1}, "get": {"wool": 1}})
cancel = catan.actions.CancelTrade()
for _ in range(STEPS // 2):
    game.apply(offer, 0), game.apply(cancel, 0)
record = game.record()
"""
CALLS = {
    "many games": ("", "catan.simulate(10**12, 6, threads=1)"),
    "slow games": ("", f"catan.simulate(10**6, {SEARCH}, threads=2)"),
    "one game on a large map": (ENDLESS, "catan.simulate(1, **rules)"),
    "a match": ("", "catan.Match(catan.Game(), 'search:4000000000').play()"),
    "a silent program": (
        "",
        "catan.simulate(1, agents='exec:sleep 600', time_limit=600)",
    ),
    "a pool of threads": (
        "from concurrent.futures import ThreadPoolExecutor",
        f"with ThreadPoolExecutor(2) as pool: catan.simulate(10**6, {SEARCH}, executor=pool)",
    ),
    "an analysis": (
        "game = catan.Match(catan.Game(seed=1), 'heuristic').play()",
        "game.record().analyze(budget=2**32 - 1)",
    ),
    "a page": (STALLED.replace("STEPS", "1_000_000"), "record.to_html()"),
}


@pytest.mark.parametrize(("before", "call"), CALLS.values(), ids=CALLS)
def test_ctrl_c_stops_a_long_call(before, call):
    # A shell starts its background jobs with SIGINT ignored.
    listen = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    script = f"{listen}\nimport catan\n{before}\nprint(flush=True)\n{call}"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as child:
        try:
            child.stdout.readline()
            time.sleep(0.3)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=15)[1].endswith("KeyboardInterrupt\n")
        finally:
            child.kill()


def test_an_agent_that_is_interrupted_can_be_asked_again():
    game = catan.Game(board="beginner", seed=1)
    agent = catan.agents.make("search", budget=2**32 - 1)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
            # A search ends early where one corner is clearly the best.
            for seed in itertools.count():
                agent.choose(catan.Game(seed=seed).view(0))
    finally:
        signal.signal(signal.SIGINT, handler)
    assert agent.choose(game.view(0)) == catan.actions.Roll()
