"""Asking about a config, and importing one."""

import pytest

import catan

FILE = """title Strait
num-players 2
victory-points 6
num-roads 9
num-ships 4
num-bridges 2
num-settlements 4
num-cities 2
resource-count 19
chits 5,9,6
map
h0,s,t1,g2
.
"""


def test_a_combination_can_be_asked_about():
    catan.check_config(
        4, modules=["seafarers", "cities_and_knights"], board="new_shores"
    )
    with pytest.raises(catan.CatanError, match="needs development cards"):
        catan.check_config(
            4, modules=["seafarers", "cities_and_knights"], board="pirate_islands"
        )


def test_a_pioneers_file_plays_and_names_what_is_left_out():
    imported = catan.from_pioneers("\ufeff" + FILE.replace("\n", "\r\n"))
    assert imported.title == "Strait"
    assert imported.warnings == ["num-bridges is not supported, and is left out"]

    game = catan.Game(**imported.config, seed=1)
    assert game.counter(0, "ships_left") == 4
    assert [game.tile(hex).number for hex in game.hexes()] == [5, None, 9, 6]


def test_a_bad_pioneers_file_names_its_line():
    with pytest.raises(catan.CatanError, match='line 2: unknown keyword "num-plyers"'):
        catan.from_pioneers(FILE.replace("num-players", "num-plyers"))


@pytest.mark.parametrize(
    ("config", "culprit"),
    [
        ({"options": {"victory_points_target": 12}}, "victory_points_target"),
        ({"options": {"victory_point_target": "12"}}, "victory_point_target"),
        ({"options": {"victory_point_target": 12.5}}, "victory_point_target"),
        ({"options": {"victory_point_target": True}}, "victory_point_target"),
        ({"options": {"domestic_trade": 0}}, "domestic_trade"),
        ({"modules": "harbormaster"}, "modules"),
        ({"modules": ["harbourmeister"]}, "harbourmeister"),
        ({"position": {"roled": True}}, "roled"),
    ],
)
def test_a_misspelled_or_mistyped_key_is_refused_by_name(config, culprit):
    with pytest.raises(catan.CatanError, match=culprit):
        catan.Game(**config)
