"""The `catan` command, run as its users run it."""

import csv
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import catan
from catan._cli import screen
from scenes import one_city_from_winning, scene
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
STALLER = """
class Staller:
    def choose(self, view):
        held = [card for card, count in view.hand().items() if count]
        if view.decision.question.type == "main" and held:
            wanted = "ore" if held[0] != "ore" else "wool"
            return {"type": "offer_trade", "give": {held[0]: 1}, "get": {wanted: 19}}
        return view.legal_actions()[0]
"""
HAGGLER = """
class Haggler:
    has_offered = False

    def choose(self, view):
        if view.decision.question.type == "answer_offer":
            return "counter 1 wool for 2 ore"
        if view.decision.question.type == "main" and view.hand()["ore"] == 3:
            if not self.has_offered:
                self.has_offered = True
                return "offer 2 ore for 1 wool to 1"
        return view.legal_actions()[0]
"""
ISLE = """title Île
num-players 5
victory-points 7
num-roads 15
num-ships 4
num-bridges 2
num-settlements 5
num-cities 4
resource-count 19
chits 5,9,6,4
map
h0,t1,p2,f3
m4,h5,t6,p7
f8,m9,h10,t11
p12,f13,m14,h15
.
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(MINE)
    game = catan.Game(3, board="beginner", seed=1)
    game.apply({"type": "roll"})
    Path("short.json").write_text(game.record().to_json())


def run(line, typed="", status=0):
    command = [*COMMAND, *shlex.split(line)]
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
    for command in "play", "simulate", "replay", "analyze":
        assert f"  catan {command} " in run(f"{command} --help").stdout


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("", 2, "COMMAND"),
        ("simulate --games 0", 2, "--games"),
        ("simulate --fast", 2, "--fast"),
        ("simulate --players 9", 1, "players"),
        ("simulate --players 256", 2, "from 2 to 6"),
        ("simulate --players -1", 2, "from 2 to 6"),
        ("play --seat -1", 2, "from 0 to 5"),
        ("simulate --modules dragons", 1, "dragons"),
        ("simulate --agents wizard", 1, "wizard"),
        ("simulate --agents random,random --players 3", 1, "expected 1 agent or 3"),
        ("simulate --agents mine.py:Nobody", 1, "Nobody"),
        ("simulate --agents mine:Cheat", 1, "mine:Cheat: IllegalAction"),
        ("simulate --agents mine.py:Broken", 1, "by zero (mine.py, line 19)"),
        ("simulate --rotate --fixed-seats", 2, "not allowed with"),
        ("simulate --time-limit 0", 2, "expected seconds"),
        ("simulate --agents exec:no-such-program", 1, "not found"),
        ("simulate --start short.json --players 3", 1, "--start takes the rules"),
        ("simulate --start short.json --rows short.json", 1, "two things"),
        ("simulate --start game-000000.json --records .", 1, "two things"),
        ("simulate --board isles", 1, "or a .game file of Pioneers"),
        ("play --board isles.game", 1, "isles.game: No such file"),
        ("replay /dev/zero", 1, "/dev/zero: larger than"),
        ("replay missing.json", 1, "missing.json: No such file"),
        ("replay mine.py", 1, "mine.py: not JSON"),
        ("replay short.json --html short.json", 1, "two things"),
        ("replay short.json --svg no/where.svg", 1, "no/where.svg"),
        ("replay short.json --svg a.svg --step 2", 1, "has 1 steps"),
        ("analyze mine.py", 1, "mine.py: not JSON"),
        ("analyze short.json --seat 3", 1, "--seat: expected 0 to 2"),
        ("analyze short.json --html short.json", 1, "two things"),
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
        "end turn please",
        "offer ore for 2 wool",
    ]
    said = run(PLAY, "\n".join([*typed, "quit"])).stdout
    assert "Type a number from 1 to 1" in said
    assert 'found "please"' in said
    assert "seat 0 offers 1 ore for 2 wool" in said
    assert said.endswith("catan play --resume catan-1.json\n")
    before = saved_moves("catan-1.json")
    run("play --resume catan-1.json", "1\n")
    after = saved_moves("catan-1.json")
    assert after[: len(before)] == before != after


def test_a_new_game_caps_offers_unless_a_flag_or_its_file_says_otherwise():
    def cap(flags, name):
        run(f"play --agents random {flags} --save {name}")
        record = json.dumps(json.loads(Path(name).read_text())["record"])
        return catan.Record.from_json(record).start().config().get("options", {})

    assert cap("", "a.json") == {"max_offers_per_turn": 5}
    assert cap("--option MAX_offers_per_turn=2", "b.json") == {"max_offers_per_turn": 2}
    assert cap("--resume short.json", "c.json") == {}


def test_a_hint_names_the_win_and_changes_nothing():
    Path("win.json").write_text(one_city_from_winning().to_json())
    said = run("play --resume win.json --save on.json", "hint\n").stdout
    assert re.search(r"best actions:\n +1 +\d+\.\d%  build city", said)
    assert saved_moves("on.json") == []

    line = "play --agents search:50 --board beginner --players 3 --seed 1 --save"
    run(f"{line} plain.json", "1\n" * 5)
    run(f"{line} hinted.json", "hint\n1\n" + "1\n" * 4)
    assert saved_moves("hinted.json") == saved_moves("plain.json")


@pytest.mark.parametrize(
    ("seat", "typed", "told"),
    [
        (1, "accept", "seat 0 gives seat 1 2 ore for 1 wool"),
        (1, "reject", "seat 0's offer closes with no trade"),
        (1, "offer wool for 3 ore", "seat 0 gives seat 1 3 ore for 1 wool"),
        (0, "offer ore for wool to 1\nconfirm", "seat 0 gives seat 1 2 ore for 1 wool"),
    ],
)
def test_a_person_answers_an_offer_and_a_counter_offer(seat, typed, told):
    Path("haggle.py").write_text(HAGGLER)
    game = scene({"hand": {"ore": 3}}, {"hand": {"wool": 1}})
    Path("trade.json").write_text(game.to_json())
    line = f"play --resume trade.json --seat {seat} --agents haggle:Haggler"
    said = run(line, f"{typed}\n").stdout
    assert told in said
    assert ["offer 1 ore for", "counter 1 wool for"][seat] in said


def test_analyze_names_the_missed_win():
    game = one_city_from_winning()
    game.apply({"type": "end_turn"})
    Path("miss.json").write_text(
        game.record().with_agents(["A\x1b", "B", "C"]).to_json()
    )
    said = run("analyze miss.json --budget 200 --html a.html").stdout
    assert re.search(
        r"A\. .*step 0: seat 0.*\n +played: end turn\n +better: build city", said
    )
    assert "seat 0: A\\x1b, seat 1: B" in said
    assert "better: build city" in Path("a.html").read_text("utf-8")
    found = json.loads(run("analyze miss.json --budget 200 --json").stdout)
    assert found["costliest_moves"] == found["decisions"]
    assert found["decisions"][0]["best"]["type"] == "build_city"


def test_a_saved_game_does_not_choose_code_to_run():
    run("play --agents mine.py:First --save game.json")
    assert "--agents" in run("play --resume game.json", status=1).stderr


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "has version 2, from a newer release"),
        ({"version": "one"}, 'version: expected 1, found "one"'),
        ({"opponents": ["random"] * 3}, "opponents: expected 1 agent or 2"),
    ],
)
def test_a_play_file_that_does_not_fit_is_told_by_its_cause(change, cause):
    run(f"{PLAY} --save game.json")
    text = json.dumps(json.loads(Path("game.json").read_text()) | change)
    Path("game.json").write_text(text)
    complaint = run("play --resume game.json", status=1).stderr
    assert complaint.startswith("catan: game.json: ") and cause in complaint
    assert Path("game.json").read_text() == text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("replay short.json --names Ada", "--names does nothing"),
        ("analyze short.json --names Ada", "--names does nothing without --html"),
        ("replay short.json --coordinates", "--coordinates does nothing"),
        ("replay short.json --svg a.svg --names A,B,C,Di", "none for Di"),
        ("simulate --games 1 --on-failure random", "--on-failure does nothing"),
        ("simulate --games 5 --rotate", "gets 1 of its 4 games"),
        ("simulate --games 2 --games 1", "--games is given twice"),
        ("play --option discard_limit=8 --option discard_limit=9", "given twice"),
        (
            "simulate --games 1 --agents mine:First --turn-limit 1 --threads 2",
            "--threads",
        ),
    ],
)
def test_what_has_no_effect_gets_a_warning(line, words):
    warning = run(line).stderr.splitlines()[0]
    assert warning.startswith("catan: warning: ") and words in warning


def test_a_seed_gives_the_same_games_with_a_users_agent():
    Path("same.py").write_text(
        "import catan\ndef Heuristic():\n    return catan.agents.make('heuristic')\n"
    )
    for name, agent in ("built_in", "heuristic"), ("own", "same:Heuristic"):
        run(
            f"simulate --games 3 --seed 7 --agents {agent},random,random --records {name}"
        )
    built_in, own = (
        [catan.Record.from_json(it.read_text()) for it in sorted(Path(name).iterdir())]
        for name in ("built_in", "own")
    )
    assert len(own) == 3 and own == built_in


def test_an_agent_that_stalls_forfeits_unless_a_flag_says_otherwise():
    Path("stall.py").write_text(STALLER)
    line = "simulate --games 3 --agents stall:Staller,random,random"
    done = run(f"{line} --json")
    staller, others = json.loads(done.stdout)["agents"]
    assert (staller["failures"], staller["wins"], others["wins"]) == (3, 0, 3)
    assert re.search("agent stall:Staller: it stalled.* game 2, step", done.stderr)
    assert "stalled" in run(f"{line} --on-failure stop", status=1).stderr


def test_the_default_seating_moves_on_after_each_share_of_the_games():
    line = "simulate --games 7 --agents heuristic,random,random --rows - --r games"
    rows = [*map(json.loads, run(line).stdout.splitlines())]
    assert [row["agents"].index("heuristic") for row in rows] == [0, 0, 0, 1, 1, 2, 2]
    assert len({row["seed"] for row in rows}) == len([*Path("games").iterdir()]) == 7


def test_a_pool_gets_the_librarys_rows_and_ratings():
    Path("=a.py").write_text(
        "import catan\ndef Made(*_):\n    return catan.agents.make('random')"
    )
    agents = ["=a.py:Made(1, (2,), 'a),b')", "random", "heuristic", "search:5"]
    line = (
        f'simulate --games 12 --players 3 --agents "{",".join(agents)}" --turn-limit 90'
    )
    result = catan.simulate(12, 3, agents=agents, rotate=True, turn_limit=90)
    report = json.loads(run(f"{line} --json --rows rows.jsonl").stdout)
    assert report["agents"] == [it | {"failures": 0} for it in result.standings]
    assert [
        *map(json.loads, Path("rows.jsonl").read_text().splitlines())
    ] == result.rows
    assert "rating" in run(f"{line} --rows rows.csv").stdout
    cells = [*csv.DictReader(Path("rows.csv").read_text().splitlines())]
    assert [int(it["points_2"]) for it in cells] == [
        it["points"][2] for it in result.rows
    ]
    assert {it["agent_0"] for it in cells} == {f"'{agents[0]}", *agents[1:]}


def test_a_failure_leaves_the_result_of_the_games_before_it():
    Path("late.py").write_text(
        "import mine\ngames = []\n"
        "def Late():\n"
        "    games.append(0)\n"
        "    return mine.Broken() if len(games) == 3 else mine.First()\n"
    )
    line = "simulate --agents late:Late,random,random --fixed-seats --rows r --json"
    done = run(line, status=1)
    assert done.stderr.endswith("; at game 2, step 0, seat 0\n")
    assert json.loads(done.stdout)["games"] == Path("r").read_text().count("\n") == 2


def test_playouts_start_from_a_file():
    game = catan.Record.from_json(Path("short.json").read_text()).end()
    report = json.loads(run("simulate --start short.json --games 5 --json").stdout)
    assert report["steps"] == catan.simulate(5, agents="heuristic", start=game).steps


def test_a_record_of_any_length_that_is_written_is_read():
    game = scene({"hand": {"ore": 1}})
    for action in [
        *map(catan.Action.parse, ("offer ore for wool", "cancel trade"))
    ] * 100_050:
        game.apply(action, 0)
    Path("game-000000.json").write_text(game.record().to_json())
    assert Path("game-000000.json").stat().st_size > catan.limits.MAX_TEXT_BYTES
    assert "200100 legal steps" in run("replay game-000000.json").stdout
    run("play --resume game-000000.json --save on.json --agents random")
    assert len(saved_moves("on.json")) >= 200_100
    assert "legal steps" in run("replay on.json").stdout


def first_game(flags):
    done = run(f"simulate --games 1 --agents random --turn-limit 1 --records r {flags}")
    record = catan.Record.from_json(Path("r/game-000000.json").read_text())
    return record.start(), done.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16"])
def test_a_pioneers_file_brings_its_rules_and_its_warnings(encoding):
    Path("isle.game").write_text(ISLE, encoding)
    game, warnings = first_game("--board isle.game")
    assert (game.players, game.config()["modules"]) == (5, ["seafarers"])
    assert (game.counter(0, "victory_point_target"), len(game.hexes())) == (7, 16)
    assert warnings == (
        "catan: warning: isle.game: num-bridges is not supported, and is left out\n"
    )
    assert (
        "seat 4 (random): 0/7" in run("play --agents random --board isle.game").stdout
    )


def test_flags_come_before_a_pioneers_file():
    Path("isle.game").write_text(ISLE, "utf-8")
    flags = (
        "--players 3 --option victory_point_target=9 --modules seafarers,harbormaster"
    )
    game, warnings = first_game(f"--board isle.game {flags}")
    assert (game.players, game.counter(0, "victory_point_target")) == (3, 9)
    assert set(game.config()["modules"]) == {"seafarers", "harbormaster"}
    assert "the option five_six_turn is left out" in warnings


@pytest.mark.parametrize("rules", RULES)
def test_the_terminal_shows_every_ruleset(rules):
    game = catan.Game(**rules, seed=3)
    for seed in range(3):
        if (seat := play(game, 90, seed).to_move) is not None:
            view = game.view(seat)
            board, actions = screen.board(view), view.legal_actions()
            assert all(f"({q},{r})" in board for q, r in view.hexes())
            assert len(screen.menu(view, actions).splitlines()) == len(actions)
