"""The user's own agents as the opponents in a Gymnasium environment."""

import contextlib
import itertools

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import catan
from catan.envs.gymnasium import CatanEnv, CatanVectorEnv
from scenes import random_indices

QUICK = {"players": 3, "options": {"victory_point_target": 3}}


class First:
    def choose(self, view):
        return view.legal_actions()[0]


class Listener(First):
    def __init__(self):
        self.events = []

    def observe(self, event):
        self.events.append(event)


def episode(env, seed):
    rng, (seen, info), done = np.random.default_rng(seed), env.reset(seed=seed), False
    while not done:
        assert env.game.to_move == 1
        action = random_indices(info["action_mask"], rng)
        seen, reward, terminated, truncated, info = env.step(action)
        done = terminated or truncated
    return seen, reward


@pytest.mark.parametrize("opponents", [First(), First, [First, "search:20"]])
def test_gymnasium_accepts_the_env(opponents):
    env = gymnasium.make("Catan-v0", **QUICK, seat=1, opponents=opponents)
    check_env(env.unwrapped, skip_render_check=True)


def test_the_end_is_the_learners_whoever_wins():
    env, winners = CatanEnv(**QUICK, seat=1, opponents=First), set()
    for seed in range(12):
        seen, reward = episode(env, seed)
        winners.add(env.game.winner)
        assert reward == (1 if env.game.winner == 1 else -0.5)
        assert (seen == env.encoding.observe(env.game.view(1))).all()
    assert winners == {0, 1, 2}


def test_an_opponent_observes_every_event_as_its_seat_does():
    listener = Listener()
    env = CatanEnv(**QUICK, seat=1, opponents=["heuristic", listener])
    episode(env, 0)
    assert listener.events == [it.seen_by(2) for it in env.game.record().events()]


def test_one_memory_is_not_told_of_several_seats():
    listener = Listener()
    episode(CatanEnv(**QUICK, seat=1, opponents=listener), 0)
    assert listener.events == []


def test_an_opponent_may_play_what_has_no_index():
    class Trader(First):
        def choose(self, view):
            if view.offers:
                return {"type": "cancel_trade"}
            held = [
                kind for kind, count in view.hand().items() if count and kind != "ore"
            ]
            if held and view.decision.question == catan.questions.Main():
                return {"type": "offer_trade", "give": {held[0]: 1}, "get": {"ore": 7}}
            return super().choose(view)

    env = CatanEnv(players=3, seat=1, board="beginner", opponents=Trader)
    env.reset(seed=1)
    assert env.game.offers[0].get == {"ore": 7}


def test_the_vector_env_is_gymnasiums_own_with_own_opponents():
    rules = {**QUICK, "seat": 1, "opponents": [Listener, "random"], "turn_limit": 12}
    native = gymnasium.make_vec("Catan-v0", 3, **rules)
    synced = gymnasium.make_vec("Catan-v0", 3, "sync", **rules)
    assert data_equivalence(native.reset(seed=3), synced.reset(seed=3), exact=True)
    rng = np.random.default_rng(0)
    for _ in range(80):
        legal = random_indices(native.action_masks(), rng)
        actions = np.where(rng.random(3) < 0.2, 0, legal)
        assert data_equivalence(native.step(actions), synced.step(actions), exact=True)


def test_each_game_may_have_other_opponents():
    listener = Listener()
    opponents = [["random", "search:20"], [listener, "heuristic"]]
    envs = gymnasium.make_vec("Catan-v0", 2, **QUICK, seat=2, opponents=opponents)
    envs.reset(seed=0)
    assert listener.events == [it.seen_by(0) for it in envs.game(1).record().events()]


@pytest.mark.parametrize("answer", [{"type": "roll"}, 5, ZeroDivisionError("oops")])
def test_a_failure_names_the_opponent_and_needs_a_reset(answer):
    class Faulty(First):
        def choose(self, view):
            if view.step and isinstance(answer, Exception):
                raise answer
            return answer if view.step else super().choose(view)

    env = CatanEnv(opponents=Faulty)
    env.step(env.reset(seed=0)[1]["action_mask"].argmax())
    with pytest.raises(catan.CatanError, match=r"agent Faulty: .*step 2, seat 1"):
        env.step(env.action_masks().argmax())
    with pytest.raises(catan.CatanError, match="call reset"):
        env.step(54)
    assert not env.step(env.reset(seed=0)[1]["action_mask"].argmax())[-1][
        "illegal_action"
    ]


@pytest.mark.parametrize(
    "opponents", [5, [First], [None] * 3, "exec:true", [["random"] * 3] * 2]
)
def test_what_is_no_opponent_is_named(opponents):
    with pytest.raises(catan.CatanError, match="opponents"):
        CatanEnv(opponents=opponents)


def test_a_name_that_stands_for_nothing_is_refused_before_an_episode():
    with pytest.raises(catan.CatanError, match="No module named 'nowhere'"):
        CatanEnv(opponents="nowhere:Mine")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"players": 10**12}, "players"), ({"num_envs": 10**12}, "from 1 to")],
)
def test_a_huge_number_is_refused_before_any_seat_is_filled(arguments, cause):
    with pytest.raises(catan.CatanError, match=cause):
        CatanVectorEnv(**arguments, opponents=First)


class Haggler(First):
    """It makes every offer and counter-offer that it may, of a kind that no list has."""

    def choose(self, view):
        for card, word in itertools.product(view.hand(), ["counter", "offer"]):
            wanted = (
                "1 ore, 1 wool" if card in ("brick", "lumber", "grain") else "2 brick"
            )
            with contextlib.suppress(catan.IllegalAction):
                view.check(action := catan.Action.parse(f"{word} {card} for {wanted}"))
                return action
        return super().choose(view)


@pytest.mark.parametrize("opponents", [Haggler, ["heuristic", "search:20"]])
def test_a_learner_plays_among_opponents_who_bargain(opponents):
    options = {"victory_point_target": 4, "max_offers_per_turn": 2, "listed_offers": 1}
    env = CatanEnv(
        players=3, options=options, seat=1, opponents=opponents, history=True
    )
    seen, _ = episode(env, 0)
    assert env.game.is_over and seen in env.observation_space
    if opponents is Haggler:
        kinds = {(move.seat, move.action.type) for move in env.game.moves()}
        assert {
            (0, "counter_offer"),
            (1, "reject_trade"),
            (1, "confirm_trade"),
        } <= kinds
