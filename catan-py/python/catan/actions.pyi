# `make stubs` writes this file from the engine's schema.

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from . import geometry, names
from ._messages import Action

__all__ = [
    "AcceptTrade",
    "BuildCity",
    "BuildNeutralRoad",
    "BuildNeutralSettlement",
    "BuildRoad",
    "BuildSettlement",
    "BuyDevelopmentCard",
    "CancelTrade",
    "ConfirmTrade",
    "CounterOffer",
    "DamageRoad",
    "Dice",
    "Die",
    "Discard",
    "DiscardKnight",
    "DismissRobber",
    "Draw",
    "EndTurn",
    "EventCard",
    "ExhaustHex",
    "ForceTrade",
    "Give",
    "MaritimeTrade",
    "MoveRobber",
    "OfferTrade",
    "Pass",
    "PlaceAxe",
    "PlacePlow",
    "PlayKnight",
    "PlayMonopoly",
    "PlayRoadBuilding",
    "PlayYearOfPlenty",
    "RejectTrade",
    "RepairRoad",
    "Roll",
    "Steal",
    "TakeResource",
]

class BuildCity(Action):
    """Replace one of your settlements with a city."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the settlement stands."""

class BuildSettlement(Action):
    """Build a settlement, or place one in set-up."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where it goes."""

class BuildRoad(Action):
    """Build a road, or place a free one."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it goes."""

class BuyDevelopmentCard(Action):
    """Buy the top card of the development deck."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlayKnight(Action):
    """Play a knight. The robber's move follows."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlayRoadBuilding(Action):
    """Play Road Building. Two free roads follow."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlayYearOfPlenty(Action):
    """Play Year of Plenty."""

    __match_args__ = ("cards",)
    def __new__(cls, cards: Mapping[str, int]) -> Self: ...
    @property
    def cards(self) -> dict[str, int]:
        """The two cards to take from the bank."""

class PlayMonopoly(Action):
    """Play Monopoly."""

    __match_args__ = ("resource",)
    def __new__(cls, resource: names.Resource) -> Self: ...
    @property
    def resource(self) -> names.Resource:
        """What every opponent hands over."""

class MaritimeTrade(Action):
    """Trade with the bank. One trade at the best rate is listed; several at once, and worse
    rates, are accepted too."""

    __match_args__ = ("give", "get")
    def __new__(cls, give: Mapping[str, int], get: Mapping[str, int]) -> Self: ...
    @property
    def give(self) -> dict[str, int]:
        """What goes to the bank."""
    @property
    def get(self) -> dict[str, int]:
        """What comes from it."""

class Discard(Action):
    """Discard. Single cards are listed; any number up to what is owed is accepted."""

    __match_args__ = ("cards",)
    def __new__(cls, cards: Mapping[str, int]) -> Self: ...
    @property
    def cards(self) -> dict[str, int]:
        """What goes to the bank."""

class MoveRobber(Action):
    """Move the robber."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """Where it goes."""

class Steal(Action):
    """Steal a random card."""

    __match_args__ = ("victim",)
    def __new__(cls, victim: int) -> Self: ...
    @property
    def victim(self) -> int:
        """From whom."""

class AcceptTrade(Action):
    """Agree to the open offer. Its maker then confirms or cancels."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class RejectTrade(Action):
    """Turn down the open offer."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class CounterOffer(Action):
    """Answer the open offer with other terms. It is never listed."""

    __match_args__ = ("give", "get")
    def __new__(cls, give: Mapping[str, int], get: Mapping[str, int]) -> Self: ...
    @property
    def give(self) -> dict[str, int]:
        """What the answering seat would give."""
    @property
    def get(self) -> dict[str, int]:
        """What it would get."""

class ConfirmTrade(Action):
    """Trade with a seat that has accepted your offer, or on the terms of its counter-offer."""

    __match_args__ = ("partner",)
    def __new__(cls, partner: int) -> Self: ...
    @property
    def partner(self) -> int:
        """With whom."""

class CancelTrade(Action):
    """Close the open offer. Its maker and the seat on turn may."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Roll(Action):
    """Roll the dice."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class EndTurn(Action):
    """End the turn."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Pass(Action):
    """Decline something that is optional."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class TakeResource(Action):
    """Take one resource of your choice from the bank."""

    __match_args__ = ("resource",)
    def __new__(cls, resource: names.Resource) -> Self: ...
    @property
    def resource(self) -> names.Resource:
        """Which one."""

class Give(Action):
    """Give one card of your hand to another player."""

    __match_args__ = ("receiver", "resource")
    def __new__(cls, receiver: int, resource: names.Resource) -> Self: ...
    @property
    def receiver(self) -> int:
        """Who gets it."""
    @property
    def resource(self) -> names.Resource:
        """Which card."""

class PlaceAxe(Action):
    """Cutters: put your axe on a forest."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The forest."""

class PlacePlow(Action):
    """Cutters: put your plow on a pasture."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The pasture."""

class ExhaustHex(Action):
    """Cutters: turn a worn-out hex into desert."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The pasture or fields."""

class DamageRoad(Action):
    """Event Cards: choose the road of yours that the earthquake damages."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it lies."""

class RepairRoad(Action):
    """Event Cards: repair a damaged road, paying or in place of a free road."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it lies."""

class BuildNeutralSettlement(Action):
    """Catan for Two: place a settlement for a neutral color."""

    __match_args__ = ("neutral", "corner")
    def __new__(cls, neutral: int, corner: geometry.PlaceLike) -> Self: ...
    @property
    def neutral(self) -> int:
        """The color: seat 2 or 3."""
    @property
    def corner(self) -> geometry.Corner:
        """Where it goes."""

class BuildNeutralRoad(Action):
    """Catan for Two: place a road for a neutral color."""

    __match_args__ = ("neutral", "edge")
    def __new__(cls, neutral: int, edge: geometry.PlaceLike) -> Self: ...
    @property
    def neutral(self) -> int:
        """The color: seat 2 or 3."""
    @property
    def edge(self) -> geometry.Edge:
        """Where it goes."""

class DiscardKnight(Action):
    """Catan for Two: give up a face-up knight card for two trade tokens."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ForceTrade(Action):
    """Catan for Two: spend trade tokens to take two random cards and give two back."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class DismissRobber(Action):
    """Catan for Two: spend trade tokens to send the robber to the desert."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class OfferTrade(Action):
    """Offer a trade to other players. A seat off turn may offer one to the seat on turn."""

    __match_args__ = ("give", "get", "partners")
    def __new__(
        cls,
        give: Mapping[str, int],
        get: Mapping[str, int],
        partners: Iterable[int] | None = None,
    ) -> Self: ...
    @property
    def give(self) -> dict[str, int]:
        """What the maker would give."""
    @property
    def get(self) -> dict[str, int]:
        """What the maker would get."""
    @property
    def partners(self) -> list[int] | None:
        """Who is asked. By default, all who may be."""

class Dice(Action):
    """Manual chance: what two dice show."""

    __match_args__ = ("dice",)
    def __new__(cls, dice: Sequence[int]) -> Self: ...
    @property
    def dice(self) -> tuple[int, int]:
        """The two faces, the red die first."""

class Draw(Action):
    """Manual chance: which card is drawn or stolen."""

    __match_args__ = ("card",)
    def __new__(cls, card: names.Card) -> Self: ...
    @property
    def card(self) -> names.Card:
        """The card."""

class Die(Action):
    """Manual chance: what a single die shows."""

    __match_args__ = ("face",)
    def __new__(cls, face: int) -> Self: ...
    @property
    def face(self) -> int:
        """From 1 to 6."""

class EventCard(Action):
    """Manual chance: which event card is turned up."""

    __match_args__ = ("index",)
    def __new__(cls, index: int) -> Self: ...
    @property
    def index(self) -> int:
        """Its place in the manual's table of the deck, from 1 to 36."""
