"""The Gymnasium environments, and the arguments that PettingZoo's shares with them."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import catan
import catan.envs.gymnasium
import catan.envs.pettingzoo
from scenes import headline_rulesets, label, random_indices

each_ruleset = pytest.mark.parametrize("rules", headline_rulesets(), ids=label)
QUICK = {"options": {"victory_point_target": 3}, "play_forced": True}
WINNER = {"settlements": [(0, 0, "N"), (0, 2, "S")], "hand": {"ore": 3, "grain": 2}}
WON_AT_ONCE = {
    "players": 3,
    "seat": 1,
    "opponents": "heuristic",
    "position": {"rolled": True, "seats": [WINNER, {}, {}]},
    "options": QUICK["options"],
}


@each_ruleset
def test_gymnasium_accepts_the_env(rules):
    check_env(gymnasium.make("Catan-v0", **rules, render_mode="ansi").unwrapped)


@each_ruleset
def test_an_episode_ends_with_the_learners_reward(rules):
    env, rng = gymnasium.make("Catan-v0", **rules, seat=2), np.random.default_rng(0)
    env.reset(seed=1)
    done = False
    while not done:
        assert env.unwrapped.game.to_move == 2
        mask = env.get_wrapper_attr("action_masks")()
        _, reward, terminated, truncated, _ = env.step(random_indices(mask, rng))
        done = terminated or truncated
    winner = env.unwrapped.game.winner
    assert reward == pytest.approx({2: 1, None: 0}.get(winner, -1 / 3))


@pytest.mark.parametrize("illegal", [0, -1, 9999])
def test_an_illegal_action_is_flagged_or_raises(illegal):
    env = catan.envs.gymnasium.CatanEnv()
    before, _ = env.reset(seed=0)
    after, *rest, info = env.step(illegal)
    assert (before == after).all() and info["illegal_action"] and not any(rest)
    strict = catan.envs.gymnasium.CatanEnv(strict=True)
    strict.reset(seed=0)
    with pytest.raises(catan.IllegalAction):
        strict.step(illegal)


def same(ours, theirs):
    return data_equivalence(ours, theirs, exact=True)


def native_and_synced(mode=AutoresetMode.NEXT_STEP, **rules):
    native = gymnasium.make_vec("Catan-v0", 2, autoreset_mode=mode, **rules)
    assert isinstance(native, catan.envs.gymnasium.CatanVectorEnv)
    keys = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    return native, gymnasium.make_vec("Catan-v0", 2, **keys, **rules)


@pytest.mark.parametrize(
    "rules", [*headline_rulesets(), {"max_episode_steps": 7}, WON_AT_ONCE], ids=str
)
@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_env_is_gymnasiums_own_over_many_episodes(rules, mode):
    native, synced = native_and_synced(mode, **rules, turn_limit=8, play_forced=True)
    assert same(native.reset(seed=3), synced.reset(seed=3))
    rng, episodes = np.random.default_rng(0), 0
    while episodes < 8:
        legal = random_indices(native.action_masks(), rng)
        actions = np.where(rng.random(2) < 0.2, 0, legal)
        ours = native.step(actions)
        assert same(ours, synced.step(actions))
        ended = ours[2] | ours[3]
        episodes += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(catan.CatanError, match="reset it"):
                native.step(actions)
            assert same(
                *(it.reset(options={"reset_mask": ended}) for it in (native, synced))
            )


def test_a_slot_without_a_seed_goes_on_with_its_generator():
    both = native_and_synced()
    assert same(*(it.reset(seed=1) for it in both))
    assert same(*(it.reset(seed=[5, None]) for it in both))
    mask = np.array([False, True])
    assert same(*(it.reset(seed=8, options={"reset_mask": mask}) for it in both))
    assert same(*(it.reset() for it in both))


def test_gymnasiums_vector_wrappers_and_async_mode_work():
    wrappers = gymnasium.wrappers.vector
    native = gymnasium.make_vec("Catan-v0", 2, max_episode_steps=3)
    remote = gymnasium.make_vec("Catan-v0", 2, "async", {"context": "spawn"})
    assert same(native.reset(seed=1), remote.reset(seed=1))
    remote.close()
    envs = wrappers.RecordEpisodeStatistics(wrappers.NormalizeObservation(native))
    envs.reset(seed=1)
    infos = [envs.step(native.action_masks().argmax(axis=1))[-1] for _ in range(3)]
    assert infos[-1]["episode"]["l"].tolist() == [3, 3]


MAKERS = {
    "single": lambda **keys: gymnasium.make("Catan-v0", **keys),
    "vector": lambda **keys: gymnasium.make_vec("Catan-v0", 2, **keys),
    "pettingzoo": catan.envs.pettingzoo.env,
}
each_maker = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@each_maker
def test_the_argument_seed_is_that_of_the_first_reset(make):
    def first_two(env, **keys):
        return [env.reset(**keys) or env.last(), env.reset() or env.last()]

    assert same(first_two(make(seed=5)), first_two(make(), seed=5))
    assert same(first_two(make(seed=6), seed=5), first_two(make(), seed=5))
    assert not same(first_two(make(seed=5)), first_two(make(seed=6)))


@each_maker
def test_an_option_of_reset_is_not_ignored_in_silence(make):
    with pytest.warns(UserWarning, match="ignores the options .'board'."):
        make().reset(options={"board": "beginner"})


@pytest.mark.parametrize("name", ["single", "pettingzoo"])
def test_reset_starts_one_episode_from_a_position(name):
    env = MAKERS[name](players=3, modules=iter(["harbormaster"]))
    env.reset(seed=1)
    usual = env.unwrapped.game
    env.reset(options={"position": {"rolled": True, "seats": [WINNER, {}, {}]}})
    with pytest.raises(catan.CatanError, match="position"):
        env.reset(options={"position": {"turn": 5}})
    inner = copy.deepcopy(env.unwrapped)
    city = {"type": "build_city", "corner": (0, 0, "N")}
    inner.step(inner.encoding.index(inner.game, city))
    assert (inner.game.victory_points(0), inner.game.modules) == (3, ["harbormaster"])
    inner.reset(seed=1)
    assert inner.game == usual


def test_the_vector_env_says_that_its_reset_takes_no_position():
    with pytest.warns(UserWarning, match="ignores the options .'position'."):
        MAKERS["vector"]().reset(options={"position": {}})


def test_the_space_that_a_released_model_stores_equals_todays():
    space = gymnasium.make("Catan-v0").observation_space
    stored = gymnasium.spaces.Box(-32768, 32767, (1544,), np.float32)
    assert stored == space == copy.deepcopy(space)
    assert space != gymnasium.spaces.Box(0, 1, (1544,), np.float32)
    assert stored != gymnasium.make("Catan-v0", players=3).observation_space


@each_maker
@pytest.mark.parametrize(
    "argument", [{"auto_reset": True}, {"render_mode": "film"}, {"colour": 1}]
)
@pytest.mark.filterwarnings("ignore:.*not in the possible render_modes")
def test_an_argument_that_is_not_taken_is_named(make, argument):
    with pytest.raises(TypeError, match=next(iter(argument))):
        make(**argument)


@pytest.mark.parametrize(
    "argument",
    [{"agents": [None] * 4}, {"opponents": ["random"]}, {"max_episode_steps": 0}],
)
def test_a_bad_argument_of_the_vector_env_is_named(argument):
    with pytest.raises(catan.CatanError, match=next(iter(argument))):
        MAKERS["vector"](**argument)


@each_maker
def test_the_human_mode_prints_by_itself(make, capsys):
    make(render_mode="human").reset()
    assert "seat 3: 0 points" in capsys.readouterr().out


@pytest.mark.parametrize(("actions", "length"), [([0], 500), ([0, 1], 20 * 265)])
def test_a_long_run_of_illegal_actions_truncates_the_episode(actions, length):
    env = catan.envs.gymnasium.CatanEnv()
    for _ in range(2):
        env.reset(seed=0)
        env.step(0), env.step(54)
        ends = [env.step(actions[at % len(actions)])[3] for at in range(length)]
        assert ends.index(True) == length - 1


def test_a_game_that_is_lost_before_the_first_move_has_an_action_and_a_reward():
    env = gymnasium.make("Catan-v0", **WON_AT_ONCE)
    [index] = np.flatnonzero(env.reset(seed=0)[1]["action_mask"])
    assert env.step(index)[1:3] == (-0.5, True)

    rules = {key: WON_AT_ONCE[key] for key in ("players", "position", "options")}
    env = catan.envs.pettingzoo.env(**rules, agents=["heuristic", None, None])
    env.reset(seed=0)
    [index] = np.flatnonzero(env.last()[0]["action_mask"])
    env.step(index)
    assert env.last()[1:3] == (-0.5, True)


def test_rescaled_observations_fill_their_range():
    env = gymnasium.make("Catan-v0")
    env = gymnasium.wrappers.RescaleObservation(env, np.float32(0), np.float32(1))
    seen = env.reset(seed=0)[0]
    assert (seen.min(), seen.max()) == pytest.approx((0, 1))


@pytest.mark.parametrize("seed", [1.5, [1], [1, "2"]])
def test_a_bad_seed_of_the_vector_env_is_named(seed):
    with pytest.raises(catan.CatanError, match="seed"):
        MAKERS["vector"]().reset(seed=seed)


@each_maker
def test_the_board_is_drawn_as_text_and_as_a_picture(make):
    def rendered(mode, seed):
        env = make(render_mode=mode)
        env.reset(seed=seed)
        return np.array(env.render())

    assert (rendered("ansi", 1) != rendered("ansi", 2)).all()
    one, other = rendered("rgb_array", 1), rendered("rgb_array", 2)
    assert (one.shape[-3:], one.dtype) == ((640, 960, 3), np.uint8)
    assert (one != other).mean() > 0.05


def test_an_episode_can_be_watched_afterwards():
    env = gymnasium.make("Catan-v0", **QUICK, history=True)
    info, terminated = env.reset(seed=0)[1], False
    while not terminated:
        *_, terminated, _, info = env.step(info["action_mask"].argmax())
    game = env.unwrapped.game
    assert len(game.moves()) == game.step and game.record().replay().is_over
    env.reset()
    assert env.unwrapped.last_game.moves() == game.moves()


def test_the_last_game_is_the_last_episode_however_it_began_or_ended():
    env = gymnasium.make("Catan-v0", players=3, history=True, max_episode_steps=5)
    position = {"position": {"seats": [{}, {}, {}]}}
    info = env.reset(seed=0)[1]
    for options in None, position, position, None:
        for _ in range(5):
            info = env.step(info["action_mask"].argmax())[-1]
        moves = env.unwrapped.game.moves()
        for _ in range(2):
            info = env.reset(options=options)[1]
            assert copy.deepcopy(env.unwrapped).last_game.moves() == moves


def test_a_vector_env_keeps_the_episodes_that_its_step_limit_ends():
    envs = gymnasium.make_vec("Catan-v0", 2, history=True, max_episode_steps=5)
    info = envs.reset(seed=0)[1]
    for _ in range(6):
        assert envs.last_game(1) is None
        moves = envs.game(1).moves()
        info = envs.step(info["action_mask"].argmax(axis=1))[-1]
    envs.last_game(1).undo()
    assert envs.last_game(1).moves() == moves
    for call in (
        lambda: envs.last_game(2),
        lambda: gymnasium.make_vec("Catan-v0").last_game(0),
    ):
        with pytest.raises(catan.CatanError):
            call()


def test_a_game_that_no_step_has_met_is_not_the_last_game():
    env = catan.envs.gymnasium.CatanEnv(**WON_AT_ONCE, history=True)
    env.reset(seed=0)
    assert env.last_game is None


@pytest.mark.parametrize("name", ["single", "pettingzoo"])
def test_episodes_go_on_from_all_the_starts_with_other_dice(name):
    starts = [catan.Game(3, board="random", seed=seed) for seed in range(3)]
    env, games = MAKERS[name](starts=starts, seed=0), []
    for _ in range(20):
        env.reset()
        games.append(env.unwrapped.game)
    assert {game.key() for game in games} == {game.key() for game in starts}
    assert len({game.to_json() for game in games}) == 20
