"""Agents that are other programs: the protocol, the example bots, and bots that misbehave."""

import copy
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

import catan
from scenes import ROOT
from test_command import COMMAND

QUICK = {"players": 3, "options": {"victory_point_target": 5}}
BOT = """
import json, os, signal, subprocess, sys, time

manner, games = sys.argv[1], 0
pids = [os.getpid()]
if manner in ("silent", "hangs"):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    pids.append(subprocess.Popen(["sleep", "600"]).pid)
with open("pids", "a") as file:
    print(*pids, file=file)
if manner == "marked":
    os.write(1, "\\ufeff\\r\\n\\ufeff".encode())
for line in sys.stdin:
    message = json.loads(line)
    games += message["type"] == "start"
    if manner == "blank" and message["type"] == "end":
        print(flush=True)
    if manner == "logs":
        with open("log", "a") as file:
            file.write(line)
    if message["type"] != "choose":
        continue
    if manner == "silent" or manner == "hangs" and games == 3:
        open("hanging", "w").close()
        time.sleep(600)
    if manner == "exits":
        sys.exit(3)
    replies = {"garbage": "\\x1b[2J hello", "illegal": "end turn", "index": "99", "chatty": "0\\n0"}
    replies["long"] = "0".ljust(70_000)
    sys.stdout.write("x" * 10**6 if manner == "endless" else replies.get(manner, "0") + "\\r\\n")
    sys.stdout.flush()
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bot.py").write_text(BOT)
    Path("pids").touch()


def bot(manner):
    return f"exec:{shlex.quote(sys.executable)} -IS bot.py {manner}"


def pids():
    return [int(pid) for pid in Path("pids").read_text().split()]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def assert_no_process_is_left():
    assert pids()
    wait_until(lambda: all(map(is_gone, pids())))


def test_one_process_is_told_its_seats_part_of_each_game_and_no_more():
    agents = [bot("logs"), "heuristic", "random"]
    before = psutil.Process().children()
    catan.simulate(3, **QUICK, agents=agents, rotate=True, records="games")
    assert len(pids()) == 1 and psutil.Process().children() == before
    expected = []
    for seat, path in enumerate(sorted(Path("games").iterdir())):
        record = catan.Record.from_json(path.read_text())
        game, news = record.start(), []

        def expect(kind, seat=seat, game=game, **more):
            view = game.view(seat).to_dict()
            expected.append({"type": kind, "version": 1, "view": view, **more})

        expect("start")
        for move in record.moves():
            if move.seat == seat:
                legal = [action.to_dict() for action in game.legal_actions()]
                expect("choose", events=news, legal_actions=legal)
                news = []
            news += [it.seen_by(seat).to_dict() for it in game.apply(move.action)]
        expect("end", events=news)
    assert [*map(json.loads, Path("log").read_text().splitlines())] == expected


@pytest.mark.parametrize("language", ["js", "cpp"])
def test_an_example_bot_beats_random_players_and_plays_other_rulesets(language):
    source = ROOT / f"examples/bots/bot.{language}"
    agent = f"exec:node {shlex.quote(str(source))}"
    if language == "cpp":
        flags = ["-std=c++17", "-Wall", "-Wextra", "-Werror", "-o", "bot"]
        subprocess.run(["c++", *flags, source], check=True)
        agent = "exec:./bot"
    series = partial(catan.simulate, players=3, agents=[agent, "random", "random"])
    assert series(30, rotate=True).standings[0]["wins"] > 15
    modules = ["cities_and_knights", "seafarers"]
    assert series(1, modules=modules, turn_limit=60).rows[0]["turns"] > 60


@pytest.mark.parametrize(
    ("manner", "words"),
    [
        ("garbage", r"it answered '\\x1b\[2J hello'"),
        ("illegal", "end_turn is illegal"),
        ("index", "it answered 99, and the actions are 0 to"),
        ("chatty", "it wrote '0' when it was not asked"),
        ("endless", "a line of more than"),
        ("long", "a line of more than"),
        ("exits", "exited with status 3"),
        ("silent", "time limit of 1 s"),
    ],
)
def test_a_program_that_fails_is_named_and_leaves_nothing_behind(manner, words):
    limit = 1 if manner == "silent" else 60
    agents = ["heuristic", bot(manner), "random"]
    series = partial(catan.simulate, **QUICK, agents=agents, time_limit=limit)
    with pytest.raises(catan.CatanError, match=f"{manner}: .*{words}.*game 0, step"):
        series(1)
    rows = series(2, on_failure="random").rows
    assert all(
        it["winner"] is not None and it["failures"][0]["seat"] == 1 for it in rows
    )
    assert_no_process_is_left()


def test_a_blank_line_between_answers_is_skipped():
    def slow():
        time.sleep(0.1)  # The line that ends a game is there before the next begins.
        return catan.agents.make("random")

    agents = [bot("blank"), slow, "random"]
    assert catan.simulate(3, **QUICK, agents=agents, turn_limit=1).games == 3


def test_byte_order_marks_before_an_answer_are_skipped():
    agents = [bot("marked"), "random", "random"]
    assert catan.simulate(1, **QUICK, agents=agents, turn_limit=1).games == 1


def test_a_program_in_the_current_folder_is_pointed_out():
    Path("mine").touch(0o700)
    with pytest.raises(catan.CatanError, match=r"write \./mine"):
        catan.simulate(1, agents="exec:mine")


def test_a_command_has_no_shell():
    with pytest.raises(catan.CatanError, match="game 0, step"):
        catan.simulate(1, agents="exec:touch $HOME > out; *")
    assert set(os.listdir()) == {"bot.py", "pids", "$HOME", ">", "out;", "*"}


def test_a_copy_of_a_match_starts_its_own_process():
    match = catan.Match(catan.Game(**QUICK, seed=1), [bot("first"), "random", "random"])
    for _ in range(30):
        match.step()
    twin, dropped = copy.deepcopy(match), copy.copy(match)
    for _ in range(30):
        dropped.step()
    del dropped
    assert match.play() == twin.play() and len(pids()) == 3
    assert_no_process_is_left()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_loses_no_finished_game_and_leaves_no_process(number):
    flags = ["--agents", f"{bot('hangs')},random,random", "--time-limit", "600"]
    command = [*COMMAND, "simulate", *flags, "--json", "--rows", "rows.jsonl"]
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    settings = {"stdout": subprocess.PIPE, "preexec_fn": listen}
    with subprocess.Popen(command, **settings) as process:
        wait_until(Path("hanging").exists)
        os.kill(process.pid, number)
        said = process.communicate(timeout=60)[0]
    rows = Path("rows.jsonl").read_text().splitlines()
    if number != signal.SIGKILL:
        assert process.returncode == 128 + number
        assert len(rows) == json.loads(said)["games"] == 2
    assert json.loads(rows[0])["game"] == 0
    assert_no_process_is_left()


def test_a_saved_game_starts_no_program():
    play = [*COMMAND, "play", "--players", "3", "--save", "game.json"]
    subprocess.run([*play, "--agents", bot("first")], input=b"1\n" * 9, check=True)
    assert len(pids()) == 2
    assert_no_process_is_left()
    done = subprocess.run(
        [*COMMAND, "play", "--resume", "game.json"], input=b"", check=False
    )
    assert (done.returncode, len(pids())) == (1, 2)
