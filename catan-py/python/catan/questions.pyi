# `make stubs` writes this file from the engine's schema.

from collections.abc import Iterable
from typing import Self

from . import geometry
from ._messages import Question

__all__ = [
    "AnswerOffer",
    "ChooseDesert",
    "CloseOffer",
    "DamageRoad",
    "DevelopmentCard",
    "Dice",
    "Discard",
    "EcologyDie",
    "EventCard",
    "ExhaustHex",
    "FreeRoad",
    "GiveAssistance",
    "GiveBack",
    "GiveToNeighbor",
    "Main",
    "MaySteal",
    "MoveRobber",
    "NeutralRoad",
    "NeutralSettlement",
    "PlaceNeutral",
    "PlaceRoad",
    "PlaceSettlement",
    "Roll",
    "Steal",
    "StolenCard",
    "TakeResource",
]

class Roll(Question):
    """Roll the dice.
    A development card may come first."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Main(Question):
    """Build, trade or end the turn."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class AnswerOffer(Question):
    """Answer the offer."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class CloseOffer(Question):
    """Confirm or cancel the offer."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlaceSettlement(Question):
    """Place a settlement."""

    __match_args__ = ("yields",)
    def __new__(cls, yields: bool) -> Self: ...
    @property
    def yields(self) -> bool:
        """Whether it brings the starting cards."""

class PlaceRoad(Question):
    """Place a road at the new settlement."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the settlement stands."""

class Discard(Question):
    """Discard."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class MoveRobber(Question):
    """Move the robber."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Steal(Question):
    """Choose whom to rob."""

    __match_args__ = ("victims",)
    def __new__(cls, victims: Iterable[int]) -> Self: ...
    @property
    def victims(self) -> list[int]:
        """Who may be chosen."""

class FreeRoad(Question):
    """Place a free road."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Dice(Question):
    """Give the roll of the dice.
    This and the two that follow are asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class StolenCard(Question):
    """Give the stolen card."""

    __match_args__ = ("thief", "victim")
    def __new__(cls, thief: int, victim: int) -> Self: ...
    @property
    def thief(self) -> int:
        """Who takes it."""
    @property
    def victim(self) -> int:
        """Who loses it."""

class DevelopmentCard(Question):
    """Give the development card that is drawn."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class TakeResource(Question):
    """Take a resource from the bank."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ChooseDesert(Question):
    """Choose a desert for the robber."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class MaySteal(Question):
    """Rob any one player or pass."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class EcologyDie(Question):
    """Give the roll of the ecology die.
    It is asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ExhaustHex(Question):
    """Choose the hex that turns to desert."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class EventCard(Question):
    """Give the event card that is turned up.
    It is asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class GiveToNeighbor(Question):
    """Choose a card for the next player."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class GiveAssistance(Question):
    """Give a card to a player with fewer points."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class DamageRoad(Question):
    """Choose a road to damage."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlaceNeutral(Question):
    """Place a neutral color's first settlement."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class NeutralSettlement(Question):
    """Build a settlement for a neutral color."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class NeutralRoad(Question):
    """Build a road for a neutral color."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class GiveBack(Question):
    """Give a card back."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...
