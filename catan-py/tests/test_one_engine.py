"""Rust, C and Python play the same script, and write the same record."""

import json
import subprocess

import pytest

import catan
from scenes import ROOT, label, rulesets

MAX_STEPS = 5000
SEEDS = [0, 7, 2**64 - 1]


@pytest.fixture(scope="module")
def programs():
    # The examples bring the features of `make test-core`, whose build it then shares.
    packages = "-p catan-core -p catan-workspace -p catan-harness"
    cargo = f"cargo build --all-features {packages} --examples --bin record"
    lines = subprocess.check_output([*cargo.split(), "--message-format=json"], cwd=ROOT)
    built = (json.loads(line).get("executable") for line in lines.splitlines())
    (rust,) = (path for path in built if path and path.endswith("record"))
    subprocess.run(["make", "target/c/record"], cwd=ROOT, check=True)
    return rust, ROOT / "target/c/record"


def record(config):
    game = catan.Game(**config)
    while not game.is_over and game.step < MAX_STEPS:
        legal = game.legal_actions()
        game.apply(legal[(game.step * 7919 + 13) % len(legal)])
    return f"{game.record().to_json()}\n".encode()


def test_every_module_is_covered():
    covered = {name for config in rulesets() for name in config["modules"]}
    assert covered == set(catan.MODULES)


@pytest.mark.parametrize("rules", list(rulesets()), ids=label)
def test_the_records_are_byte_equal(programs, rules):
    configs = [{**rules, "seed": seed} for seed in SEEDS]
    configs.append({**configs[0], "chance": "manual", "options": {"listed_offers": 1}})
    for config in configs:
        python = record(config)
        for program in programs:
            assert subprocess.check_output([program, json.dumps(config)]) == python
