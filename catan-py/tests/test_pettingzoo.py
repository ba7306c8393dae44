"""The PettingZoo environment, by PettingZoo's own checks."""

import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import OrderEnforcingWrapper, TerminateIllegalWrapper

import catan
import catan.envs.pettingzoo
from scenes import headline_rulesets, label

each_ruleset = pytest.mark.parametrize("rules", headline_rulesets(), ids=label)
QUICK = {"options": {"victory_point_target": 3}, "play_forced": True}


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


def test_the_render_mode_can_be_set_through_the_wrapper():
    env = catan.envs.pettingzoo.env()
    env.render_mode = "ansi"
    assert env.render().startswith("step 0, seat 0: place a settlement")


def test_the_state_has_every_hand_and_does_not_turn_with_the_seat():
    env = catan.envs.pettingzoo.env(board="beginner", parts=["card_counts"])
    env.reset(seed=0)
    whole = catan.Encoding(env.game, parts=["all_hands"])
    hands = whole.observation_blocks["all_hands"]
    for _ in range(40):
        state, game = env.state(), env.game
        assert env.state_space.contains(state)
        assert (
            state[: hands.start] == catan.Encoding(game).observe(game.view(0))
        ).all()
        expected = [[*game.hand(seat).values()] for seat in game.seats]
        assert hands.of(state)[:, :5].tolist() == expected
        env.step(env.last()[0]["action_mask"].argmax())


@pytest.mark.parametrize("form", [list, iter, lambda names: [names]])
def test_the_agents_are_the_seats_left_to_the_caller(form):
    env = catan.envs.pettingzoo.env(players=3, agents=form([None, "random", None]))
    env.reset(options={"position": {"seats": [{}, {}, {}]}})
    assert env.agents == ["player_0", "player_2"]
