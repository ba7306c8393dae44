"""Stable-Baselines3 and sb3-contrib, themselves. They need torch: `make test-torch`."""

import copy
import pickle
import runpy

import gymnasium
import numpy as np
import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable import evaluation as masked
from sb3_contrib.common.maskable.callbacks import MaskableEvalCallback
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import (
    DummyVecEnv,
    SubprocVecEnv,
    VecMonitor,
    VecNormalize,
)

import catan
from catan.envs.sb3 import CatanVecEnv
from scenes import ROOT, random_indices

ID = "catan.envs.gymnasium:Catan-v0"
SHORT = {"turn_limit": 8}
SMALL = {"n_steps": 32, "batch_size": 32, "n_epochs": 1, "device": "cpu"}


def test_its_checker_accepts_the_env():
    check_env(gymnasium.make(ID).unwrapped, skip_render_check=False)


@pytest.mark.parametrize("algorithm", [MaskablePPO, PPO])
def test_an_algorithm_learns_from_the_id(algorithm):
    assert algorithm("MlpPolicy", ID, **SMALL).learn(64).num_timesteps == 64


@pytest.mark.parametrize("kind", [DummyVecEnv, SubprocVecEnv])
def test_masked_episodes_end_in_each_kind_of_vec_env(kind):
    envs = make_vec_env(ID, n_envs=2, seed=0, env_kwargs=SHORT, vec_env_cls=kind)
    model = MaskablePPO("MlpPolicy", VecNormalize(envs), **SMALL).learn(128)
    envs.close()
    assert len(model.ep_info_buffer) >= 4
    assert all(episode["l"] < 100 for episode in model.ep_info_buffer)


def test_a_seed_fixes_a_run():
    def rollout(seed):
        envs = make_vec_env(ID, n_envs=2, env_kwargs=SHORT)
        model = MaskablePPO("MlpPolicy", envs, seed=seed, **SMALL).learn(64)
        return model.rollout_buffer.observations.tobytes()

    assert rollout(1) == rollout(1) != rollout(2)


def test_an_evaluation_ends_with_masks_and_without():
    env = Monitor(gymnasium.make(ID, **SHORT))
    model = MaskablePPO("MlpPolicy", env, seed=0, **SMALL)
    arguments = {"n_eval_episodes": 1, "return_episode_rewards": True}
    _, [with_masks] = masked.evaluate_policy(model, env, **arguments)
    rewards, [without] = evaluate_policy(model, env, **arguments)
    assert with_masks < 100 and without >= 500 and rewards == [0]


def test_the_best_model_is_saved_and_learns_on(tmp_path):
    envs = [make_vec_env(ID, seed=0, env_kwargs=SHORT) for _ in range(2)]
    callback = MaskableEvalCallback(
        envs[1], eval_freq=32, n_eval_episodes=1, best_model_save_path=tmp_path
    )
    MaskablePPO("MlpPolicy", envs[0], **SMALL).learn(32, callback)
    model = MaskablePPO.load(tmp_path / "best_model", envs[0]).learn(32)
    masks = np.array(envs[1].env_method("action_masks"))
    action, _ = model.predict(envs[1].reset(), action_masks=masks)
    assert masks[0, action[0]]


@pytest.mark.parametrize("kind", [DummyVecEnv, SubprocVecEnv])
def test_a_model_stored_with_the_bounds_of_int16_learns_on(kind, tmp_path):
    released = gymnasium.make(ID)
    released.observation_space = gymnasium.spaces.Box(-32768, 32767, (1544,), "f4")
    MaskablePPO("MlpPolicy", released, **SMALL).save(tmp_path / "model")
    envs = make_vec_env(ID, vec_env_cls=kind)
    assert MaskablePPO.load(tmp_path / "model", envs).learn(32).num_timesteps == 32
    envs.close()


def test_the_example_trains_and_counts_its_wins(capsys):
    runpy.run_path(str(ROOT / "examples/python/maskable_ppo.py"))["main"](1, 2)
    assert "of 2 games" in capsys.readouterr().out


def steps(envs, count):
    rng, seen = np.random.default_rng(0), []
    for _ in range(count):
        masks = np.stack(envs.env_method("action_masks"))
        *arrays, infos = envs.step(random_indices(masks, rng))
        seen += [(array.dtype, array.tobytes()) for array in arrays]
        for info in infos:
            last = info.get("terminal_observation", np.empty(0))
            seen.append((info["TimeLimit.truncated"], last.tobytes()))
    return seen


@pytest.mark.parametrize("rules", [SHORT, {"options": {"victory_point_target": 3}}])
def test_the_native_vec_env_is_their_own_over_many_episodes(rules):
    native, dummy = CatanVecEnv(3, **rules), make_vec_env(ID, 3, env_kwargs=rules)
    native.seed(4), dummy.seed(4)
    assert (native.reset() == dummy.reset()).all()
    assert steps(native, 300) == steps(dummy, 300)


def test_maskable_ppo_learns_and_is_evaluated_on_the_native_vec_env():
    envs = CatanVecEnv(4, **SHORT, dtype="int8", history=True)
    model = MaskablePPO("MlpPolicy", VecMonitor(envs), seed=0, **SMALL).learn(256)
    assert len(model.ep_info_buffer) >= 8
    _, lengths = masked.evaluate_policy(
        model, model.env, 4, return_episode_rewards=True
    )
    assert len(lengths) == 4 and max(lengths) < 100
    assert envs.last_game(0).record().replay().counter(None, "turn_number") == 9


def test_the_native_vec_env_is_normalized_drawn_and_copied():
    envs = CatanVecEnv(2, **SHORT, seed=1, render_mode="rgb_array")
    MaskablePPO("MlpPolicy", VecNormalize(envs), **SMALL).learn(64)
    assert envs.render().shape == (2 * 640, 960, 3)
    twins = pickle.loads(pickle.dumps(envs)), copy.copy(envs), copy.deepcopy(envs)
    future = steps(envs, 30)
    assert all(steps(twin, 30) == future for twin in twins)


def test_a_frozen_policy_is_an_opponent():
    class Frozen:
        def choose(self, view):
            index, _ = model.predict(
                encoding.observe(view), action_masks=encoding.mask(view)
            )
            return encoding.action(view, index.item())

    encoding = catan.Encoding(catan.Game())
    model = MaskablePPO("MlpPolicy", CatanVecEnv(2), **SMALL)
    envs = VecMonitor(CatanVecEnv(2, **SHORT, opponents=Frozen()))
    assert MaskablePPO("MlpPolicy", envs, **SMALL).learn(64).ep_info_buffer
