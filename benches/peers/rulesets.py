"""Times random games of each ruleset beside the base game, and of maps of each size."""

import json
import resource
import statistics
import sys
from typing import Any

from commands import ROOT, BenchError, output_of

Config = dict[str, Any]

MODULES = [
    "cutters",
    "friendly_robber",
    "harbormaster",
    "event_cards",
    "cities_and_knights",
    "fishermen",
    "rivers",
    "caravans",
    "barbarian_attack",
    "traders_and_barbarians",
]
SEA_BOARDS = [
    "new_shores",
    "four_islands",
    "fog_islands",
    "through_the_desert",
    "new_world",
    "forgotten_tribe",
    "cloth",
    "pirate_islands",
    "wonders",
]
EXPLORERS_BOARDS = [
    "land_ho",
    "pirate_lairs",
    "fish_for_catan",
    "spices_for_catan",
    "all_missions",
]
TERRAINS = ("hills", "forest", "pasture", "fields", "mountains")
NUMBERS = (5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11)
GAMES_A_BATCH = 200
ROUNDS = 9


def square_map(side: int) -> Config:
    hexes = [
        {
            "hex": divmod(index, side),
            "terrain": TERRAINS[(index + index // side) % len(TERRAINS)],
            "number": NUMBERS[index % len(NUMBERS)],
        }
        for index in range(side * side)
    ]
    return {"board": {"hexes": hexes}}


def configs() -> dict[str, Config]:
    return {
        "five_players": {"players": 5},
        "catan_for_two": {"players": 2, "modules": ["catan_for_two"]},
        **{module: {"modules": [module]} for module in MODULES},
        **{board: {"modules": ["seafarers"], "board": board} for board in SEA_BOARDS},
        **{
            board: {"modules": ["explorers_and_pirates"], "board": board}
            for board in EXPLORERS_BOARDS
        },
        **{f"{side * side}_hexes": square_map(side) for side in (4, 8, 25, 32)},
    }


def share_of_games(config: Config) -> int:
    """One in how many of the usual games are played. Those with missions are very long."""
    return 20 if config.get("board") in EXPLORERS_BOARDS[1:] else 1


def seconds_a_step(program: str, config: Config, batches: int) -> float:
    """CPU time, which other work on the machine moves least."""
    games = GAMES_A_BATCH // share_of_games(config)
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    rates = json.loads(
        output_of([program, json.dumps(config), str(batches), str(games)])
    )
    seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    return seconds / (float(rates["steps_per_game"]) * games * batches)


def main(program: str = str(ROOT / "target/release/throughput")) -> None:
    print("| Ruleset | ns a step | Steps a second, against the base game |")
    print("|---|--:|--:|")
    for name, config in configs().items():
        pairs = [
            (seconds_a_step(program, {}, 20), seconds_a_step(program, config, 5))
            for _ in range(ROUNDS)
        ]
        seconds = statistics.median(own for _, own in pairs)
        ratio = statistics.median(base / own for base, own in pairs)
        print(f"| `{name}` | {seconds * 1e9:,.0f} | {ratio:.2f}x |", flush=True)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except BenchError as error:
        sys.exit(str(error))
