"""The `catan` command, run as its users run it."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import catan
from catan._cli import screen
from test_pictures import RULES, play

COMMAND = [sys.executable, "-m", "catan"]
PLAY = "play --agents random --board beginner --players 3 --seed 1"
MINE = """
import catan

class First:
    def observe(self, event):
        assert event.type != "drew" or event.card is None or event.seat == 0

    def choose(self, view):
        assert isinstance(view, catan.View)
        print("thinking")
        return view.legal_actions()[0]

class Cheat:
    def choose(self, view):
        return {"type": "end_turn"}

class Broken:
    def choose(self, view):
        return 1 / 0
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(MINE)
    game = catan.Game(3, board="beginner", seed=1)
    game.apply({"type": "roll"})
    Path("short.json").write_text(game.record().to_json())


def run(line, typed="", status=0):
    command = [*COMMAND, *line.split()]
    done = subprocess.run(
        command, input=typed, capture_output=True, text=True, timeout=120, check=False
    )
    assert done.returncode == status, done.stderr
    return done


def saved_moves(name):
    return json.loads(Path(name).read_text())["record"]["moves"]


def test_the_installed_command_has_help():
    script = Path(sys.executable).with_name("catan")
    assert "simulate" in subprocess.check_output([script, "--help"], text=True)
    for command in "play", "simulate", "replay":
        assert f"  catan {command} " in run(f"{command} --help").stdout


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("", 2, "COMMAND"),
        ("simulate --games 0", 2, "--games"),
        ("simulate --fast", 2, "--fast"),
        ("simulate --players 9", 1, "players"),
        ("simulate --modules dragons", 1, "dragons"),
        ("simulate --agents wizard", 1, "wizard"),
        ("simulate --agents random,random --players 3", 1, "expected 1 agent or 3"),
        ("simulate --agents mine.py:Nobody", 1, "Nobody"),
        ("simulate --agents mine:Cheat", 1, "mine:Cheat: IllegalAction"),
        ("simulate --agents mine.py:Broken", 1, "by zero (mine.py, line 19)"),
        ("replay missing.json", 1, "missing.json: No such file"),
        ("replay mine.py", 1, "mine.py: not JSON"),
        ("replay short.json --html short.json", 1, "two things"),
        ("replay short.json --svg no/where.svg", 1, "no/where.svg"),
        ("replay short.json --svg a.svg --step 2", 1, "has 1 steps"),
        ("play --save short.json", 1, "short.json exists"),
        ("play --resume short.json --players 4", 1, "--resume"),
        ("play --seat 4", 1, "--seat"),
    ],
)
def test_a_mistake_gets_one_line(line, status, words):
    before = Path("short.json").read_text()
    done = run(line, status=status)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert words in done.stderr
    assert Path("short.json").read_text() == before


def test_simulate_agrees_with_the_library():
    line = "simulate --agents random --games 20 --players 3 --seed 5 --json"
    report = json.loads(run(f"{line} --option victory_point_target=6").stdout)
    series = catan.simulate(20, 3, seed=5, options={"victory_point_target": 6})
    assert [seat["wins"] for seat in report["seats"]] == series.wins
    assert (report["games"], report["steps"]) == (20, series.steps)
    # Wilson's lower bound for n of n is n / (n + 1.96 ** 2).
    assert report["agents"][0]["interval"] == pytest.approx([0.8389, 1], abs=1e-4)


def test_a_users_agent_plays_in_every_seat():
    Path("watch.py").write_text(
        "class Seat:\n"
        "    def choose(self, view):\n"
        "        print(view.seat)\n"
        "        return view.legal_actions()[0]\n"
    )
    line = "simulate --agents watch:Seat,random,random --games 3 --turn-limit 3 --json"
    done = run(line)
    assert list(dict.fromkeys(done.stderr.split())) == ["0", "1", "2"]
    assert json.loads(done.stdout)["undecided"] == 3


def test_a_users_agent_sees_only_its_part_and_leaves_records():
    line = "simulate --agents mine.py:First,random,random --games 2 --fixed-seats"
    report = json.loads(run(f"{line} --json --records games").stdout)
    records = [catan.Record.from_json(it.read_text()) for it in Path("games").iterdir()]
    winners = [record.replay().winner for record in records]
    assert len(winners) == 2
    assert [it["wins"] for it in report["agents"]] == [
        winners.count(0),
        2 - winners.count(0),
    ]


def test_a_terminal_gets_a_progress_bar():
    display, terminal = os.openpty()
    command = [*COMMAND, "simulate", "--agents", "random", "--games", "4"]
    table = subprocess.check_output(command, stderr=terminal, text=True)
    assert b"#] 4/4" in os.read(display, 4096)
    assert "95% interval" in table
    os.close(display)
    os.close(terminal)


def test_replay_writes_a_page_and_a_picture():
    line = "replay short.json --html a.html --svg a.svg --step 0 --seat 1 --names Ada"
    assert "1 legal steps" in run(line).stdout
    record = catan.Record.from_json(Path("short.json").read_text())
    assert Path("a.html").read_text("utf-8") == record.to_html(names=["Ada"])
    assert Path("a.svg").read_text("utf-8") == record.start().to_svg(1, names=["Ada"])


def test_a_bare_save_is_pictured_and_resumed():
    game = catan.Record.from_json(Path("short.json").read_text()).end()
    Path("save.json").write_text(game.to_json())
    assert "0 legal steps from step 1" in run("replay save.json --svg a.svg").stdout
    assert Path("a.svg").read_text("utf-8") == game.to_svg()
    run("play --resume save.json --save on.json", '{"type": "end_turn"}\n')
    assert saved_moves("on.json")[0]["action"] == {"type": "end_turn"}


def test_a_file_is_read_as_windows_saves_it():
    run(f"{PLAY} --save game.json", "1\n")
    said = run("replay game.json").stdout
    text = json.dumps(json.loads(Path("game.json").read_text()), indent=1)
    text = re.sub('".*?"', lambda name: name[0].upper(), text)
    for encoding in "utf-8-sig", "utf-16":
        Path("game.json").write_text(text, encoding, newline="\r\n")
        assert run("replay game.json").stdout == said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"hexes": [], "hexes": []}', "'hexes' appears twice"),
        ("// my map\n{}", "at '// my map'"),
        ("", "where the text ends"),
    ],
)
def test_a_broken_file_is_told_by_its_cause(text, cause):
    Path("map.json").write_text(text)
    assert cause in run("simulate --board map.json", status=1).stderr


def test_replay_names_the_illegal_step():
    text = Path("short.json").read_text().replace('"type":"roll"', '"type":"end_turn"')
    Path("bad.json").write_text(text)
    assert "moves[0]" in run("replay bad.json", status=1).stderr


def test_a_person_plays_to_the_end():
    line = f"{PLAY} --option victory_point_target=4 --save game.json --svg table.svg"
    assert " wins\n" in run(line, "1\n" * 3000).stdout
    assert " wins;" in run("replay game.json").stdout
    assert " wins<" in Path("table.svg").read_text("utf-8")


def test_a_person_is_corrected_and_can_trade_leave_and_resume():
    typed = [
        "99",
        "{",
        '{"type": "end_turn"}',
        "help",
        "info",
        "",
        "offer ore for 2 wool",
    ]
    said = run(PLAY, "\n".join([*typed, "quit"])).stdout
    assert "Type a number from 1 to 1" in said
    assert "seat 0 offers 1 ore for 2 wool" in said
    assert said.endswith("catan play --resume catan-1.json\n")
    before = saved_moves("catan-1.json")
    run("play --resume catan-1.json", "1\n")
    after = saved_moves("catan-1.json")
    assert after[: len(before)] == before != after


def test_a_saved_game_does_not_choose_code_to_run():
    run("play --agents mine.py:First --save game.json")
    assert "--agents" in run("play --resume game.json", status=1).stderr


@pytest.mark.parametrize(
    ("flags", "stop", "status"),
    [([], signal.SIGINT, 130), (["--save", "catan-1.json"], signal.SIGKILL, -9)],
)
def test_an_interruption_loses_no_move(flags, stop, status):
    with subprocess.Popen(
        [*COMMAND, *PLAY.split(), *flags],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A test runner in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        process.stdin.write(b"1\n")
        process.stdin.flush()
        said = b""
        while said.count(b"\n> ") < 2:
            said += (more := process.stdout.read1())
            assert more
        # Python can miss a signal that falls between its prompt and its read.
        for _ in range(60):
            process.send_signal(stop)
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
        assert process.poll() == status
    assert saved_moves("catan-1.json")[0]["action"] == {"type": "roll"}
    run("replay catan-1.json")


@pytest.mark.parametrize("rules", RULES)
def test_the_terminal_shows_every_ruleset(rules):
    game = catan.Game(**rules, seed=3)
    for seed in range(3):
        if (seat := play(game, 90, seed).to_move) is not None:
            view = game.view(seat)
            board, actions = screen.board(view), view.legal_actions()
            assert all(f"({q},{r})" in board for q, r in view.hexes())
            assert len(screen.menu(view, actions).splitlines()) == len(actions)
