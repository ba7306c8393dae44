"""The OpenSpiel game, by OpenSpiel's own checks."""

import json
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation

import catan
import catan.envs.openspiel
from scenes import headline_rulesets, label

each_ruleset = pytest.mark.parametrize("rules", headline_rulesets(), ids=label)


def load(rules, **more):
    modules = "+".join(rules["modules"])
    return pyspiel.load_game("catan", {**rules, "modules": modules, **more})


@each_ruleset
def test_openspiel_accepts_the_game(rules):
    game = load(rules, max_decisions=250)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_openspiel_accepts_a_game_that_is_won():
    options = "victory_point_target:3+listed_offers:1"
    game = pyspiel.load_game(f"catan(players=3,options={options})")
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


@each_ruleset
def test_the_is_mcts_bot_plays(rules):
    game, rng = load(rules, max_decisions=90), np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(game, rollouts, 2.0, max_simulations=4, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choice(outcomes, p=odds))
        elif state.current_player() == 0:
            state.apply_action(bot.step(state))
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    assert any(step.player == 0 for step in state.full_history())


def test_a_resampled_state_differs_only_in_secrets():
    state, rng = pyspiel.load_game("catan").new_initial_state(), random.Random(0)
    while not any(state.game.held(seat, "knight") for seat in (0, 2, 3)):
        state.apply_action(rng.choice(state.legal_actions()))
    twins = [state.resample_from_infostate(1, rng.random) for _ in range(8)]
    for twin in twins:
        assert twin.information_state_string(1) == state.information_state_string(1)
        assert twin.observation_tensor(1) == state.observation_tensor(1)
    assert any(twin.game.key() != state.game.key() for twin in twins)
    assert "> roll" in state.information_state_string(1)


def test_a_resampled_state_has_the_cards_that_were_dealt_in_the_open():
    state, rng = pyspiel.load_game("catan").new_initial_state(), random.Random(0)
    for _ in range(16):
        state.apply_action(rng.choice(state.legal_actions()))
    for _ in range(20):
        twin = state.resample_from_infostate(1, rng.random)
        again = twin.resample_from_infostate(2, rng.random)
        assert not twin.is_initial_state()
        for seat in range(4):
            assert (
                again.game.hand(seat) == twin.game.hand(seat) == state.game.hand(seat)
            )


def test_openspiel_writes_a_playthrough():
    text = generate_playthrough.playthrough("catan(max_decisions=20)", None, seed=0)
    assert "IsTerminal() = True" in text and "InformationStateTensor(" not in text


def test_openspiel_gets_no_observer_or_tensor_that_the_game_lacks():
    game, everything = pyspiel.load_game("catan"), pyspiel.PrivateInfoType.ALL_PLAYERS
    kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=everything)
    assert make_observation(game, kind) is None
    recalling = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))
    assert recalling.tensor is None
    with pytest.raises(catan.CatanError, match="no information state tensor"):
        game.new_initial_state().information_state_tensor()


def test_openspiels_private_observer_has_a_seats_own_cards():
    game = pyspiel.load_game("catan(board=beginner)")
    kind = pyspiel.IIGObservationType(public_info=False, perfect_recall=False)
    observer, state = make_observation(game, kind), game.new_initial_state()
    observer.set_from(state, 2)
    assert observer.tensor[:5].tolist() == list(state.game.hand(2).values())
    assert (
        json.loads(observer.string_from(state, 2)).items() > state.game.hand(2).items()
    )


def test_openspiels_learning_environment_plays_a_game():
    env = rl_environment.Environment("catan(max_decisions=40)")
    env.seed(0)
    step, steps = env.reset(), 0
    while not step.last():
        seen = step.observations
        step, steps = (
            env.step(seen["legal_actions"][seen["current_player"]][:1]),
            steps + 1,
        )
    assert steps == 40


def test_an_unknown_parameter_of_openspiels_game_is_named():
    with pytest.raises(catan.CatanError, match="colour"):
        catan.envs.openspiel.CatanGame({"colour": 1})
