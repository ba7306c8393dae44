"""Games into and out of a `VectorGame`: starts, history, ends, and agents by game."""

import contextlib
import pickle

import numpy as np
import pytest

import catan
from scenes import headline_rulesets, is_valid, label, played, random_indices

QUICK = {"players": 3, "options": {"victory_point_target": 3}}


def step(envs, rng, **arrays):
    return envs.step(random_indices(envs.masks(), rng), **arrays)


def test_the_starts_are_taken_in_turn_with_new_dice():
    starts = [played(steps, players=3) for steps in (1, 30, 31)]
    envs = catan.VectorGame(2, starts=starts)
    for numbers in [0, 1], [2, 0], [1, 2]:
        assert [envs.game(at).key() for at in (0, 1)] == [
            starts[it].key() for it in numbers
        ]
        envs.reset()
    envs = catan.VectorGame(20, 3, starts=starts[:1])
    assert len({envs.game(at).to_json() for at in range(20)}) == 20


def test_a_game_that_ends_restarts_from_its_start():
    start = played(40, **QUICK, chance="manual")
    envs, rng = catan.VectorGame(1, starts=[start]), np.random.default_rng(0)
    while not step(envs, rng)[1][0]:
        pass
    assert envs.game(0).pieces() == start.pieces()


def test_a_game_that_is_put_in_goes_on_as_it_would():
    envs, game = catan.VectorGame(3, parts=["card_counts"]), played(100)
    others, rng = [envs.game(0), envs.game(2)], np.random.default_rng(0)
    envs.set_games(np.array([1]), [game])
    assert [envs.game(0), envs.game(2)] == others
    for _ in range(100):
        indices = random_indices(envs.masks(), rng)
        game.apply(envs.encoding.action(game, indices[1]))
        envs.step(indices)
    assert envs.game(1) == game


def test_games_on_other_boards_of_the_same_shape_keep_their_own():
    boards = "beginner", "random", catan.Game(seed=9).map()
    games = [played(60, board=board) for board in boards]
    envs, rng = catan.VectorGame(3, history=True), np.random.default_rng(0)
    envs.observations()
    envs.set_games(range(3), games)
    for _ in range(2):
        for _ in range(30):
            indices = random_indices(envs.masks(), rng)
            for game, seen, at in zip(games, envs.observations(), indices, strict=True):
                assert (seen == catan.Encoding(game).observe(game)).all()
                assert (seen == envs.encoding.observe(game)).all()
                game.apply(envs.encoding.action(game, at))
            envs.step(indices)
        envs = pickle.loads(pickle.dumps(envs))
        assert [envs.game(at) for at in range(3)] == games
    started = pickle.loads(pickle.dumps(catan.VectorGame(1, starts=games)))
    for game in games:
        assert started.game(0).map() == game.map()
        started.reset()


def test_a_board_is_taken_only_if_its_arrays_mean_the_same():
    rules = [{"modules": modules} for modules in ([], ["seafarers"])]
    rules = [it | {"board": board} for it in rules for board in catan.BOARDS]
    games = [catan.Game(**it) for it in filter(is_valid, rules)]
    games += [catan.Game(modules=it.modules, board=it.map()) for it in games]
    encodings = [catan.Encoding(game) for game in games]
    meanings = [(it.fingerprint, it.high.tobytes()) for it in encodings]
    taken = 0
    for encoding, ours in zip(encodings, meanings, strict=True):
        for game, theirs in zip(games, meanings, strict=True):
            with contextlib.suppress(catan.CatanError):
                encoding.mask(game)
                taken += 1
                assert ours == theirs
    assert len(games) < taken < len(games) ** 2


def test_the_agents_play_on_in_a_game_that_is_put_in():
    envs = catan.VectorGame(1, agents=["heuristic", "search:20", None, "random"])
    envs.set_games([0], [catan.Game(seed=1)])
    assert (envs.game(0).step, envs.seats()[0]) == (4, 2)


@pytest.mark.parametrize(
    ("indices", "games", "cause"),
    [
        ([0, 0], [played(5, **QUICK)] * 2, "0 comes twice"),
        ([0, 2], [played(5, **QUICK)] * 2, "2 is out of range"),
        ([0, 1], [played(5, **QUICK), played(5)], r"games\[1\].*other players"),
        ([0, 1], [played(5, **QUICK), played(9000, **QUICK)], "is over"),
        ([0], [played(5, **QUICK)] * 2, "1 for 2 games"),
        ([0], [played(5, **QUICK).view(0)], "list of Games"),
        ([-1], [played(5, **QUICK)], "indices"),
    ],
)
def test_a_game_that_cannot_be_put_in_changes_none(indices, games, cause):
    envs = catan.VectorGame(2, **QUICK)
    with pytest.raises(catan.CatanError, match=cause):
        envs.set_games(indices, games)
    assert envs.game(0).step == envs.game(1).step == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"starts": []}, "starts: the list is empty"),
        ({"starts": played(5)}, "list of Games"),
        ({"starts": [played(5)], "players": 3}, r"starts\[0\].*other players"),
        ({"starts": [played(5)], "position": {}}, "position"),
        ({"starts": [played(5)], "board": "beginner"}, "their own boards"),
        ({"agents": "random"}, "a name or None for each seat"),
        ({"agents": [[None] * 4]}, "expected 2 lists, found 1"),
        ({"agents": [[None] * 4, [None] * 3]}, r"agents\[1\].*4 seats"),
        ({"agents": [[None] * 4, ["random"] * 4]}, "leave the caller a seat"),
        ({"agents": [None, "search:x", None, None]}, "budget"),
        ({"parts": ["hands"]}, "all_hands"),
        ({"history": "yes"}, "history"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(catan.CatanError, match=cause):
        catan.VectorGame(2, **arguments)


def test_each_game_has_its_own_agents():
    seatings = [[None, "search:0", "random"], [None, "search:5000", "random"]]
    seatings.append(["heuristic", None, None])
    mixed = catan.VectorGame(3, 3, seed=[5] * 3, agents=seatings)
    alone = [catan.VectorGame(1, 3, seed=[5], agents=it) for it in seatings]
    for envs in mixed, *alone:
        for _ in range(30):
            envs.step(envs.masks().argmax(axis=1))
    assert [mixed.game(at) for at in range(3)] == [it.game(0) for it in alone]
    assert mixed.game(0) != mixed.game(1)


@pytest.mark.parametrize("dtype", ["float32", "int8"])
def test_the_final_observations_are_those_of_a_batch_that_waits(dtype):
    rules = {
        **QUICK,
        "turn_limit": 25,
        "dtype": dtype,
        "agents": [None, None, "random"],
    }
    envs, waiting = (
        catan.VectorGame(8, **rules),
        catan.VectorGame(8, **rules, auto_reset=False),
    )
    rng, final, ends = np.random.default_rng(0), envs.observations(), np.zeros(2)
    for _ in range(200):
        final[:], indices = 99, random_indices(envs.masks(), rng)
        _, terminated, truncated = envs.step(indices, final_observations=final)
        waiting.step(indices)
        ended = terminated | truncated
        assert (final[ended] == waiting.observations()[ended]).all()
        assert (final[~ended] == 99).all()
        waiting.reset(only=ended)
        ends += terminated.sum(), truncated.sum()
    assert ends.all()


@pytest.mark.parametrize("rules", headline_rulesets(), ids=label)
def test_the_history_has_every_seats_moves(rules):
    agents, rng = ["heuristic", None, "random", None], np.random.default_rng(0)
    envs = catan.VectorGame(
        1, **rules, agents=agents, play_forced=True, turn_limit=30, history=True
    )
    assert envs.last_game(0) is None
    while not step(envs, rng)[2][0]:
        game = envs.game(0)
    assert game.record().start().step == 0 and len(game.moves()) == game.step
    last = envs.last_game(0)
    assert (
        last.moves()[: game.step] == game.moves()
        and last.counter(None, "turn_number") == 31
    )
    step(envs, rng)
    assert envs.game(0) == envs.game(0, history=False)
    assert envs.events(0, 2) == envs.game(0).record().events()[2:] != []


def test_without_a_history_a_call_for_it_says_so():
    envs = catan.VectorGame(1)
    for call in envs.last_game, envs.events, lambda at: envs.game(at, history=True):
        with pytest.raises(catan.CatanError, match="history=True"):
            call(0)


def test_any_of_the_callers_seats_is_observed():
    envs = catan.VectorGame(
        1, starts=[played(100)], agents=[None, "random", None, None]
    )
    for seat in 0, 2, 3:
        assert (
            envs.observations(seat=seat)
            == envs.encoding.observe(envs.game(0), seat=seat)
        ).all()
    with pytest.raises(catan.CatanError, match="seat 1 is not the caller's"):
        envs.observations(seat=1)
