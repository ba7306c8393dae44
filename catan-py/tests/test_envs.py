"""The adapters, by their frameworks' own checks."""

import random

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.test import api_test, seed_test

import catan
import catan.envs.gymnasium
import catan.envs.openspiel
import catan.envs.pettingzoo
from scenes import headline_rulesets, label, random_indices

each_ruleset = pytest.mark.parametrize("rules", headline_rulesets(), ids=label)
QUICK = {"options": {"victory_point_target": 3}, "play_forced": True}


@each_ruleset
def test_gymnasium_accepts_the_env(rules):
    check_env(gymnasium.make("Catan-v0", **rules, render_mode="ansi").unwrapped)


@each_ruleset
def test_an_episode_ends_with_the_learners_reward(rules):
    env, rng = gymnasium.make("Catan-v0", **rules, seat=2), np.random.default_rng(0)
    env.reset(seed=1)
    done = False
    while not done:
        assert env.unwrapped.game.to_move == 2
        mask = env.get_wrapper_attr("action_masks")()
        _, reward, terminated, truncated, _ = env.step(random_indices(mask, rng))
        done = terminated or truncated
    winner = env.unwrapped.game.winner
    assert reward == pytest.approx({2: 1, None: 0}.get(winner, -1 / 3))


@pytest.mark.parametrize("illegal", [0, -1, 9999])
def test_an_illegal_action_is_flagged_or_raises(illegal):
    env = catan.envs.gymnasium.CatanEnv()
    before, _ = env.reset(seed=0)
    after, *rest, info = env.step(illegal)
    assert (before == after).all() and info["illegal_action"] and not any(rest)
    strict = catan.envs.gymnasium.CatanEnv(strict=True)
    strict.reset(seed=0)
    with pytest.raises(catan.IllegalAction):
        strict.step(illegal)


@each_ruleset
@pytest.mark.parametrize("mode", AutoresetMode)
def test_pit_36_the_vector_env_is_gymnasiums_own_up_to_the_next_game(rules, mode):
    rules = {**rules, "turn_limit": 12, "play_forced": True}
    native = gymnasium.make_vec("Catan-v0", 2, autoreset_mode=mode, **rules)
    single = [lambda: catan.envs.gymnasium.CatanEnv(**rules)] * 2
    synced, rng = SyncVectorEnv(single, autoreset_mode=mode), np.random.default_rng(0)
    assert isinstance(native, catan.envs.gymnasium.CatanVectorEnv)
    ours, theirs = native.reset(seed=3), synced.reset(seed=3)
    ended = np.zeros(2, bool)
    while not ended.any():
        assert data_equivalence(ours, theirs, exact=True)
        actions = random_indices(native.action_masks(), rng)
        ours, theirs = native.step(actions), synced.step(actions)
        ended = ours[2] | ours[3]
    assert data_equivalence(ours[1:4], theirs[1:4], exact=True)

    if mode is AutoresetMode.SAME_STEP:
        for key in "final_obs", "_final_obs", "final_info", "_final_info":
            assert data_equivalence(ours[4][key], theirs[4][key], exact=True)
        observations = ours[0]
    elif mode is AutoresetMode.NEXT_STEP:
        assert data_equivalence(ours, theirs, exact=True)
        actions = np.where(ended, -7, random_indices(native.action_masks(), rng))
        observations, *rest, info = native.step(actions)
        assert not any(part[ended].any() for part in [*rest, info["illegal_action"]])
    else:
        with pytest.raises(catan.CatanError, match="reset it"):
            native.step(actions)
        observations, _ = native.reset(options={"reset_mask": ended})
        assert (observations[~ended] == ours[0][~ended]).all()
    facts = native.encoding.observation_blocks["game"]
    assert not facts.of(observations)[ended, facts.columns.index("turn_number")].any()
    assert native.action_masks()[ended].any(axis=1).all()


# It says this of every masked environment that is not on its own list.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@each_ruleset
def test_pettingzoo_accepts_the_env(rules):
    api_test(catan.envs.pettingzoo.env(**rules, turn_limit=100), num_cycles=10_000)
    seed_test(lambda: catan.envs.pettingzoo.env(**rules), num_cycles=200)


def test_each_pettingzoo_agent_gets_its_reward():
    env, rewards = catan.envs.pettingzoo.env(**QUICK), {}
    env.reset(seed=0)
    for agent in env.agent_iter():
        seen, rewards[agent], terminated, truncated, _ = env.last()
        mask = seen["action_mask"]
        env.step(
            None if terminated or truncated else env.action_space(agent).sample(mask)
        )
    assert rewards.pop(f"player_{env.game.winner}") == 1
    assert list(rewards.values()) == pytest.approx([-1 / 3] * 3)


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
    for _ in range(400):
        state.apply_action(rng.choice(state.legal_actions()))
    twins = [state.resample_from_infostate(1, rng.random) for _ in range(8)]
    for twin in twins:
        assert twin.information_state_string(1) == state.information_state_string(1)
        assert twin.observation_tensor(1) == state.observation_tensor(1)
    assert any(twin.game.hand(0) != state.game.hand(0) for twin in twins)
    assert "> roll" in state.information_state_string(1)
