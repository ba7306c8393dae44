"""`simulate`, on threads, processes and a Dask cluster."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest
from distributed import Client, LocalCluster

import catan

SERIES = {"games": 600, "players": 3, "modules": ["harbormaster"], "seed": 11}


@pytest.fixture(scope="module")
def expected():
    return catan.simulate(**SERIES, threads=1)


def test_the_split_of_the_work_changes_nothing(expected):
    assert catan.simulate(**SERIES, threads=3, chunk=77) == expected
    spawn = multiprocessing.get_context("spawn")
    for executor in ThreadPoolExecutor(3), ProcessPoolExecutor(2, spawn):
        with executor:
            assert catan.simulate(**SERIES, executor=executor) == expected
    assert catan.simulate(**SERIES | {"seed": 12}) != expected


def test_the_records_add_up_to_the_result(tmp_path):
    with ThreadPoolExecutor(2) as executor:
        result = catan.simulate(9, records=tmp_path / "new", executor=executor, chunk=2)
    paths = sorted((tmp_path / "new").iterdir())
    ends = [catan.Record.from_json(path.read_text()).replay() for path in paths]
    wins = [sum(game.winner == seat for game in ends) for seat in range(4)]
    assert result == catan.Simulation(9, sum(game.step for game in ends), wins)
    assert result == catan.simulate(9) and sum(wins) == 9
    assert paths[8].name == "game-000008.json"


def test_a_game_that_is_cut_off_has_no_winner():
    assert catan.simulate(5, turn_limit=4).wins == [0] * 4
    assert catan.simulate(0) == catan.Simulation(0, 0, [0] * 4)


@pytest.mark.parametrize(
    "bad",
    [
        {"games": -1},
        {"games": 1.5},
        {"agents": "oracle"},
        {"agents": ["random"]},
        {"chunk": 0},
        {"seed": -1},
        {"threads": 0},
    ],
    ids=str,
)
def test_a_bad_argument_is_a_catan_error(bad):
    with pytest.raises(catan.CatanError):
        catan.simulate(**{"games": 1} | bad)


def test_ctrl_c_stops_a_long_series():
    script = "import catan; print(flush=True); catan.simulate(10**12, 6, threads=1)"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell starts its background jobs with SIGINT ignored.
    listen = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
    with subprocess.Popen([sys.executable, "-c", listen + script], **pipes) as child:
        try:
            child.stdout.readline()
            time.sleep(0.2)
            child.send_signal(signal.SIGINT)
            assert "KeyboardInterrupt" in child.communicate(timeout=60)[1]
        finally:
            child.kill()


@pytest.fixture
def client(tmp_path):
    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "local_directory": tmp_path,
    }
    # Without a dashboard the scheduler still serves its health checks, by default on all addresses.
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, scheduler_kwargs=scheduler, **local
        ) as cluster,
        Client(cluster) as client,
    ):
        ours = [psutil.Process(), *psutil.Process().children(recursive=True)]
        sockets = [socket for process in ours for socket in process.net_connections()]
        assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
        yield client


@pytest.mark.parametrize("losses", [2, 3])
def test_a_lost_task_is_sent_again_twice(losses):
    failures = [OSError("the worker is gone")] * losses

    class Lossy:
        def submit(self, play, *task):
            future = Future()
            if failures:
                future.set_exception(failures.pop())
            else:
                future.set_result(play(*task))
            return future

    if losses == 2:
        assert catan.simulate(games=1, executor=Lossy()) == catan.simulate(games=1)
    else:
        with pytest.raises(OSError, match="the worker is gone"):
            catan.simulate(games=1, executor=Lossy())


class Sabotage:
    """An executor that kills one worker once it has finished a task and has more."""

    def __init__(self, client):
        self.client, self.executor, self.futures = client, client.get_executor(), []

    def submit(self, *task):
        self.futures.append(self.executor.submit(*task))
        if len(self.futures) == 20:
            self.futures[0].result()
            nanny = next(iter(self.client.cluster.workers.values()))
            self.victim = nanny.worker_address
            os.kill(nanny.pid, signal.SIGKILL)
        return self.futures[-1]


def test_a_dask_cluster_gives_the_same_result_even_if_a_worker_dies(client, expected):
    assert (
        catan.simulate(**SERIES, executor=client.get_executor(), chunk=50) == expected
    )
    executor = Sabotage(client)
    assert catan.simulate(**SERIES, executor=executor, chunk=15) == expected
    assert executor.victim not in client.nthreads()
