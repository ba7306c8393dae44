"""Stores what users store, for later releases to open: `stored.py RELEASE`."""

import base64
import hashlib
import json
import lzma
import pickle
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, count, product, starmap
from pathlib import Path
from typing import Any

import catan

FOLDER = Path(__file__).parent / "stored"
RECORD_STEPS, FUTURE_STEPS = 200, 24

Json = dict[str, Any]

RARE_QUESTIONS: dict[str, Json] = {
    "forced_resource": {
        "players": 2,
        "modules": ["catan_for_two", "cities_and_knights"],
        "options": {"two_with_cities_and_knights": True},
    },
    "ecology_die": {
        "players": 4,
        "modules": ["cutters"],
        "options": {"land_exhaustion": True},
    },
    "red_die": {
        "players": 3,
        "modules": ["event_cards", "cities_and_knights"],
        "options": {"edition": 6},
    },
    **{
        question: {"players": 4, "modules": ["cities_and_knights", "barbarian_attack"]}
        for question in ("castle_retreat", "improvement_landing", "bishop_hex")
    },
    **{
        question: {
            "players": 4,
            "modules": ["barbarian_attack", "traders_and_barbarians"],
        }
        for question in ("post_barbarian", "remove_barbarian")
    },
    "castle_deserter": {
        "players": 4,
        "modules": ["cities_and_knights", "barbarian_attack"],
        "options": {"edition": 6},
    },
    "neutral_harbor_settlement": {"players": 2, "modules": ["explorers_and_pirates"]},
    "chase_pirate": {"players": 4, "modules": ["cities_and_knights", "seafarers"]},
    "deserter_strength": {
        "players": 4,
        "modules": ["cities_and_knights"],
        "options": {"deserter_any_lower": True, "victory_point_target": 18},
    },
}
"""The questions that one game of each config does not meet, and rules that ask them."""

SITTINGS = [
    ("--seed 1", 0),
    ("--seed 2 --board beginner --agents random,heuristic,search --seat 2", 30),
    ("--seed 3 --players 3 --agents random --option victory_point_target=4", 3000),
    ("--seed 4 --players 6 --seat 5 --modules seafarers --board fog_islands", 40),
    ("--seed 5 --players 3 --modules cities_and_knights", 45),
    ("--seed 6 --players 2 --modules catan_for_two,fishermen", 25),
]
"""The flags of `catan play`, and how many moves the person makes."""


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def layout(game: catan.Game) -> Json:
    """Where everything is in the action space and the observation."""
    it = catan.Encoding(game)
    actions, features = it.action_blocks.items(), it.observation_blocks.items()
    return {
        "fingerprint": it.fingerprint,
        "actions": {name: [block.start, *block.shape] for name, block in actions},
        "observation": {name: [block.start, *block.shape] for name, block in features},
        "columns": {name: list(block.columns) for name, block in features},
        "adjacency": digest(
            *(
                table.tolist()
                for table in (it.hex_corners, it.hex_edges, it.edge_corners)
            )
        ),
    }


def encoded(view: catan.View) -> Json:
    """The index of each legal action, and what a seat observes."""
    it = catan.Encoding(view)
    return {
        "legal": [
            [it.index(view, action), action.to_dict()]
            for action in view.legal_actions()
        ],
        "observation": digest(it.observe(view).tolist()),
    }


def choose(game: catan.Game, rng: random.Random) -> catan.Action:
    if game.to_move != catan.CHANCE:
        return rng.choice(game.legal_actions())
    outcomes, weights = zip(*game.chance_outcomes(), strict=True)
    return rng.choices(outcomes, weights)[0]  # type: ignore[no-any-return]


def moment(game: catan.Game) -> Json:
    """A save and a view, and what follows from there."""
    view = game.view(None if game.to_move == catan.CHANCE else game.to_move)
    twin, rng, future = game.copy(history=False), random.Random(0), list[Json]()
    while not twin.is_over and len(future) < FUTURE_STEPS:
        action = choose(twin, rng)
        events = [event.to_dict() for event in twin.apply(action)]
        future.append({"action": action.to_dict(), "events": events})
    return {
        "question": asked(game),
        "save": game.to_json(),
        "view": view.to_json(),
        "encoded": encoded(view),
        "future": future,
    }


def asked(game: catan.Game) -> str | None:
    return game.decision.question.type if game.decision else None


def pickled(game: catan.Game) -> str:
    """One of each thing that a game hands out."""
    view, record = game.view(0), game.record()
    things = {
        "game": game,
        "view": view,
        "record": record,
        "encoding": catan.Encoding(view),
        "events": record.events()[-20:],
        "move": game.moves()[-1],
        "decision": game.decision,
        "pieces": game.pieces(),
        "tile": game.tile(game.hexes()[0]),
    }
    return base64.b64encode(pickle.dumps(things, protocol=5)).decode()


def start(config: Json) -> Json:
    return {"config": config, "save": catan.Game(**config).to_json()}


def restarts(config: Json, game: catan.Game) -> list[Json]:
    """Games on this one's map and from its position, as far as the ruleset takes them."""
    board, position = {"board": game.map()}, {"position": game.position()}
    tried = [config | board, config | position, config | board | position]
    return [start(it) for it in tried if is_allowed(it)]


def sample(config: Json) -> Json:
    """A whole game, kept at the first time of each question and at its end."""
    game, rng = catan.Game(**config), random.Random(config["seed"])
    kept: Json = {"config": config, "layout": layout(game), "starts": [start(config)]}
    moments: dict[str | None, Json] = {}
    while True:
        question, is_under_way = asked(game), game.step >= RECORD_STEPS
        if question not in moments:
            moments[question] = moment(game)
        if is_under_way and "record" not in kept and question not in ("roll", "main"):
            kept |= {"record": game.record().to_json(), "pickle": pickled(game)}
            kept |= {"end": moment(game)}
        if is_under_way and len(kept["starts"]) == 1 and question == "main":
            kept["starts"] += restarts(config, game)
        if game.is_over:
            return kept | {"moments": list(moments.values())}
        game.apply(choose(game, rng))


def is_allowed(config: Json) -> bool:
    try:
        catan.Game(**config)
    except catan.CatanError:
        return False
    return True


def allowed(sizes: list[int], boards: list[Json]) -> Iterator[Json]:
    """Each set of so many modules, with each number of players, on the boards that suit."""
    sets = [list(it) for size in sizes for it in combinations(catan.MODULES, size)]
    for modules, players, board in product(sets, range(2, 7), boards):
        config: Json = {"players": players, "modules": modules, **board}
        if {"catan_for_two", "cities_and_knights"} <= set(modules):
            config["options"] = {"two_with_cities_and_knights": True}
        if is_allowed(config):
            yield config


def with_house_rules(config: Json) -> Json:
    """The config with as many options changed as go together."""
    options: Json = config.get("options", {})
    for it in catan.settings(config["players"], modules=config["modules"]):
        nearby = [it.default + 1, it.default - 1] if isinstance(it.default, int) else []
        values = [not it.default] if it.holds == "bool" else [*it.choices, *nearby]
        changed = (
            options | {it.name: value} for value in values if value != it.default
        )
        options = next(
            (new for new in changed if is_allowed(config | {"options": new})), options
        )
    return config | {"options": options}


def configs() -> Iterator[Json]:
    """Each module and board on a small and a large table, each module with house rules, and each
    pair of modules."""
    trading = {"players": 3, "modules": [], "options": {"listed_offers": 1}}
    chosen: dict[object, Json] = {"trading": trading}
    for config in allowed([0, 1], [{"board": name} for name in catan.BOARDS]):
        chosen[str(config["modules"]), config["board"], config["players"] > 4] = config
    for config in allowed([0, 1], [{}]):
        chosen[str(config["modules"]), config["players"] > 4] = with_house_rules(config)
    for config in allowed([2], [{}]):
        if config["players"] <= 4:
            chosen[str(config["modules"])] = config
    for seed, config in enumerate(chosen.values()):
        is_manual = config["players"] > 4 or seed % 4 == 3
        yield config | {"seed": seed, "chance": "manual" if is_manual else "seeded"}


def rare_moment(question: str) -> Json:
    """The first time that a question comes up, in games that are keen on knights."""
    for seed in count():
        config: Json = RARE_QUESTIONS[question] | {"seed": seed, "chance": "manual"}
        game, rng = catan.Game(**config), random.Random(seed)
        while not game.is_over and asked(game) != question:
            keen = [it for it in game.legal_actions() if "_knight" in it.type]
            game.apply(rng.choice(keen) if keen else choose(game, rng))
        if not game.is_over:
            break
    return {"config": config, "moment": moment(game)}


def played(flags: str, moves: int, folder: str) -> str:
    """The file after a person has taken the first action so many times."""
    command = [sys.executable, "-m", "catan", "play", *flags.split()]
    typed = b"1\n" * moves
    subprocess.run(command, input=typed, cwd=folder, capture_output=True, check=True)
    return Path(folder, "game.json").read_text()


def sitting(flags: str, moves: int) -> Json:
    """A file of `catan play`, and where its game stands."""
    with tempfile.TemporaryDirectory() as folder:
        text = played(f"{flags} --save game.json", moves, folder)
    game = catan.Record.from_json(json.dumps(json.loads(text)["record"])).replay()
    return {"flags": flags, "file": text, "end": moment(game)}


def helpers(config: Json) -> Json:
    """Pickles of what counts cards, plays, searches and tells, each in the middle of its work."""
    game = catan.Game(**config)
    tracker = catan.Tracker(game.view(0))
    match = catan.Match(game, ["heuristic", "random", "search:200"])
    while game.step < RECORD_STEPS or game.to_move is None:
        for event in match.step():
            tracker.observe(event.seen_by(0))
    batch = catan.VectorGame(2, agents=[None, "heuristic", "random"], **config)
    for _ in range(RECORD_STEPS):
        batch.step(batch.masks().argmax(axis=1))
    search = catan.TreeSearch([game], simulations=20)
    for _ in range(10):
        if leaves := search.leaves():
            search.backup(leaves.masks.astype(float), [[0.0] * 3] * len(leaves.masks))
    templates = catan.catalog()["templates"]
    analysis = game.record().analyze(budget=200)
    things = {
        "tracker": tracker,
        "match": match,
        "batch": batch,
        "search": search,
        "analysis": analysis,
        "wording": catan.Wording(["Red"], templates),
        "options": game.view(game.to_move).options(),
        "simulation": catan.simulate(2, agents=["random"] * 3, players=3),
    }
    return {
        "config": config,
        "pickle": base64.b64encode(pickle.dumps(things, protocol=5)).decode(),
        "tracker": tracker.to_json(),
        "templates": templates,
        "save": game.to_json(),
        "batch": batch.game(1).to_json(),
        "chances": analysis.chances,
    }


PARTS: dict[str, Callable[[], Iterable[Json]]] = {
    "": lambda: map(sample, configs()),
    ".questions": lambda: map(rare_moment, RARE_QUESTIONS),
    ".play": lambda: starmap(sitting, SITTINGS),
    ".helpers": lambda: (
        helpers({"players": 3, "modules": modules, "seed": 1})
        for modules in (
            [],
            ["cities_and_knights", "fishermen"],
            ["explorers_and_pirates"],
        )
    ),
}
"""What is in each of a release's files, by what follows the release in its name."""


def load(part: str = "") -> list[Json]:
    """The samples of every release, each with the name of its release."""
    files = sorted(FOLDER.glob(f"*[0-9]{part}.jsonl.xz"))
    return [
        json.loads(it) | {"release": file.name.removesuffix(f"{part}.jsonl.xz")}
        for file in files
        for it in lzma.decompress(file.read_bytes()).split(b"\n")
    ]


if __name__ == "__main__":
    for part, make in PARTS.items():
        path = FOLDER / f"{sys.argv[1]}{part}.jsonl.xz"
        if path.exists():
            print(f"{path} exists, and is left as it is")
        else:
            path.write_bytes(lzma.compress("\n".join(map(json.dumps, make())).encode()))
