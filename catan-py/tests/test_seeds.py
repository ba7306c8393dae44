"""A seed fixes a game, whatever else the process does."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import catan
from scenes import played, playout


def test_games_do_not_share_a_generator():
    def steps(seed):
        return playout(catan.Game(seed=seed), limit=300)

    alone = [list(steps(seed)) for seed in (1, 2)]
    alternately = list(zip(steps(1), steps(2), strict=True))
    assert alternately == list(zip(*alone, strict=True))
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(list, map(steps, (1, 2)))) == alone
    assert alone[0] != alone[1]


def test_playing_on_a_copy_leaves_the_games_dice_alone():
    game, untouched = played(16), played(16)
    for guess in game.copy(), game.copy(history=False), game.view(0).sample(1):
        list(playout(guess))
    assert list(playout(game, limit=100)) == list(playout(untouched, limit=100))


def test_the_hash_seed_changes_nothing():
    program = (
        "import catan, scenes; game = catan.Game(seed=5);"
        "print(list(scenes.playout(game)), game.to_json())"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parent,
            env={**os.environ, "PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    )
    assert b"GameOver" in first
    assert first == second
