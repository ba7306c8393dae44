"""`simulate`, on threads, processes and a Dask cluster."""

import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest
from distributed import Client, LocalCluster, WorkerPlugin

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


def test_an_error_in_the_callers_loop_cancels_the_other_tasks(tmp_path):
    futures = []

    class Watched(ThreadPoolExecutor):
        def submit(self, *call):
            futures.append(super().submit(*call))
            return futures[-1]

    (tmp_path / "game-000003.json").mkdir()
    with Watched(1) as pool, pytest.raises(IsADirectoryError) as caught:
        catan.simulate(6000, records=tmp_path, executor=pool)
    assert caught.value.filename.endswith("game-000003.json")
    assert len(futures) == 250 and futures[-1].cancelled()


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


def test_an_agents_error_that_cannot_be_unpickled_comes_back_from_dask(client):
    class Refused(Exception):
        def __init__(self, message, *, status):
            super().__init__(message)

    class Asks:
        def choose(self, view):
            raise Refused("no credit", status=402)

    with pytest.raises(catan.CatanError, match="Asks: Refused: no credit") as caught:
        catan.simulate(1, agents=Asks, executor=client.get_executor())
    assert caught.value.code == "agent_failed"
    assert "in choose" in caught.value.__notes__[0]


class Faults(WorkerPlugin):
    """Fails the task that starts at game 50, for as long as the folder has a file for it to take."""

    def __init__(self, folder):
        self.folder = folder

    def setup(self, worker):
        run = catan._simulate._run_task

        def run_or_fail(play, task, *rest):
            if task[0] == 50 and (fault := next(self.folder.iterdir(), None)):
                fault.unlink()
                raise OSError("the disk is gone")
            return run(play, task, *rest)

        catan._simulate._run_task = run_or_fail


def test_dask_runs_a_failed_task_twice_more(client, expected, tmp_path):
    (folder := tmp_path / "faults").mkdir()
    client.register_plugin(Faults(folder))

    def simulate(faults):
        for number in range(faults):
            (folder / str(number)).touch()
        return catan.simulate(**SERIES, executor=client.get_executor(), chunk=50)

    with pytest.raises(OSError, match="the disk is gone"):
        simulate(faults=4)
    assert len(list(folder.iterdir())) == 1
    next(folder.iterdir()).unlink()
    assert simulate(faults=2) == expected
    assert not list(folder.iterdir())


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
