"""The adapters, by their frameworks' own checks."""

import json
import random

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import OrderEnforcingWrapper, TerminateIllegalWrapper

import catan
import catan.envs.gymnasium
import catan.envs.openspiel
import catan.envs.pettingzoo
from scenes import headline_rulesets, label, random_indices

each_ruleset = pytest.mark.parametrize("rules", headline_rulesets(), ids=label)
QUICK = {"options": {"victory_point_target": 3}, "play_forced": True}
WINNER = {"settlements": [(0, 0, "N"), (0, 2, "S")], "hand": {"ore": 3, "grain": 2}}
WON_AT_ONCE = {
    "players": 3,
    "seat": 1,
    "opponents": "heuristic",
    "position": {"rolled": True, "seats": [WINNER, {}, {}]},
    "options": QUICK["options"],
}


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


def same(ours, theirs):
    return data_equivalence(ours, theirs, exact=True)


def native_and_synced(mode=AutoresetMode.NEXT_STEP, **rules):
    native = gymnasium.make_vec("Catan-v0", 2, autoreset_mode=mode, **rules)
    assert isinstance(native, catan.envs.gymnasium.CatanVectorEnv)
    keys = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    return native, gymnasium.make_vec("Catan-v0", 2, **keys, **rules)


@pytest.mark.parametrize(
    "rules", [*headline_rulesets(), {"max_episode_steps": 7}, WON_AT_ONCE], ids=str
)
@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_env_is_gymnasiums_own_over_many_episodes(rules, mode):
    native, synced = native_and_synced(mode, **rules, turn_limit=8, play_forced=True)
    assert same(native.reset(seed=3), synced.reset(seed=3))
    rng, episodes = np.random.default_rng(0), 0
    while episodes < 8:
        legal = random_indices(native.action_masks(), rng)
        actions = np.where(rng.random(2) < 0.2, 0, legal)
        ours = native.step(actions)
        assert same(ours, synced.step(actions))
        ended = ours[2] | ours[3]
        episodes += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(catan.CatanError, match="reset it"):
                native.step(actions)
            assert same(
                *(it.reset(options={"reset_mask": ended}) for it in (native, synced))
            )


def test_a_slot_without_a_seed_goes_on_with_its_generator():
    both = native_and_synced()
    assert same(*(it.reset(seed=1) for it in both))
    assert same(*(it.reset(seed=[5, None]) for it in both))
    mask = np.array([False, True])
    assert same(*(it.reset(seed=8, options={"reset_mask": mask}) for it in both))
    assert same(*(it.reset() for it in both))


def test_gymnasiums_vector_wrappers_and_async_mode_work():
    wrappers = gymnasium.wrappers.vector
    native = gymnasium.make_vec("Catan-v0", 2, max_episode_steps=3)
    remote = gymnasium.make_vec("Catan-v0", 2, "async", {"context": "spawn"})
    assert same(native.reset(seed=1), remote.reset(seed=1))
    remote.close()
    envs = wrappers.RecordEpisodeStatistics(wrappers.NormalizeObservation(native))
    envs.reset(seed=1)
    infos = [envs.step(native.action_masks().argmax(axis=1))[-1] for _ in range(3)]
    assert infos[-1]["episode"]["l"].tolist() == [3, 3]


MAKERS = {
    "single": lambda **keys: gymnasium.make("Catan-v0", **keys),
    "vector": lambda **keys: gymnasium.make_vec("Catan-v0", 2, **keys),
    "pettingzoo": catan.envs.pettingzoo.env,
}
each_maker = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@each_maker
def test_the_argument_seed_is_that_of_the_first_reset(make):
    def first_two(env, **keys):
        return [env.reset(**keys) or env.last(), env.reset() or env.last()]

    assert same(first_two(make(seed=5)), first_two(make(), seed=5))
    assert same(first_two(make(seed=6), seed=5), first_two(make(), seed=5))
    assert not same(first_two(make(seed=5)), first_two(make(seed=6)))


@each_maker
def test_an_option_of_reset_is_not_ignored_in_silence(make):
    with pytest.warns(UserWarning, match="ignores the options .'position'."):
        make().reset(options={"position": {}})


@each_maker
@pytest.mark.parametrize(
    "argument", [{"auto_reset": True}, {"render_mode": "rgb_array"}, {"colour": 1}]
)
@pytest.mark.filterwarnings("ignore:.*not in the possible render_modes")
def test_an_argument_that_is_not_taken_is_named(make, argument):
    with pytest.raises(TypeError, match=next(iter(argument))):
        make(**argument)


@pytest.mark.parametrize(
    "argument",
    [{"agents": [None] * 4}, {"opponents": ["random"]}, {"max_episode_steps": 0}],
)
def test_a_bad_argument_of_the_vector_env_is_named(argument):
    with pytest.raises(catan.CatanError, match=next(iter(argument))):
        MAKERS["vector"](**argument)


@each_maker
def test_the_human_mode_prints_by_itself(make, capsys):
    make(render_mode="human").reset()
    assert "seat 3: 0 points" in capsys.readouterr().out


@pytest.mark.parametrize(("actions", "length"), [([0], 500), ([0, 1], 20 * 265)])
def test_a_long_run_of_illegal_actions_truncates_the_episode(actions, length):
    env = catan.envs.gymnasium.CatanEnv()
    for _ in range(2):
        env.reset(seed=0)
        env.step(0), env.step(54)
        ends = [env.step(actions[at % len(actions)])[3] for at in range(length)]
        assert ends.index(True) == length - 1


def test_a_game_that_is_lost_before_the_first_move_has_an_action_and_a_reward():
    env = gymnasium.make("Catan-v0", **WON_AT_ONCE)
    [index] = np.flatnonzero(env.reset(seed=0)[1]["action_mask"])
    assert env.step(index)[1:3] == (-0.5, True)

    rules = {key: WON_AT_ONCE[key] for key in ("players", "position", "options")}
    env = catan.envs.pettingzoo.env(**rules, agents=["heuristic", None, None])
    env.reset(seed=0)
    [index] = np.flatnonzero(env.last()[0]["action_mask"])
    env.step(index)
    assert env.last()[1:3] == (-0.5, True)


def test_rescaled_observations_fill_their_range():
    env = gymnasium.make("Catan-v0")
    env = gymnasium.wrappers.RescaleObservation(env, np.float32(0), np.float32(1))
    seen = env.reset(seed=0)[0]
    assert (seen.min(), seen.max()) == pytest.approx((0, 1))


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


def test_pettingzoo_renders_in_each_mode():
    render_test(catan.envs.pettingzoo.env)


def test_pettingzoos_env_is_wrapped_and_a_call_out_of_order_is_explained(caplog):
    env, raw = catan.envs.pettingzoo.env(**QUICK), catan.envs.pettingzoo.raw_env()
    assert isinstance(env, OrderEnforcingWrapper) and type(env.unwrapped) is type(raw)
    assert isinstance(env, catan.envs.pettingzoo.CatanAECEnv)
    with pytest.raises(AssertionError, match="reset"):
        env.step(54)
    with pytest.raises(catan.CatanError, match="reset"):
        raw.step(54)
    env.reset(seed=0)
    for _ in env.agent_iter():
        seen, _, terminated, _, _ = env.last()
        env.step(None if terminated else seen["action_mask"].argmax())
    env.step(None)
    assert "reset()" in caplog.text


def test_pettingzoos_wrapper_ends_the_game_at_an_illegal_action():
    env = TerminateIllegalWrapper(catan.envs.pettingzoo.raw_env(), illegal_reward=-1)
    env.reset(seed=0)
    env.last()
    env.step(0)
    assert env.rewards["player_0"] == -1 and all(env.terminations.values())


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


@pytest.mark.parametrize("seed", [1.5, [1], [1, "2"]])
def test_a_bad_seed_of_the_vector_env_is_named(seed):
    with pytest.raises(catan.CatanError, match="seed"):
        MAKERS["vector"]().reset(seed=seed)
