"""Whatever happens to the command, a game survives and a file is whole or untouched."""

import fcntl
import json
import os
import resource
import signal
import stat
import subprocess
import termios
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

import catan
from test_command import COMMAND, PLAY, folder, run, saved_moves  # noqa: F401

SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT]
ROLL, END_TURN = {"type": "roll"}, {"type": "end_turn"}
A_TURN = f"{json.dumps(ROLL)}\n{json.dumps(END_TURN)}\n"
AGENTS = """
import sys, time

class Leaves:
    def choose(self, view):
        sys.exit()

class LeavesAtOnce:
    def __init__(self):
        sys.exit("no weights")

class Thinks:
    def choose(self, view):
        print("thinking", flush=True)
        while True:
            time.sleep(0.01)

class Swallows(Thinks):
    def choose(self, view):
        try:
            super().choose(view)
        except BaseException:
            return view.legal_actions()[0]
"""


@pytest.fixture(autouse=True)
def spare_folders(folder, monkeypatch):  # noqa: F811
    Path("agents.py").write_text(AGENTS)
    for name in "HOME", "TMPDIR":
        Path(name).mkdir()
        monkeypatch.setenv(name, str(Path(name).absolute()))


@contextmanager
def started(line, before=lambda: None, **settings):
    def prepare():
        # A test runner in the background would pass on its deafness to some signals.
        for number in SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        before()

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*COMMAND, *line.split()]
    with subprocess.Popen(command, preexec_fn=prepare, **pipes | settings) as process:  # noqa: PLW1509
        try:
            yield process
        finally:
            process.kill()


def finish(process, typed=""):
    said, complained = process.communicate(typed.encode(errors="surrogateescape"), 60)
    return process.returncode, (said or b"").decode(), (complained or b"").decode()


def talk(process, typed, until, times=1):
    process.stdin.write(typed.encode())
    process.stdin.flush()
    said = b""
    while said.count(until.encode()) < times:
        said += (more := process.stdout.read1())
        assert more


def largest_file(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def actions(name):
    return [move["action"] for move in saved_moves(name)]


@pytest.mark.parametrize("number", SIGNALS, ids=lambda it: it.name)
@pytest.mark.parametrize("agent", ["random", "agents:Thinks", "agents:Swallows"])
def test_a_signal_saves_the_game(number, agent):
    with started(PLAY.replace("random", agent)) as process:
        talk(process, A_TURN, *(("\n> ", 3) if agent == "random" else ("thinking",)))
        process.send_signal(number)
        assert process.wait(60) == 128 + number
        assert process.stderr.read().count(b"\n") == 1
    assert actions("catan-1.json")[:2] == [ROLL, END_TURN]


@pytest.mark.parametrize("name", ["USR1", "USR2", "ALRM", "VTALRM", "XCPU"])
def test_the_signal_of_a_scheduler_or_a_time_limit_saves_the_game(name):
    number = signal.Signals[f"SIG{name}"]
    with started(PLAY) as process:
        talk(process, "1\n", "\n> ", 2)
        process.send_signal(number)
        assert process.wait(60) == 128 + number
    assert actions("catan-1.json") == [ROLL]


def test_a_storm_of_signals_does_not_cut_the_saving_short():
    with started(f"{PLAY} --save game.json") as process:
        talk(process, "1\n" * 500, "\n> ", 3)
        while process.poll() is None:
            process.send_signal(signal.SIGTERM)
            time.sleep(0.0002)
    assert len(actions("game.json")) >= 2
    run("replay game.json")
    assert not list(Path().glob(".*"))


def test_a_kill_loses_no_move_of_a_game_with_a_file():
    with started(f"{PLAY} --save game.json") as process:
        talk(process, "1\n", "\n> ", 2)
    assert actions("game.json") == [ROLL]


def test_a_signal_that_the_caller_ignores_stays_ignored():
    with started(PLAY, lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as process:
        talk(process, "", "\n> ")
        process.send_signal(signal.SIGHUP)
        assert finish(process, "1\n")[0] == 0
    assert actions("catan-1.json") == [ROLL]


def test_closing_the_terminal_saves_the_game():
    window, terminal = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)

    def attach():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)

    with started(PLAY, attach, start_new_session=True, **streams) as process:
        os.close(terminal)
        os.write(window, b"1\n")
        said = b""
        while said.count(b"\n> ") < 2:
            said += os.read(window, 4096)
        os.close(window)
        assert process.wait(60) == 128 + signal.SIGHUP
    assert actions("catan-1.json") == [ROLL]


def test_a_reader_that_goes_away_loses_no_move():
    with started(PLAY) as process:
        talk(process, "", "\n> ")
        process.stdout.close()
        process.stdin.write(b"1\n")
        process.stdin.flush()
        assert process.wait(60) == 141
        assert process.stderr.read() == (
            b"catan: standard output: Broken pipe; "
            b"saved: catan play --resume catan-1.json\n"
        )
    assert actions("catan-1.json") == [ROLL]


def fill(number):
    return lambda: os.dup2(os.open("/dev/full", os.O_WRONLY), number)


@pytest.mark.parametrize(
    "line", [PLAY, "simulate --games 1 --agents random", "replay short.json", "--help"]
)
@pytest.mark.parametrize(
    ("before", "cause"),
    [(fill(1), "No space left"), (lambda: os.close(1), "Bad file descriptor")],
    ids=["full", "closed"],
)
def test_a_broken_standard_output_gets_one_line(line, before, cause):
    with started(line, before) as process:
        status, _, complaint = finish(process)
    assert (status, complaint.count("\n")) == (1, 1)
    assert f"standard output: {cause}" in complaint
    assert Path("catan-1.json").exists() == (line == PLAY)


@pytest.mark.parametrize(
    "before", [fill(2), lambda: os.close(2)], ids=["full", "closed"]
)
def test_a_broken_standard_error_changes_neither_result_nor_status(before):
    with started("simulate --games 1 --seed 1 --seed 2 --json", before) as process:
        status, said, _ = finish(process)
    assert (status, json.loads(said)["games"]) == (0, 1)
    with started("replay missing.json", before) as process:
        assert finish(process) == (1, "", "")


def test_a_closed_standard_input_is_a_fault_that_saves():
    with started(PLAY, lambda: os.close(0)) as process:
        status, _, complaint = finish(process)
    assert status == 1 and "standard input: Bad file descriptor" in complaint
    assert actions("catan-1.json") == []


def test_input_that_is_no_text_is_only_a_wrong_move():
    with started(PLAY) as process:
        status, said, _ = finish(process, "\udcff\udcfe\0\n1\n")
    assert status == 0 and "Type a number" in said
    assert actions("catan-1.json") == [ROLL]


@pytest.mark.parametrize(
    ("agent", "cause"),
    [
        ("agents:Leaves", "it called sys.exit()"),
        ("mine:Broken", "ZeroDivisionError"),
        ("mine:Cheat", "IllegalAction"),
    ],
)
def test_an_agents_fault_is_named_and_the_game_is_saved(agent, cause):
    for line in PLAY.replace("random", agent), f"simulate --json --agents {agent}":
        complaint = run(line, A_TURN, status=1).stderr
        assert complaint.count("\n") == 1 and f"agent {agent}: {cause}" in complaint
    assert actions("catan-1.json") == [ROLL, END_TURN]


def test_an_agent_that_exits_as_it_is_made_is_a_fault():
    complaint = run("simulate --agents agents:LeavesAtOnce", status=1).stderr
    assert "sys.exit('no weights')" in complaint


def test_play_goes_on_when_its_files_fail_and_leaving_finds_another_place():
    Path("gone").mkdir()
    with started(f"{PLAY} --save gone/game.json --svg gone/table.svg") as process:
        talk(process, "", "\n> ")
        Path("gone").rename("moved")
        status, _, complaint = finish(process, f"save\n{A_TURN}quit\n")
    assert status == 1
    assert "not saved: gone/game.json: No such file" in complaint
    assert complaint.count("gone/table.svg") == 1
    assert complaint.endswith("saved: catan play --resume catan-1.json\n")
    assert actions("catan-1.json")[:2] == [ROLL, END_TURN]


def test_a_folder_that_takes_no_file_sends_the_game_home():
    Path("gone").mkdir()
    with started(PLAY, cwd="gone") as process:
        talk(process, "", "\n> ")
        Path("gone").rmdir()
        status, _, complaint = finish(process, "1\nquit\n")
    assert status == 1 and "HOME/catan-1.json" in complaint
    assert actions("HOME/catan-1.json") == [ROLL]
    assert stat.S_IMODE(Path("HOME/catan-1.json").stat().st_mode) == 0o600


def test_a_game_that_no_disk_takes_is_printed():
    with started(PLAY, largest_file(100)) as process:
        status, said, complaint = finish(process, "1\nquit\n")
    assert (status, complaint.count("\n")) == (1, 1)
    assert "catan-1.json: File too large" in complaint
    assert not list(Path().rglob("*catan-*"))
    Path("copied.json").write_text(said.splitlines()[-1])
    assert actions("copied.json") == [ROLL]


WRITERS = [
    ("simulate --games 1 --agents random --records .", "game-000000.json"),
    (
        "simulate --games 1 --agents mine:First --turn-limit 2 --records .",
        "game-000000.json",
    ),
    ("replay short.json --html out", "out"),
    ("replay short.json --svg out", "out"),
    (f"{PLAY} --svg out", "out"),
    ("play --resume out --save out", "out"),
]
each_writer = pytest.mark.parametrize(("line", "name"), WRITERS)


@each_writer
def test_a_file_that_cannot_be_finished_is_untouched(line, name):
    Path(name).write_text(old := Path("short.json").read_text())
    with started(line, largest_file(500)) as process:
        status, _, complaint = finish(process)
    assert status == 1 and complaint.endswith(f"catan: {name}: File too large\n")
    assert Path(name).read_text() == old
    assert not list(Path().glob(".*"))


@each_writer
def test_a_file_keeps_its_permissions_and_the_link_to_it(line, name):
    real = Path("HOME/real")
    real.write_text(old := Path("short.json").read_text())
    real.chmod(0o640)
    Path(name).symlink_to(real)
    run(line)
    assert Path(name).is_symlink() and real.read_text() != old
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


def test_a_full_disk_leaves_whole_rows():
    with started("simulate --agents random --rows rows", largest_file(3000)) as process:
        status, _, complaint = finish(process)
    assert (status, complaint) == (1, "catan: rows: File too large\n")
    games = [json.loads(line)["game"] for line in Path("rows").read_text().splitlines()]
    assert games == [*range(len(games))] != []


def test_the_library_names_a_record_that_it_cannot_write(tmp_path):
    (tmp_path / "game-000001.json").mkdir()
    with pytest.raises(IsADirectoryError, match=r"game-000001\.json"):
        catan.simulate(2, records=tmp_path)
    assert not list(tmp_path.glob(".*"))


def test_without_unnamed_files_a_record_is_replaced_alike(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    (path := tmp_path / "game-000000.json").touch(0o600)
    catan.simulate(2, records=tmp_path)
    assert catan.Record.from_json(path.read_text()).end().is_over
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert not list(tmp_path.glob(".*"))


def test_standard_output_is_written_to_and_not_replaced():
    Path("log").write_text("before\n")
    line = "replay short.json --svg /dev/stdout"
    with Path("log").open("a") as log, started(line, stdout=log) as process:
        assert finish(process)[0] == 0
    picture = catan.Record.from_json(Path("short.json").read_text()).end().to_svg()
    assert Path("log").read_text("utf-8") == f"before\n{picture}"
    assert run(line).stdout == picture


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("replay short.json --svg pipe", "<svg"),
        (f"{PLAY} --save pipe", '{"format":"catan-play"'),
    ],
)
def test_a_named_pipe_gets_the_file_once(line, start):
    os.mkfifo("pipe")
    with started(line, stdin=subprocess.DEVNULL) as process:
        text = Path("pipe").read_text("utf-8")
        assert process.wait(60) == 0
    assert text.startswith(start) and text.count(start) == 1
    assert Path("pipe").is_fifo()


def test_a_signal_saves_a_game_whose_pipe_nobody_reads():
    os.mkfifo("pipe")
    with started(f"{PLAY} --save pipe") as process:
        talk(process, "1\nquit\n", "\n> ", 2)
        process.terminate()
        assert process.wait(60) == 128 + signal.SIGTERM
    assert actions("catan-1.json") == [ROLL]
