"""Every public object is copied and pickled in the middle of a game, with its future."""

import copy
import dataclasses
import importlib
import inspect
import itertools
import pickle
import pkgutil

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import data_equivalence
from open_spiel.python.observation import make_observation

import catan
import catan.envs.gymnasium
import catan.envs.openspiel
import catan.envs.pettingzoo
from scenes import played, playout, random_indices, scene

RULES = {"players": 3, "turn_limit": 9, "options": {"listed_offers": 2}}
PIONEERS = "title Isle\nchits 5,6,8\nmap\nt0,p1,f2\n.\n"


def step_game(game):
    return [events for _, events in playout(game, 1, game.step + 20)], game.moves()


def step_batch(envs):
    rng = np.random.default_rng(0)
    steps = [envs.step(random_indices(envs.masks(), rng)) for _ in range(25)]
    return steps, envs.observations()


def step_env(env):
    rng, seen = np.random.default_rng(0), []
    for _ in range(25):
        seen.append(env.step(random_indices(env.unwrapped.action_masks(), rng)))
        if np.ndim(seen[-1][3]) == 0 and seen[-1][3]:
            seen.append(env.reset())
    return seen


def step_aec(env):
    rng, seen = np.random.default_rng(0), []
    for _ in range(60):
        if not env.agents:
            env.reset()
        seen.append(last := env.last())
        env.step(None if last[3] else random_indices(last[0]["action_mask"], rng))
    return seen


def step_state(state):
    for _ in range(25):
        state.apply_action(state.legal_actions()[-1])
    return str(state), state.history(), state.information_state_string(1)


def observe(observer):
    state = pyspiel.load_game("catan").new_initial_state()
    before = observer.tensor.copy()
    step_state(state)
    observer.set_from(state, 1)
    return before, observer.dict["corners"].copy()


def count_on(tracker):
    """Each use is told of a theft, and so knows less."""
    tracker.observe({"type": "produced", "seat": 1, "cards": {"ore": 1, "wool": 2}})
    tracker.observe({"type": "stole", "seat": 2, "victim": 1})
    return tracker.bounds(2), tracker.expected(2)


def search_on(search):
    """It stops with leaves out, and the next use begins by answering them."""
    rng = np.random.default_rng(0)
    for _ in range(8):
        search.backup(rng.random((2, 265)), rng.random((2, 4)))
        leaves = search.leaves()
    return leaves.observations, search.visits(), search.values()


def waiting_search():
    search = catan.TreeSearch([played(30), played(200)], 40, dtype="int8")
    search.leaves()
    return search


def started(env):
    env.reset(seed=3)
    return env


def refusal(call):
    with pytest.raises(catan.CatanError) as caught:
        call()
    return caught.value


def describe_error(error):
    return str(error), error.code, error.path


def agent_moves(agent):
    """Its choices depend on its generator, its offers so far and its count of cards."""
    game = played(60, players=3, options={"listed_offers": 2})
    for _ in range(40):
        for event in game.apply(agent.choose(game.view(game.to_move))):
            agent.observe(event.seen_by(None))
    return game.to_json()


class Fickle:
    def choose(self, view):
        return view.legal_actions()[0] if view.step % 2 else None


def incomplete_examples():
    game = scene({"hand": {"ore": 1}})
    game.apply({"type": "offer_trade", "give": {"ore": 1}, "get": {"wool": 3}})
    with pytest.warns(UserWarning, match="left out 1"):
        return game.record().to_arrays()


def open_offer():
    game = scene({"hand": {"ore": 1}})
    game.apply({"type": "offer_trade", "give": {"ore": 1}, "get": {"wool": 1}})
    return game.offers[0]


# For each kind of object: how to make one, and how to use it, which shows its future.
SAMPLES = {
    "Game": (lambda: played(50), step_game),
    "View": (lambda: played(50).view(1), lambda view: view.sample(1).to_json()),
    "Record": (lambda: played(50).record(), lambda record: record.events()),
    "Analysis": (
        lambda: played(60, board="beginner").record().analyze(budget=20, seat=1),
        lambda it: (it.to_json(), it.to_text(), it.to_html()),
    ),
    "Evaluation": (lambda: catan.agents.make("search:20").evaluate(played(30)), repr),
    "Match": (
        lambda: catan.Match(played(20), ["random", "search:50", catan.agents.make("random"), Fickle], on_failure="random", time_limit=60),
        lambda match: ([match.step() for _ in range(40)], match.failures),
    ),
    "Encoding": (lambda: catan.Encoding(played(5)), lambda it: (it.fingerprint, it.high)),
    "VectorGame": (
        lambda: catan.VectorGame(3, **RULES, agents=["heuristic", None, "random"]),
        step_batch,
    ),
    "Encoding with parts": (
        lambda: catan.Encoding(played(5), dtype="int8", parts=["all_hands"]),
        lambda it: (it.fingerprint, it.high),
    ),
    "VectorGame with everything": (
        lambda: catan.VectorGame(
            2,
            starts=[played(steps, options={"max_offers_per_turn": 1}) for steps in (9, 60, 70)],
            agents=[[None, None, "heuristic", "random"], ["search:50", None, None, None]],
            parts=["card_counts", "draft", "all_hands"],
            history=True, dtype="int8", play_forced=True, turn_limit=20,
        ),
        lambda envs: (step_batch(envs), envs.game(1).moves(), envs.events(0), envs.last_game(1)),
    ),
    "CatanEnv with an agent object": (
        lambda: started(
            catan.envs.gymnasium.CatanEnv(**RULES, opponents=catan.agents.make("heuristic"))
        ),
        step_env,
    ),
    "VectorGame that waits": (
        lambda: catan.VectorGame(3, **RULES, auto_reset=False, play_forced=True),
        step_batch,
    ),
    **{
        f"Agent {name}": (
            lambda name=name: catan.agents.make(name, 1, budget=400),
            agent_moves,
        )
        for name in catan.agents.NAMES
    },
    "Tracker": (lambda: catan.Tracker(played(50).view(0)), count_on),
    "TreeSearch": (waiting_search, search_on),
    "Leaves": (lambda: waiting_search().leaves(), dataclasses.astuple),
    "CatanEnv": (lambda: started(catan.envs.gymnasium.CatanEnv(**RULES)), step_env),
    "CatanVectorEnv": (lambda: started(gymnasium.make_vec("Catan-v0", 2, **RULES)), step_env),
    "CatanAECEnv": (lambda: started(catan.envs.pettingzoo.raw_env(**RULES)), step_aec),
    "env": (lambda: started(catan.envs.pettingzoo.env(**RULES)), step_aec),
    "CatanGame": (
        lambda: pyspiel.load_game("catan(players=3,seed=4)"),
        lambda game: step_state(game.new_initial_state()),
    ),
    "CatanState": (lambda: pyspiel.load_game("catan(seed=4)").new_initial_state(), step_state),
    "observer": (lambda: make_observation(pyspiel.load_game("catan")), observe),
    "CatanError": (lambda: refusal(lambda: catan.Game(board="x")), describe_error),
    "IllegalAction": (
        lambda: refusal(lambda: catan.VectorGame(1).step([0])),
        describe_error,
    ),
    "Examples": (lambda: played(30).record().to_arrays(), tuple),
    "incomplete Examples": (incomplete_examples, lambda it: (*it, it.left_out)),
    "Action": (lambda: played(30).legal_actions()[0], repr),
    "Event": (lambda: played(30).record().events()[0], repr),
    "Question": (lambda: played(30).decision.question, repr),
    "Outcome": (lambda: played(9000, options={"victory_point_target": 3}).outcome, repr),
    "Block": (lambda: catan.Encoding(played(0)).observation_blocks["hand"], repr),
    "Decision": (lambda: played(30).decision, repr),
    "Import": (lambda: catan.from_pioneers(PIONEERS), repr),
    "Move": (lambda: played(30).moves()[-1], repr),
    "Offer": (open_offer, repr),
    "MoveOption": (lambda: played(30).view(0).options()[0], lambda it: it.to_dict()),
    "Payout": (lambda: next(it for n in range(2, 13) for it in played(30).payouts(n)), repr),
    "Wording": (
        lambda: catan.Wording(["Ada"], {"resource": {"ore": "Erz"}}),
        lambda it: (it.tell(0), it.tell({"ore": 1})),
    ),
    "Placed": (lambda: played(30).pieces()[0], repr),
    "Setting": (lambda: catan.settings()[0], repr),
    "Simulation": (lambda: catan.simulate(2), lambda it: (dataclasses.astuple(it), it.rows)),
    "Tile": (lambda: played(0).tile((0, 0)), repr),
}  # fmt: skip


def copies(value):
    protocols = (2, pickle.HIGHEST_PROTOCOL)
    pickles = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    return [*pickles, copy.copy(value), copy.deepcopy(value)]


def public_classes():
    found = pkgutil.walk_packages(catan.__path__, "catan.")
    for name in ["catan", *(module.name for module in found)]:
        # That adapter needs torch, so sb3.py has its sample.
        if "._" not in name and name != "catan.envs.sb3":
            module = importlib.import_module(name)
            members = (getattr(module, it) for it in getattr(module, "__all__", ()))
            yield from filter(inspect.isclass, members)


def test_every_public_class_has_a_sample():
    sampled = {type(make()) for make, _ in SAMPLES.values()}
    # The kinds of a message share their family's code, and a `Table` is a game or a view.
    families = catan.Action, catan.Event, catan.Question, catan.Outcome
    classes = {it for it in public_classes() if not issubclass(it, families)}
    assert len(classes) > 20
    assert classes - sampled == {catan.Table}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_copy_has_the_same_future_and_leaves_the_original_alone(name):
    make, use = SAMPLES[name]
    value, untouched = make(), make()
    use(value), use(untouched)
    twins, future = copies(value), use(untouched)
    for twin in [*twins, value]:
        assert type(twin) is type(value)
        assert data_equivalence(use(twin), future, exact=True)


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_an_env_is_copied_with_gymnasiums_wrappers(clone):
    env = started(gymnasium.make("Catan-v0", **RULES, max_episode_steps=7))
    step_env(env)
    assert data_equivalence(step_env(clone(env)), step_env(env), exact=True)


def test_a_pickled_agent_keeps_the_cards_that_it_has_counted():
    game, counting = played(300), catan.agents.make("search", budget=1000)
    for event in game.record().events():
        counting.observe(event.seen_by(0))
    agents = counting, pickle.loads(pickle.dumps(counting))
    blank, choices = catan.agents.make("search", budget=1000), []
    for _, events in playout(game, limit=900):
        for agent, event in itertools.product(agents, events):
            agent.observe(event.seen_by(0))
        if game.to_move == 0:
            choices.append([agent.choose(game) for agent in (*agents, blank)])
    assert all(ours == twins for ours, twins, _ in choices)
    assert any(ours != blanks for ours, _, blanks in choices)


@pytest.mark.parametrize(
    "value", [catan.VectorGame(2), catan.agents.make("search"), waiting_search()]
)
def test_a_damaged_pickle_is_a_catan_error(value):
    with pytest.raises(catan.CatanError, match="invalid save"):
        pickle.loads(pickle.dumps(value).replace(b'"seed"', b'"deed"'))
