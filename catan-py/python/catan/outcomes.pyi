# `make stubs` writes this file from the engine's schema.

from typing import Self

from ._messages import Outcome

__all__ = ["Stalemate", "Won"]

class Won(Outcome):
    """A seat reached its target."""

    __match_args__ = ("winner",)
    def __new__(cls, winner: int) -> Self: ...
    @property
    def winner(self) -> int:
        """Who won."""

class Stalemate(Outcome):
    """Nobody can ever reach the target."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...
