"""The helpers for places."""

import math

import pytest

import catan
from catan import geometry


def distance(a, b):
    return math.dist(geometry.pixel(a), geometry.pixel(b))


@pytest.mark.parametrize(
    ("helper", "place", "count", "apart"),
    [
        (geometry.neighbors, (1, -2), 6, math.sqrt(3)),
        (geometry.corners, (1, -2), 6, 1),
        (geometry.edges, (1, -2), 6, math.sqrt(3) / 2),
        (geometry.neighbors, (1, -2, "S"), 3, 1),
        (geometry.hexes, (1, -2, "S"), 3, 1),
        (geometry.edges, (1, -2, "S"), 3, 0.5),
        (geometry.hexes, [1, -2, "NW"], 2, math.sqrt(3) / 2),
        (geometry.corners, [1, -2, "NW"], 2, 0.5),
    ],
)
def test_adjacent_places_lie_as_on_a_regular_hexagon(helper, place, count, apart):
    found = set(helper(place))
    assert [distance(place, other) for other in found] == pytest.approx([apart] * count)


def test_other_spellings_become_the_usual_one():
    assert geometry.corner((0, 0, "NE")) == (1, -1, "S")
    assert geometry.edge((0, 0, "E")) == (1, 0, "W")
    assert geometry.neighbor((0, 0), "SE") == (0, 1)


def test_the_wrong_kind_of_place_is_refused():
    with pytest.raises(catan.CatanError, match="expected a corner or an edge"):
        geometry.hexes((0, 0))
