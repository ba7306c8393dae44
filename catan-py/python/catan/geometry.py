"""Places on a grid of pointy-top hexes, whether or not they are on a board.

A hex is `(q, r)`: `q` grows to the east and `r` to the south-east. A corner is
`(q, r, "N" | "S")`, and an edge `(q, r, "NE" | "NW" | "W")`. Lists serve as input too.
Where any kind of place will do, a third item other than "N" or "S" means an edge.
"""

from collections.abc import Sequence
from typing import TypeAlias

from ._native import corner, corners, edge, edges, hexes, neighbor, neighbors, pixel

Hex: TypeAlias = tuple[int, int]
Corner: TypeAlias = tuple[int, int, str]
Edge: TypeAlias = tuple[int, int, str]
Place: TypeAlias = tuple[int, int] | tuple[int, int, str]
PlaceLike: TypeAlias = Sequence[int | str]

__all__ = [
    "Corner",
    "Edge",
    "Hex",
    "Place",
    "PlaceLike",
    "corner",
    "corners",
    "edge",
    "edges",
    "hexes",
    "neighbor",
    "neighbors",
    "pixel",
]
