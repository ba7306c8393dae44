"""Explorers & Pirates in words and pictures, and through the parts of the package."""

import pickle
import re
from functools import cache

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import catan
import catan.envs.gymnasium
import catan.envs.pettingzoo

MODULES = ["explorers_and_pirates"]
BOARDS = [it["name"] for it in catan.catalog()["boards"] if it["module"] in MODULES]


@cache
def finished(board):
    """Random play would take tens of thousands of steps."""
    game = catan.Game(modules=MODULES, board=board, seed=1)
    agent = catan.agents.make("heuristic")
    while not game.is_over:
        game.apply(agent.choose(game.view(game.to_move)))
    return game.record()


def moments(board):
    """One game, before each of the moves of `finished`."""
    game = catan.Game(modules=MODULES, board=board, seed=1)
    for move in finished(board).moves():
        yield game
        game.apply(move.action)


def first_voyage():
    game = catan.Game(modules=MODULES, board="land_ho", seed=1)
    game.apply(catan.actions.Roll())
    game.apply(catan.actions.EndTurn())
    return game


@pytest.mark.parametrize("board", BOARDS)
def test_every_description_parses_back(board):
    for game in moments(board):
        view = game.view(game.to_move)
        for action in game.legal_actions():
            assert catan.Action.parse(view.describe(action)) == action


def test_the_text_has_words_for_every_level():
    texts = [game.view(0).to_text() for game in moments("all_missions")]
    for pattern in [
        r"ship of seat \d: \S+ carries a settler",
        r"harbor settlement of seat \d: \S+ holds nothing",
        r"crew of seat \d: \S+ count \d",
        r"lair: \S+ not yet captured",
        r"die face: \S+ counts on a roll of \d",
    ]:
        assert any(re.search(pattern, text) for text in texts), pattern
    assert not any("level" in text or "cities" in text for text in texts)


def test_a_voyage_shows_gold_steps_and_its_end():
    game = first_voyage()
    view, gold = game.view(0), game.counter(0, "gold")
    assert f"You have {gold} gold.\nThe first ship has 4 steps left." in view.to_text()
    assert view.describe(catan.actions.Pass()) == "pass [end the movement phase]"
    svg = game.to_svg()
    assert "first ship: 4 steps" in svg
    assert "cities" not in svg
    assert svg.count("cy='19' r='3.5'") == 4


def test_a_voyage_survives_pickling():
    game = first_voyage()
    copy = pickle.loads(pickle.dumps(game))
    assert copy.legal_actions() == game.legal_actions()
    assert copy.to_json() == game.to_json()


# It says this of every masked environment that is not on its own list.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_the_environments_are_accepted():
    rules = {"modules": MODULES, "board": "all_missions"}
    check_env(gymnasium.make("Catan-v0", **rules, render_mode="ansi").unwrapped)
    env = catan.envs.pettingzoo.env(**rules, turn_limit=20)
    api_test(env, num_cycles=500)
