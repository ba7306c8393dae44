"""`VectorGame`."""

import multiprocessing
import sys
import threading

import numpy as np
import pytest

import catan
from scenes import label, random_indices, rulesets

QUICK = {"options": {"victory_point_target": 3}}
AGAINST_BOTS = {"agents": ["random", None, "random", "random"]}


def trace(envs, steps):
    rng, seen = np.random.default_rng(0), []
    for _ in range(steps):
        seen += envs.step(random_indices(envs.masks(), rng))
    return [part.tobytes() for part in [*seen, envs.observations(), envs.seats()]]


@pytest.mark.parametrize(
    "rules", [it for it in rulesets() if it["players"] in (2, 4)], ids=label
)
def test_each_game_goes_as_a_single_one_does(rules):
    seeds, rng = [5, 2**64 - 1], np.random.default_rng(0)
    envs = catan.VectorGame(2, **rules, seed=seeds, auto_reset=False)
    games, encoding = [catan.Game(**rules, seed=seed) for seed in seeds], envs.encoding
    while games[0].step < 300 and not any(game.is_over for game in games):
        masks, observations = envs.masks(), envs.observations()
        indices = random_indices(masks, rng)
        for row, game in enumerate(games):
            legal = {encoding.action(game, at) for at in np.flatnonzero(masks[row])}
            assert legal == set(game.legal_actions())
            assert (observations[row] == encoding.observe(game)).all()
            assert envs.seats()[row] == game.to_move
            game.apply(encoding.action(game, indices[row]))
        envs.step(indices)
    assert [envs.game(0), envs.game(1)] == games


@pytest.mark.parametrize("seating", [{}, AGAINST_BOTS])
def test_threads_change_nothing_and_games_differ(seating):
    batches = [catan.VectorGame(300, threads=n, **QUICK, **seating) for n in (1, 2, 5)]
    one, two, five = (trace(envs, 150) for envs in batches)
    assert one == two == five
    assert len({row.tobytes() for row in batches[0].observations()}) == 300


def test_the_seed_covers_everything():
    envs = catan.VectorGame(4, seed=5, **QUICK, **AGAINST_BOTS)
    first = trace(envs, 200)
    envs.reset(seed=5)
    assert trace(envs, 200) == first
    envs.reset()
    assert trace(envs, 200) != first


def test_the_winner_is_paid_once_and_the_game_waits_or_restarts():
    waiting = catan.VectorGame(1, auto_reset=False, **QUICK)
    restarting, rng = catan.VectorGame(1, **QUICK), np.random.default_rng(0)
    while waiting.masks().any():
        indices = random_indices(waiting.masks(), rng)
        rewards, terminated, truncated = waiting.step(indices)
        assert (restarting.step(indices)[0] == rewards).all()
        assert terminated[0] == waiting.game(0).is_over == rewards.any()
    winner = waiting.game(0).winner
    assert rewards[0] == pytest.approx([1 if s == winner else -1 / 3 for s in range(4)])
    assert not truncated[0]

    rewards, terminated, _ = waiting.step([-1])
    assert terminated[0] and not rewards.any()
    waiting.reset()
    assert restarting.game(0).step == 0 and restarting.game(0) == waiting.game(0)


def test_a_game_is_truncated_after_the_turn_limit():
    envs = catan.VectorGame(1, board="beginner", turn_limit=3)
    rng, end_turn = np.random.default_rng(0), envs.encoding.action_count - 1
    turns, truncated = 0, [False]
    while not truncated[0]:
        indices = random_indices(envs.masks(), rng)
        turns += indices[0] == end_turn
        rewards, terminated, truncated = envs.step(indices)
    assert (turns, terminated[0], rewards.any(), envs.game(0).step) == (
        3,
        False,
        False,
        0,
    )


def test_only_the_callers_real_choices_are_left():
    envs = catan.VectorGame(20, play_forced=True, **AGAINST_BOTS)
    rng = np.random.default_rng(0)
    for _ in range(300):
        assert (envs.masks().sum(axis=1) > 1).all() and (envs.seats() == 1).all()
        envs.step(random_indices(envs.masks(), rng))


@pytest.mark.parametrize("bad", [0, -1, 265, 319, 2**40])
def test_one_illegal_index_names_its_game_and_moves_none(bad):
    envs = catan.VectorGame(300, threads=2)
    indices, before = envs.masks().argmax(axis=1), envs.observations()
    indices[217] = bad
    with pytest.raises(catan.IllegalAction, match=f"game 217 cannot play index {bad}"):
        envs.step(indices)
    assert (envs.observations() == before).all()
    envs.step(indices, only=np.arange(300) != 217)
    assert [envs.game(216).step, envs.game(217).step] == [1, 0]


def test_only_given_arrays_are_written():
    envs = catan.VectorGame(3)
    kept = envs.masks(), envs.observations()
    masks, observations = copies = [array.copy() for array in kept]
    out = envs.step(masks.argmax(axis=1))
    assert all((a == b).all() for a, b in zip(kept, copies, strict=True))

    out[0][:] = 9
    indices = envs.masks().argmax(axis=1)
    again = envs.step(indices, out=out, masks=masks, observations=observations)
    assert all(a is b for a, b in zip(again, out, strict=True)) and not out[0].any()
    assert (masks == envs.masks()).all() and (observations == envs.observations()).all()
    assert envs.masks(out=masks) is masks


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    "call",
    [
        lambda envs: envs.step([54]),
        lambda envs: envs.step([54.0, 54.0]),
        lambda envs: envs.step([[54], [54, 54]]),
        lambda envs: envs.step([54, 2**70]),
        lambda envs: envs.step([54, 54], only=[1, 0]),
        lambda envs: envs.step([54, 54], out=3),
        lambda envs: envs.step(
            [54, 54], out=(np.zeros((2, 4), "f4"), *[np.zeros(2, bool)] * 2)
        ),
        lambda envs: envs.step([54, 54], masks=np.asfortranarray(envs.masks())),
        lambda envs: envs.step([54, 54], masks=read_only(envs.masks())),
        lambda envs: envs.step([54, 54], observations=envs.observations().astype("f8")),
        lambda envs: envs.masks(envs.masks()[:1]),
        lambda envs: envs.reset([1, 2, 3]),
        lambda envs: envs.game(2),
        lambda envs: catan.VectorGame(0),
        lambda envs: catan.VectorGame(2**62),
        lambda envs: catan.VectorGame(1, threads=0),
        lambda envs: catan.VectorGame(1, turn_limit=-1),
        lambda envs: catan.VectorGame(1, play_forced="yes"),
        lambda envs: catan.VectorGame(1, agents=["random"] * 4),
        lambda envs: catan.VectorGame(1, agents=[None, "random"]),
    ],
)
def test_a_bad_argument_is_a_catan_error_and_moves_nothing(call):
    envs = catan.VectorGame(2)
    with pytest.raises(catan.CatanError):
        call(envs)
    assert envs.game(0).step == 0


def test_other_threads_run_while_the_games_do():
    envs, ran = catan.VectorGame(2000, threads=1), threading.Event()
    gate, usual = threading.Lock(), sys.getswitchinterval()
    other = threading.Thread(target=lambda: gate.acquire() and ran.set())
    gate.acquire()
    other.start()
    sys.setswitchinterval(1000)  # Only a call that lets go of the GIL lets `other` run.
    try:
        gate.release()
        # Not `step`, in which NumPy may let go of it too.
        assert any(envs.reset() or ran.is_set() for _ in range(1000))
    finally:
        sys.setswitchinterval(usual)
        other.join()


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_can_step_the_batch():
    envs = catan.VectorGame(300, threads=2)
    child = multiprocessing.get_context("fork").Process(
        target=trace, args=(envs, 3), daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0


@pytest.mark.parametrize("rules", [{}, {"modules": ["cities_and_knights"]}], ids=str)
def test_int8_is_float32_up_to_127(rules):
    position = {"turn_number": 120}
    floats, small = (
        catan.VectorGame(3, **rules, position=position, turn_limit=135, dtype=dtype)
        for dtype in ("float32", np.int8)
    )
    rng, seen, most = np.random.default_rng(0), small.observations(), 0
    for _ in range(100):
        indices = random_indices(floats.masks(), rng)
        floats.step(indices), small.step(indices, observations=seen)
        assert (seen == floats.observations().clip(-128, 127)).all()
        most = max(most, floats.observations().max())
    assert most > 127 and seen.dtype == small.encoding.high.dtype == np.int8
    assert (small.encoding.observe(small.game(0)) == seen[0]).all()
    assert (small.encoding.high == floats.encoding.high.clip(max=127)).all()


@pytest.mark.parametrize("dtype", ["float64", "uint8", "bytes", 8])
def test_another_dtype_is_refused(dtype):
    with pytest.raises(catan.CatanError, match=r"dtype.*int8"):
        catan.VectorGame(1, dtype=dtype)


def test_observations_follow_the_boards_and_pieces_of_new_games():
    envs, rng = catan.VectorGame(2, **QUICK, turn_limit=40), np.random.default_rng(0)
    for _ in range(600):
        envs.step(random_indices(envs.masks(), rng))
        assert (envs.observations()[1] == envs.encoding.observe(envs.game(1))).all()
