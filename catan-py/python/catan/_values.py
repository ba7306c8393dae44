"""The plain data that queries return. The native module fills the fields in order."""

from __future__ import annotations

import builtins
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ._schema import VOCABULARIES

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from . import names
    from ._messages import Action, Question
    from .geometry import Corner, Hex, Place

Entry = TypeVar("Entry", bound="np.generic")


@dataclass(frozen=True, slots=True)
class Decision:
    """What a game wants next, and from whom."""

    seat: int
    """Who must answer: a seat, or `CHANCE`."""
    question: Question
    count: int
    """How many are still owed: cards to discard, say, or free roads. Otherwise 1."""


@dataclass(frozen=True, slots=True)
class Evaluation:
    """What an agent makes of a view."""

    chances: list[float]
    """By seat, the chance to win. They sum to 1, or are all 0 if nobody has won or can."""
    actions: list[tuple[Action, float]]
    """Each legal action of the viewer with its chance to win after it, the best first."""


@dataclass(frozen=True, slots=True)
class Import:
    """What a Pioneers file comes to."""

    config: dict[str, Any]
    """The keyword arguments of a `Game`."""
    title: str
    description: str
    warnings: list[str]
    """One sentence for each thing in the file that the game will not follow."""


@dataclass(frozen=True, slots=True, eq=False)
class Leaves:
    """The positions that a `TreeSearch` wants estimates of, a row for each."""

    observations: NDArray[Any]
    """What the seat that decides there knows, in a game sampled from the root's view."""
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    """Who decides there."""
    games: NDArray[np.int64]
    """Whose tree each is in, by its position among the search's games."""
    are_roots: bool
    """Whether these are the games themselves, whose priors are the place for noise."""

    def __len__(self) -> int:
        return len(self.seats)


@dataclass(frozen=True, slots=True)
class Move:
    """One step of a game's past."""

    seat: int
    """Who acted: a seat, or `CHANCE`."""
    action: Action
    chance: list[Action]
    """What seeded chance then decided, in order."""


@dataclass(frozen=True, slots=True)
class Offer:
    """The trade that one seat stands ready to make."""

    seat: int
    give: dict[str, int]
    get: dict[str, int]


@dataclass(frozen=True, slots=True)
class Payout:
    """What one building gets from one hex."""

    hex: Hex
    corner: Corner
    seat: int
    cards: dict[str, int]
    picks: int
    """How many resources of its owner's choice it gets, from a gold field."""


@dataclass(frozen=True, slots=True)
class Placed:
    """A piece on the board."""

    kind: names.Piece
    owner: int | None
    """A neutral color has a seat number after those of the players."""
    place: Place
    level: int
    """A number whose meaning the kind of piece gives. It is 0 for all base pieces."""


@dataclass(frozen=True, slots=True)
class Tile:
    """One hex of the board."""

    hex: Hex
    terrain: names.Terrain
    number: int | None
    """The roll on which it produces."""
    resource: names.Resource | None
    """What it produces."""
    is_land: bool
    numbers: list[int]
    """Every roll on which it produces. A lake has several."""


@dataclass(frozen=True, slots=True)
class Setting:
    """One house option, as a lobby needs to know it."""

    name: str
    """Its key in `options`."""
    doc: str
    holds: str
    """The type of its value: "bool", "int", or the name of a vocabulary."""
    default: bool | int | str
    range: builtins.range | None
    """The values that a number may take."""
    module: names.Module | None
    """The module that it belongs to."""

    @property
    def choices(self) -> tuple[str, ...]:
        """The values that a name may take."""
        return tuple(word.name for word in VOCABULARIES.get(self.holds, ()))


@dataclass(frozen=True, slots=True)
class Block:
    """A named run of action indices, or of an observation's entries."""

    name: str
    start: int
    stop: int
    shape: tuple[int, ...]
    """The length of each axis. The last varies fastest."""
    columns: list[str]
    """In an observation, the names along the last axis."""

    def of(self, array: NDArray[Entry]) -> NDArray[Entry]:
        """This block of a mask or an observation, or of each in a batch, in its shape."""
        part = array[..., self.start : self.stop]
        return part.reshape((*array.shape[:-1], *self.shape))


class Examples(NamedTuple):
    """Decisions to learn from, a row for each."""

    observations: NDArray[Any]
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    seats: NDArray[np.int64]

    @property
    def left_out(self) -> list[int]:
        """The positions in `record.moves()` of the decisions that have no row."""
        return list(getattr(self, "_left_out", ()))


class _IncompleteExamples(Examples):
    """A named tuple has no room for more than its fields, but a subclass has."""

    _left_out: list[int]


def examples(
    observations: NDArray[Any],
    masks: NDArray[np.bool_],
    actions: NDArray[np.int64],
    seats: NDArray[np.int64],
    left_out: list[int],
) -> Examples:
    """The result of `Record.to_arrays`."""
    if not left_out:
        return Examples(observations, masks, actions, seats)
    warnings.warn(
        f"to_arrays left out {len(left_out)} of the moves, since no listed steps come "
        "to the same; the result's `left_out` has their positions in `moves()`",
        stacklevel=2,
    )
    result = _IncompleteExamples(observations, masks, actions, seats)
    result._left_out = left_out
    return result
