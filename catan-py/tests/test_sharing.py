"""Batches and agents among threads, callbacks and signals."""

import contextlib
import copy
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import catan
import catan.envs.gymnasium

SEARCHERS = {"agents": [None, "search", "search", "search"]}


def in_threads(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [*map(pool.submit, calls)]]


@contextlib.contextmanager
def signal_soon(handler):
    """The signal comes once the process has worked for a moment."""
    usual = signal.signal(signal.SIGVTALRM, handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


@contextlib.contextmanager
def interrupted():
    start = time.process_time()
    with pytest.raises(KeyboardInterrupt), signal_soon(signal.default_int_handler):
        yield
    assert time.process_time() - start < 1


def test_threads_that_share_a_batch_take_turns():
    envs, alone = catan.VectorGame(600, threads=2), catan.VectorGame(600)
    masks = envs.masks()
    calls = envs.reset, envs.reset, envs.observations, envs.seats, envs.__len__
    calls += (
        lambda: envs.masks(masks),
        lambda: envs.masks(masks),
        lambda: copy.copy(envs),
    )
    in_threads(*(lambda call=call: [call() for _ in range(10)] for call in calls))
    for _ in range(20):
        alone.reset()
    assert (envs.observations() == alone.observations()).all()


def test_threads_that_share_an_agent_take_turns():
    agent, game = catan.agents.make("search", budget=500), catan.Game(seed=1)
    choices = in_threads(*[lambda: {agent.choose(game) for _ in range(5)}] * 3)
    assert choices == [{agent.choose(game)}] * 3


def test_threads_that_share_an_env_take_whole_steps():
    envs = catan.envs.gymnasium.CatanVectorEnv(40, turn_limit=2, seed=0)
    envs.reset()

    def play():
        for _ in range(100):
            info = envs.step(envs.action_masks().argmax(axis=1))[-1]
            assert info["action_mask"].shape == (40, 265)

    in_threads(play, play, play)


def test_an_argument_may_use_the_object_that_reads_it():
    envs, agent, game = catan.VectorGame(2), catan.agents.make("random"), catan.Game()

    class FirstLegal:
        def __array__(self, dtype=None, copy=None):
            return envs.masks().argmax(axis=1)

    envs.step(FirstLegal())
    assert envs.game(1).step == 1
    among = (agent.choose(game) for _ in range(3))
    assert agent.choose(game, among=among) in game.legal_actions()


def test_a_signals_handler_is_told_that_the_batch_is_in_use():
    envs = catan.VectorGame(200, **SEARCHERS)
    indices = first_road(envs)
    with (
        pytest.raises(catan.CatanError, match="this thread is already in a call"),
        signal_soon(lambda *_: envs.masks()),
    ):
        envs.step(indices)
    assert envs.game(0).step == 1


def first_road(envs):
    """Plays the first settlement, and gives the indices after which the agents move."""
    envs.step(envs.masks().argmax(axis=1))
    return envs.masks().argmax(axis=1)


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_takes_a_step_back_and_the_batch_goes_on(threads):
    envs = catan.VectorGame(200, **SEARCHERS, threads=threads)
    indices = first_road(envs)
    before, masks = pickle.dumps(envs), envs.masks()
    with interrupted():
        envs.step(indices, masks=masks)
    assert pickle.dumps(envs) == before and (masks == envs.masks()).all()
    envs.step(indices, only=np.arange(200) == 0)
    assert envs.game(0).step == 14


def test_ctrl_c_ends_the_making_and_the_reset_of_a_batch():
    with interrupted():
        catan.VectorGame(300, agents=["search"] * 3 + [None])
    envs = catan.VectorGame(4, agents=["search"] * 3 + [None])
    before = pickle.dumps(envs)
    with interrupted():
        envs.reset()
    assert pickle.dumps(envs) == before


def test_ctrl_c_ends_the_pickling_of_a_large_batch():
    envs = catan.VectorGame(100_000)
    with interrupted():
        pickle.dumps(envs)


def test_arrays_over_the_same_memory_are_refused():
    envs, memory = catan.VectorGame(1), bytearray(4 * 1544)
    masks = np.frombuffer(memoryview(memory), bool)[-265:].reshape(1, -1)
    observations = np.frombuffer(memoryview(memory), np.float32).reshape(1, -1)
    with pytest.raises(catan.CatanError, match="overlaps"):
        envs.step([54], masks=masks, observations=observations)
    envs.step([54], observations=observations)


@pytest.mark.skipif(sys.platform != "linux", reason="it limits memory as Linux does")
@pytest.mark.parametrize(
    "arguments",
    ["500_000, modules=['seafarers']", "40_000, agents=['heuristic'] * 3 + [None]"],
)
def test_a_batch_that_outgrows_the_memory_is_a_memory_error(arguments):
    script = f"""
import resource, catan, numpy
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (400 << 20), -1))
try:
    catan.VectorGame({arguments}, threads=2)
except MemoryError:
    print(len(catan.VectorGame(3, threads=1)))
"""
    assert subprocess.check_output([sys.executable, "-c", script]) == b"3\n"
