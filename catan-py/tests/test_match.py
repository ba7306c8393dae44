"""`Match`, and `simulate` with any agents: seats, rows, standings and failures."""

import dataclasses
import pickle
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pandas as pd
import pytest

import catan
from catan._standings import Tally
from scenes import played

QUICK = {"players": 3, "options": {"victory_point_target": 5}}


class First:
    def __init__(self, skip=0):
        self.skip, self.events = skip, []

    def observe(self, event):
        self.events.append(event)

    def choose(self, view):
        legal = view.legal_actions()
        return legal[self.skip % len(legal)]


class Cheat:
    def choose(self, view):
        return "end turn"


class Raises:
    def choose(self, view):
        raise KeyError("weights")


class Babbles:
    def choose(self, view):
        return object()


class Deaf(First):
    def observe(self, event):
        raise KeyError("ears")


class Spins:
    def choose(self, view):
        while True:
            pass


class Stalls:
    def choose(self, view):
        held = [card for card, count in view.hand().items() if count]
        if view.decision.question.type == "main" and held:
            return f"offer {held[0]} for 19 {'ore' if held[0] != 'ore' else 'wool'}"
        return view.legal_actions()[0]


FAILING = {
    Cheat: "IllegalAction: end_turn: ",
    Raises: "KeyError: 'weights'",
    Babbles: "a value of type object",
    Deaf: "KeyError: 'ears'",
    Spins: "time limit of 0.5 s",
    Stalls: "stalled",
}


def test_a_match_plays_the_game_itself_and_shows_each_agent_its_events():
    game, agents = catan.Game(**QUICK, seed=1), [First(), First(), First()]
    match = catan.Match(game, agents)
    assert match.step() == game.record().events() and game.step == 1
    assert match.play() is game and match.winner == game.winner is not None
    assert match.step() == []
    story = game.record().events()
    for seat, agent in enumerate(agents):
        assert agent.events == [event.seen_by(seat) for event in story] != story
    record = catan.Record.from_json(match.record().to_json())
    assert record.agents == ["First", "First #2", "First #3"]


def test_a_seat_of_none_is_the_callers():
    game = catan.Game(**QUICK, seed=1)
    match = catan.Match(game, iter(["random", None, "search:20"]))
    with pytest.raises(catan.CatanError, match="no seat of yours"):
        match.step("")
    with pytest.raises(catan.CatanError, match="no seat of yours"):
        match.step({"type": "roll"})
    assert match.play().step == 2
    with pytest.raises(catan.IllegalAction):
        match.step({"type": "roll"})
    match.step(str(game.legal_actions()[0]))
    game.undo()
    while not match.play().is_over:
        match.step(game.legal_actions()[0])
    assert game.record().replay() == game


def test_an_agent_may_not_change_the_game_or_play_the_match():
    game = catan.Game(**QUICK, seed=1)

    class Meddles:
        def choose(self, view):
            meddle()
            return view.legal_actions()[-1]

    match = catan.Match(game, Meddles)
    meddle = match.step
    with pytest.raises(catan.CatanError, match="already in a call"):
        match.play()
    meddle = game.reseed
    with pytest.raises(catan.CatanError, match="has changed the game"):
        match.play()


def test_threads_that_share_a_match_take_turns():
    shared, alone = (catan.Match(played(0), [First] * 4) for _ in range(2))
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: shared.step(), range(90)))
    for _ in range(90):
        alone.step()
    assert shared.game == alone.game


def test_every_form_of_an_agent_plays_the_same_deals():
    def rows(agent, **more):
        agents = [agent, "random", "random"]
        result = catan.simulate(6, **QUICK, agents=agents, rotate=True, **more)
        return [row | {"agents": None} for row in result.rows]

    made = partial(catan.agents.make, "heuristic")
    with ThreadPoolExecutor(2) as executor:
        split = rows(made, executor=executor, chunk=2)
    assert rows("heuristic") == rows("search:0") == rows(made) == rows(made()) == split
    assert rows(partial(First, skip=1)) == rows("test_match:First(1)") != rows(First)


def test_a_files_suffix_may_be_in_capitals(tmp_path):
    (path := tmp_path / "MINE.PY").write_text("from test_match import First")
    assert catan.simulate(1, agents=f"{path}:First", turn_limit=1).games == 1


def test_an_array_of_names_is_a_list():
    names = ["heuristic", "random", "random"]
    assert catan.simulate(2, 3, agents=np.array(names)) == catan.simulate(
        2, 3, agents=names
    )


def test_rows_agree_with_the_records(tmp_path):
    agents = ["heuristic", partial(First, skip=1), "random"]
    result = catan.simulate(7, **QUICK, agents=agents, rotate=True, records=tmp_path)
    records = [
        catan.Record.from_json(it.read_text()) for it in sorted(tmp_path.iterdir())
    ]
    for number, (row, record) in enumerate(zip(result.rows, records, strict=True)):
        end = record.replay()
        assert record.start() == catan.Game(**QUICK, seed=row["seed"])
        assert row == {
            "game": number,
            "seed": result.rows[number - number % 3]["seed"],
            "agents": record.agents,
            "winner": end.winner,
            "points": [end.victory_points(seat) for seat in end.seats],
            "turns": end.counter(None, "turn_number"),
            "steps": end.step,
            "failures": [],
        }
    assert records[1].agents == ["random", "heuristic", "First(skip=1)"]
    frame = pd.DataFrame(result.rows)
    assert frame.seed.nunique() == 3 and frame.steps.sum() == result.steps
    assert pickle.loads(pickle.dumps(result)).rows == result.rows
    assert dataclasses.astuple(result) == (7, result.steps, result.wins)
    with pytest.raises(catan.CatanError, match="rows=True"):
        _ = catan.simulate(1, rows=False).rows


def test_playouts_go_on_from_the_start_with_fresh_dice(tmp_path):
    game = played(9, players=3)
    before = game.to_json()
    result = catan.simulate(4, start=game, records=tmp_path)
    records = [catan.Record.from_json(it.read_text()) for it in tmp_path.iterdir()]
    assert all(it.start().key() == game.key() for it in records)
    rolls = [[e.dice for e in it.events() if e.type == "rolled"][:9] for it in records]
    assert len({tuple(it) for it in rolls}) == 4
    assert result.steps == sum(len(it.moves()) for it in records)
    assert game.to_json() == before


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        ({"agents": ["random"] * 5}, "needs rotation"),
        ({"agents": "heuristic:5"}, "only search"),
        ({"agents": "search:-1"}, "a budget"),
        ({"agents": "serch:500"}, "unknown agent"),
        ({"agents": [1, 2, 3, 4]}, "agents\\[0\\]"),
        ({"agents": "exec:"}, "expected a command"),
        ({"agents": "exec:no-such-program"}, "not found"),
        ({"agents": "test_match:First(len)"}, "plain arguments"),
        ({"agents": "test_match:First(**{})"}, "plain arguments"),
        ({"agents": "mine.py"}, "FILE.py:NAME"),
        ({"agents": "./bot"}, "exec:COMMAND"),
        ({"time_limit": 10**400}, "time_limit"),
        ({"agents": dict}, "no method choose"),
        ({"on_failure": "shrug"}, "stop, forfeit, random"),
        ({"time_limit": float("nan")}, "time_limit"),
        ({"rotate": "yes"}, "rotate"),
        ({"start": "game.json"}, "expected a Game"),
        ({"start": catan.Game(3), "board": "random"}, "its own"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_bad_argument_is_told_by_its_cause(bad, words):
    with pytest.raises(catan.CatanError, match=words):
        catan.simulate(1, **bad)


@pytest.mark.parametrize("agent", FAILING)
def test_a_failure_stops_or_forfeits_or_gets_random_moves(agent):
    threads = threading.active_count()
    series = partial(
        catan.simulate, 1, **QUICK, agents=["heuristic", agent, "random"], turn_limit=200,
        time_limit=0.5 if agent is Spins else None,
    )  # fmt: skip
    with pytest.raises(catan.CatanError, match=FAILING[agent]) as caught:
        series()
    assert caught.value.code == "agent_failed"
    for answer in "forfeit", "random":
        (row,) = series(on_failure=answer).rows
        (failure,) = row["failures"]
        where = f"; at game 0, step {failure['step']}, seat 1"
        assert (
            str(caught.value) == f"agent {agent.__name__}: {failure['reason']}{where}"
        )
        assert row["winner"] is not None and max(row["points"]) >= 5
        assert answer == "random" or (row["winner"] != 1 and row["points"][1] == 2)
    while threading.active_count() > threads:
        time.sleep(0.01)


@pytest.mark.parametrize("error", [KeyError, KeyboardInterrupt])
def test_finished_games_outlast_whatever_stops_the_series(error, tmp_path):
    made = []

    def third_fails():
        made.append(None)
        if len(made) == 3:
            raise error
        return First()

    series = partial(catan.simulate, **QUICK)
    with pytest.raises((catan.CatanError, KeyboardInterrupt)) as caught:
        series(9, agents=[third_fails, "random", "random"], records=tmp_path)
    assert caught.value.finished == series(2, agents=[First, "random", "random"])
    assert len(caught.value.finished.rows) == len(list(tmp_path.iterdir())) == 2
    assert error is KeyboardInterrupt or isinstance(caught.value.__cause__, KeyError)


def test_ctrl_c_between_two_records_loses_neither(tmp_path, monkeypatch):
    write, interruptions = catan._files.write, [KeyboardInterrupt]

    def interrupted(path, *more, **named):
        if path.name == "game-000001.json" and interruptions:
            raise interruptions.pop()
        write(path, *more, **named)

    monkeypatch.setattr(catan._files, "write", interrupted)
    with pytest.raises(KeyboardInterrupt) as caught:
        catan.simulate(9, **QUICK, records=tmp_path, chunk=3)
    assert caught.value.finished.games == len(list(tmp_path.iterdir())) == 3


def test_pairing_takes_the_luck_of_the_deal_out_of_an_interval():
    # These two play alike, so each wins one game of every deal.
    agents = ["heuristic", "search:0", "heuristic"]
    paired, plain = (
        catan.simulate(300, **QUICK, agents=agents, rotate=it).standings[1]
        for it in (True, False)
    )
    assert paired["wins"] == 100 and paired["rating"] == pytest.approx(0, abs=1)
    widths = [it["interval"][1] - it["interval"][0] for it in (paired, plain)]
    assert widths[0] < widths[1] / 5


def test_intervals_cover_the_truth_when_a_deal_favors_an_agent():
    """Each deal is won by one agent from every seat, so 120 games are worth 40."""
    rng, covered, strengths = random.Random(1), Counter(), [1, 1, 2]
    for _ in range(300):
        tally = Tally(["a", "b", "c"], 3, True)
        for deal in range(40):
            (lucky,) = rng.choices(range(3), strengths)
            for shift in range(3):
                seated = bytes((seat - shift) % 3 for seat in range(3))
                tally.add(3 * deal + shift, seated, seated.index(lucky))
        agent = tally.agents()[2]
        covered["rate"] += agent["interval"][0] < 0.5 < agent["interval"][1]
        # Twice the strength is 120.4 points. The wins, and one more for each, center the scale.
        above = 120.4 * (1 - (agent["wins"] + 1) / 123)
        covered["rating"] += (
            agent["rating_interval"][0] < above < agent["rating_interval"][1]
        )
    assert all(274 <= count <= 298 for count in covered.values()), covered


def test_a_pool_is_rated_in_the_order_of_its_strength():
    agents = ["random", "heuristic", First, partial(catan.agents.make, "heuristic")]
    standings = catan.simulate(120, 3, agents=agents, rotate=True).standings
    assert [it["games"] for it in standings] == [90] * 4
    weak, strong, _, twin = (it["rating_interval"] for it in standings)
    assert weak[1] < strong[0] < twin[1] and twin[0] < strong[1]


def test_an_action_is_read_back_from_its_repr():
    kinds = catan.actions
    actions = [*played(0).legal_actions(), kinds.SetDice((1, 2)), kinds.Discard({})]
    actions += [kinds.OfferTrade({"ore": 2}, {}, it) for it in (None, [], [1, 2])]
    actions += [kinds.MoveShip((0, -1, "W")), kinds.SpendFish("steal", 0, 1)]
    for action in actions:
        assert catan.Action.parse(repr(action)) == action
    with pytest.raises(catan.IllegalAction, match="expected text"):
        catan.Action.parse(None)
