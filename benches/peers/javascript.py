"""Times the loop of list, pick and apply in JavaScript and in Python: `make bench-javascript`."""

import statistics
import subprocess
import time
from random import random

import catan
from catan.names import Module

ROUNDS, SECONDS = 5, 3
RULESETS: list[list[Module]] = [[], ["cities_and_knights"]]


def python(modules: list[Module]) -> float:
    start, steps, seed = time.process_time(), 0, 0
    while (spent := time.process_time() - start) < SECONDS:
        game, seed = catan.Game(4, modules=modules, seed=seed), seed + 1
        while legal := game.legal_actions():
            game.apply(legal[int(random() * len(legal))])
            steps += 1
    return steps / spent


def javascript(modules: list[Module]) -> float:
    command = ["node_modules/.bin/tsx", "benches/javascript.mts", *modules]
    return float(subprocess.check_output(command))


if __name__ == "__main__":
    print(
        "| Ruleset | JavaScript, steps/s | Python, steps/s | Ratio |\n|---|--:|--:|--:|"
    )
    for modules in RULESETS:
        rounds = [(javascript(modules), python(modules)) for _ in range(ROUNDS)]
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        name = "".join(modules) or "base"
        print(f"| {name} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.2f} |")
