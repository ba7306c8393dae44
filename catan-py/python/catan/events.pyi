# `make stubs` writes this file from the engine's schema.

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from . import geometry, names
from ._messages import Event

__all__ = [
    "AwardChanged",
    "BankShort",
    "BarbariansAttacked",
    "BattleWon",
    "Built",
    "CamelNamed",
    "CardShown",
    "Caught",
    "CounterChanged",
    "Delivered",
    "DieRolled",
    "Discarded",
    "DiscardedProgressCard",
    "Drew",
    "DrewFaceUp",
    "DrewProgressCard",
    "EcologyRolled",
    "EventCardDrawn",
    "EventDieRolled",
    "FishSpent",
    "FleetAttacked",
    "FleetNamed",
    "GameOver",
    "Gave",
    "HandShown",
    "HarborPlaced",
    "HarborReceived",
    "Improved",
    "LandingRolled",
    "LevelChanged",
    "MaritimeTraded",
    "Monopolized",
    "Moved",
    "MustDiscard",
    "NewYear",
    "Paid",
    "Played",
    "PointsChanged",
    "Produced",
    "Received",
    "Removed",
    "Rerolled",
    "Resigned",
    "Revealed",
    "RoadDamaged",
    "RoadLengthChanged",
    "RoadRepaired",
    "RobberMoved",
    "Rolled",
    "Spied",
    "Stole",
    "TileChanged",
    "TradeAccepted",
    "TradeCanceled",
    "TradeCountered",
    "TradeOffered",
    "TradeRejected",
    "Traded",
    "TurnStarted",
    "VillageReached",
    "WonderClaimed",
]

class TurnStarted(Event):
    """A turn began, or a seat's place in the set-up came."""

    __match_args__ = ("seat", "part")
    def __new__(cls, seat: int, part: names.Part | None = None) -> Self: ...
    @property
    def seat(self) -> int:
        """Whose it is."""
    @property
    def part(self) -> names.Part | None:
        """With 5 or 6 players: which lesser part of a turn, if it is not a whole one."""

class Rolled(Event):
    """The dice were rolled for production."""

    __match_args__ = ("seat", "dice")
    def __new__(cls, seat: int, dice: Sequence[int]) -> Self: ...
    @property
    def seat(self) -> int:
        """Who rolled."""
    @property
    def dice(self) -> tuple[int, int]:
        """The two faces, the red die first."""

class Rerolled(Event):
    """A roll does not count, and the dice are rolled again."""

    __match_args__ = ("seat", "dice")
    def __new__(cls, seat: int, dice: Sequence[int]) -> Self: ...
    @property
    def seat(self) -> int:
        """Who rolled."""
    @property
    def dice(self) -> tuple[int, int]:
        """The roll that does not count."""

class Produced(Event):
    """A roll paid a seat, from the bank."""

    __match_args__ = ("seat", "cards")
    def __new__(cls, seat: int, cards: Mapping[str, int]) -> Self: ...
    @property
    def seat(self) -> int:
        """Who was paid."""
    @property
    def cards(self) -> dict[str, int]:
        """What was paid."""

class BankShort(Event):
    """The bank could not pay all that a roll owed."""

    __match_args__ = ("resource",)
    def __new__(cls, resource: names.Resource) -> Self: ...
    @property
    def resource(self) -> names.Resource:
        """What it lacked."""

class Paid(Event):
    """A seat paid the bank for something."""

    __match_args__ = ("seat", "cards")
    def __new__(cls, seat: int, cards: Mapping[str, int]) -> Self: ...
    @property
    def seat(self) -> int:
        """Who paid."""
    @property
    def cards(self) -> dict[str, int]:
        """The price."""

class Received(Event):
    """A seat took cards from the bank, other than by a roll or a trade."""

    __match_args__ = ("seat", "cards")
    def __new__(cls, seat: int, cards: Mapping[str, int]) -> Self: ...
    @property
    def seat(self) -> int:
        """Who took them."""
    @property
    def cards(self) -> dict[str, int]:
        """The cards."""

class Built(Event):
    """A piece went on the board. A city replaces the settlement in its place."""

    __match_args__ = ("seat", "piece", "place")
    def __new__(
        cls, seat: int, piece: names.Piece, place: geometry.PlaceLike
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Its owner."""
    @property
    def piece(self) -> names.Piece:
        """What it is."""
    @property
    def place(self) -> geometry.Place:
        """Where it is."""

class MustDiscard(Event):
    """A seat has too many cards."""

    __match_args__ = ("seat", "count")
    def __new__(cls, seat: int, count: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who has."""
    @property
    def count(self) -> int:
        """How many must go."""

class Discarded(Event):
    """A seat discarded to the bank."""

    __match_args__ = ("seat", "cards")
    def __new__(cls, seat: int, cards: Mapping[str, int]) -> Self: ...
    @property
    def seat(self) -> int:
        """Who discarded."""
    @property
    def cards(self) -> dict[str, int]:
        """The cards."""

class RobberMoved(Event):
    """The robber moved."""

    __match_args__ = ("seat", "hex")
    def __new__(cls, seat: int, hex: geometry.PlaceLike | None = None) -> Self: ...
    @property
    def seat(self) -> int:
        """Who was on turn."""
    @property
    def hex(self) -> geometry.Hex | None:
        """Where it went, unless it left the board."""

class Stole(Event):
    """One card was stolen."""

    __match_args__ = ("seat", "victim", "resource")
    def __new__(
        cls, seat: int, victim: int, resource: names.Resource | None = None
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """The thief."""
    @property
    def victim(self) -> int:
        """Who lost it."""
    @property
    def resource(self) -> names.Resource | None:
        """What it was. Only those two see it."""

class Drew(Event):
    """A seat drew a development card."""

    __match_args__ = ("seat", "card")
    def __new__(cls, seat: int, card: names.Card | None = None) -> Self: ...
    @property
    def seat(self) -> int:
        """Who drew."""
    @property
    def card(self) -> names.Card | None:
        """What it was. Only that seat sees it."""

class Played(Event):
    """A seat played a development card."""

    __match_args__ = ("seat", "card")
    def __new__(cls, seat: int, card: names.Card) -> Self: ...
    @property
    def seat(self) -> int:
        """Who played."""
    @property
    def card(self) -> names.Card:
        """The card."""

class Monopolized(Event):
    """A Monopoly reached one opponent."""

    __match_args__ = ("seat", "victim", "resource", "count")
    def __new__(
        cls, seat: int, victim: int, resource: names.Resource, count: int
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who played it."""
    @property
    def victim(self) -> int:
        """The opponent."""
    @property
    def resource(self) -> names.Resource:
        """What was named."""
    @property
    def count(self) -> int:
        """How many were handed over, perhaps none."""

class MaritimeTraded(Event):
    """A seat traded with the bank."""

    __match_args__ = ("seat", "give", "get")
    def __new__(
        cls, seat: int, give: Mapping[str, int], get: Mapping[str, int]
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who traded."""
    @property
    def give(self) -> dict[str, int]:
        """What it gave."""
    @property
    def get(self) -> dict[str, int]:
        """What it got."""

class TradeOffered(Event):
    """An offer opened."""

    __match_args__ = ("seat", "give", "get", "partners")
    def __new__(
        cls,
        seat: int,
        give: Mapping[str, int],
        get: Mapping[str, int],
        partners: Iterable[int],
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Its maker."""
    @property
    def give(self) -> dict[str, int]:
        """What the maker would give."""
    @property
    def get(self) -> dict[str, int]:
        """What the maker would get."""
    @property
    def partners(self) -> list[int]:
        """Who is asked."""

class TradeAccepted(Event):
    """A seat agreed to the open offer."""

    __match_args__ = ("seat",)
    def __new__(cls, seat: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who agreed."""

class TradeRejected(Event):
    """A seat turned the open offer down."""

    __match_args__ = ("seat",)
    def __new__(cls, seat: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who did."""

class TradeCountered(Event):
    """A seat answered the open offer with other terms."""

    __match_args__ = ("seat", "give", "get")
    def __new__(
        cls, seat: int, give: Mapping[str, int], get: Mapping[str, int]
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who answered."""
    @property
    def give(self) -> dict[str, int]:
        """What it would give."""
    @property
    def get(self) -> dict[str, int]:
        """What it would get."""

class Traded(Event):
    """The offer closed with a trade."""

    __match_args__ = ("seat", "partner", "give", "get")
    def __new__(
        cls, seat: int, partner: int, give: Mapping[str, int], get: Mapping[str, int]
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """The offer's maker."""
    @property
    def partner(self) -> int:
        """The other side."""
    @property
    def give(self) -> dict[str, int]:
        """What the maker gave."""
    @property
    def get(self) -> dict[str, int]:
        """What the maker got."""

class TradeCanceled(Event):
    """The offer closed with no trade."""

    __match_args__ = ("seat",)
    def __new__(cls, seat: int) -> Self: ...
    @property
    def seat(self) -> int:
        """The offer's maker."""

class RoadLengthChanged(Event):
    """A seat's longest road has a new length."""

    __match_args__ = ("seat", "length")
    def __new__(cls, seat: int, length: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Whose it is."""
    @property
    def length(self) -> int:
        """The new length."""

class AwardChanged(Event):
    """An award changed hands."""

    __match_args__ = ("award", "seat")
    def __new__(cls, award: names.Award, seat: int | None = None) -> Self: ...
    @property
    def award(self) -> names.Award:
        """Which one."""
    @property
    def seat(self) -> int | None:
        """Who holds it now, if anyone does."""

class PointsChanged(Event):
    """A seat's public points changed."""

    __match_args__ = ("seat", "points")
    def __new__(cls, seat: int, points: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Whose they are."""
    @property
    def points(self) -> int:
        """The new total, without hidden cards."""

class Revealed(Event):
    """At the end, a seat showed its victory point cards."""

    __match_args__ = ("seat", "count")
    def __new__(cls, seat: int, count: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Whose they are."""
    @property
    def count(self) -> int:
        """How many."""

class GameOver(Event):
    """The game ended."""

    __match_args__ = ("winner",)
    def __new__(cls, winner: int | None = None) -> Self: ...
    @property
    def winner(self) -> int | None:
        """The winner, unless it is a stalemate."""

class Resigned(Event):
    """A seat resigned."""

    __match_args__ = ("seat",)
    def __new__(cls, seat: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who did."""

class Gave(Event):
    """A seat gave another one card."""

    __match_args__ = ("seat", "receiver", "resource")
    def __new__(
        cls, seat: int, receiver: int, resource: names.Resource | None = None
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """The giver."""
    @property
    def receiver(self) -> int:
        """Who got it."""
    @property
    def resource(self) -> names.Resource | None:
        """What it was. Only those two see it."""

class Removed(Event):
    """A piece left the board."""

    __match_args__ = ("seat", "piece", "place")
    def __new__(
        cls, seat: int, piece: names.Piece, place: geometry.PlaceLike
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Its owner."""
    @property
    def piece(self) -> names.Piece:
        """What it is."""
    @property
    def place(self) -> geometry.Place:
        """Where it was."""

class TileChanged(Event):
    """A hex has a new terrain or number."""

    __match_args__ = ("hex", "terrain", "number")
    def __new__(
        cls, hex: geometry.PlaceLike, terrain: names.Terrain, number: int | None = None
    ) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """Which hex."""
    @property
    def terrain(self) -> names.Terrain:
        """Its terrain now."""
    @property
    def number(self) -> int | None:
        """Its number now."""

class CounterChanged(Event):
    """A module's counter changed in a way that no other event tells."""

    __match_args__ = ("seat", "counter", "value")
    def __new__(cls, seat: int | None, counter: names.Counter, value: int) -> Self: ...
    @property
    def seat(self) -> int | None:
        """Whose it is, unless it is the game's."""
    @property
    def counter(self) -> names.Counter:
        """Which one."""
    @property
    def value(self) -> int:
        """Its value now."""

class Moved(Event):
    """A piece moved, came onto the board without being built, or left it."""

    __match_args__ = ("seat", "piece", "place", "to")
    def __new__(
        cls,
        seat: int | None,
        piece: names.Piece,
        place: geometry.PlaceLike | None = None,
        to: geometry.PlaceLike | None = None,
    ) -> Self: ...
    @property
    def seat(self) -> int | None:
        """Its owner, if it has one."""
    @property
    def piece(self) -> names.Piece:
        """What it is."""
    @property
    def place(self) -> geometry.Place | None:
        """Where it was, unless it was off the board. It then arrives with level 0."""
    @property
    def to(self) -> geometry.Place | None:
        """Where it is now, unless it is off the board."""

class LevelChanged(Event):
    """A piece has a new level: see [`Piece`] for what that means."""

    __match_args__ = ("seat", "piece", "place", "level")
    def __new__(
        cls, seat: int | None, piece: names.Piece, place: geometry.PlaceLike, level: int
    ) -> Self: ...
    @property
    def seat(self) -> int | None:
        """Its owner, if it has one."""
    @property
    def piece(self) -> names.Piece:
        """What it is."""
    @property
    def place(self) -> geometry.Place:
        """Where it is."""
    @property
    def level(self) -> int:
        """The level now."""

class DrewFaceUp(Event):
    """A seat drew a card or a token that is shown at once."""

    __match_args__ = ("seat", "card")
    def __new__(cls, seat: int, card: names.Card) -> Self: ...
    @property
    def seat(self) -> int:
        """Who drew."""
    @property
    def card(self) -> names.Card:
        """What it was."""

class DieRolled(Event):
    """One die was rolled: at a fortress, in a battle, or against a barbarian."""

    __match_args__ = ("seat", "face")
    def __new__(cls, seat: int, face: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who rolled."""
    @property
    def face(self) -> int:
        """What it shows."""

class EcologyRolled(Event):
    """Cutters: the ecology die was rolled."""

    __match_args__ = ("seat", "face")
    def __new__(cls, seat: int, face: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who rolled."""
    @property
    def face(self) -> int:
        """What it shows. A 1 exhausts a hex."""

class EventCardDrawn(Event):
    """An event card was turned up. Its number follows as a roll."""

    __match_args__ = ("seat", "index", "incident")
    def __new__(cls, seat: int, index: int, incident: names.Incident) -> Self: ...
    @property
    def seat(self) -> int:
        """Who turned it up."""
    @property
    def index(self) -> int:
        """Its place in the manual's table of the deck, from 1 to 36."""
    @property
    def incident(self) -> names.Incident:
        """What it says."""

class NewYear(Event):
    """All the event cards were shuffled together again."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class RoadDamaged(Event):
    """An earthquake damaged a road."""

    __match_args__ = ("seat", "edge")
    def __new__(cls, seat: int, edge: geometry.PlaceLike) -> Self: ...
    @property
    def seat(self) -> int:
        """Its owner."""
    @property
    def edge(self) -> geometry.Edge:
        """Where it lies."""

class RoadRepaired(Event):
    """A damaged road was repaired."""

    __match_args__ = ("seat", "edge")
    def __new__(cls, seat: int, edge: geometry.PlaceLike) -> Self: ...
    @property
    def seat(self) -> int:
        """Its owner."""
    @property
    def edge(self) -> geometry.Edge:
        """Where it lies."""

class EventDieRolled(Event):
    """The event die was rolled."""

    __match_args__ = ("face",)
    def __new__(cls, face: names.EventFace) -> Self: ...
    @property
    def face(self) -> names.EventFace:
        """What it shows."""

class Improved(Event):
    """A seat bought a level."""

    __match_args__ = ("seat", "track", "level")
    def __new__(cls, seat: int, track: names.Track, level: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who did."""
    @property
    def track(self) -> names.Track:
        """In which track."""
    @property
    def level(self) -> int:
        """Its level now."""

class BarbariansAttacked(Event):
    """The barbarians attacked. They win if they are the stronger."""

    __match_args__ = ("strength", "defense")
    def __new__(cls, strength: int, defense: int) -> Self: ...
    @property
    def strength(self) -> int:
        """Theirs."""
    @property
    def defense(self) -> int:
        """That of the knights who fought."""

class DrewProgressCard(Event):
    """A seat drew a progress card into its hand."""

    __match_args__ = ("seat", "track", "card")
    def __new__(
        cls, seat: int, track: names.Track, card: names.Card | None = None
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who drew."""
    @property
    def track(self) -> names.Track:
        """From which deck."""
    @property
    def card(self) -> names.Card | None:
        """What it was. Only that seat sees it."""

class DiscardedProgressCard(Event):
    """A seat put a progress card under its deck, unplayed."""

    __match_args__ = ("seat", "track", "card")
    def __new__(
        cls, seat: int, track: names.Track, card: names.Card | None = None
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who did."""
    @property
    def track(self) -> names.Track:
        """Under which deck."""
    @property
    def card(self) -> names.Card | None:
        """What it was. Only that seat sees it."""

class HandShown(Event):
    """The Master Merchant looked at a hand."""

    __match_args__ = ("seat", "victim", "cards")
    def __new__(
        cls, seat: int, victim: int, cards: Mapping[str, int] | None = None
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who looked."""
    @property
    def victim(self) -> int:
        """Whose it is."""
    @property
    def cards(self) -> dict[str, int] | None:
        """The hand. Only those two see it."""

class CardShown(Event):
    """The Spy looked at one progress card."""

    __match_args__ = ("seat", "victim", "card")
    def __new__(
        cls, seat: int, victim: int, card: names.Card | None = None
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who looked."""
    @property
    def victim(self) -> int:
        """Whose it is."""
    @property
    def card(self) -> names.Card | None:
        """The card. Only those two see it."""

class Spied(Event):
    """The Spy took a progress card."""

    __match_args__ = ("seat", "victim", "track", "card")
    def __new__(
        cls, seat: int, victim: int, track: names.Track, card: names.Card | None = None
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who took it."""
    @property
    def victim(self) -> int:
        """Who lost it."""
    @property
    def track(self) -> names.Track:
        """Its deck."""
    @property
    def card(self) -> names.Card | None:
        """What it was. Only those two see it."""

class FleetNamed(Event):
    """A Merchant Fleet gave a seat 2:1 for the rest of the turn."""

    __match_args__ = ("seat", "resource")
    def __new__(cls, seat: int, resource: names.Resource) -> Self: ...
    @property
    def seat(self) -> int:
        """Who played it."""
    @property
    def resource(self) -> names.Resource:
        """The kind that it trades."""

class HarborReceived(Event):
    """A seat got a harbor to place."""

    __match_args__ = ("seat", "harbor")
    def __new__(cls, seat: int, harbor: names.HarborKind) -> Self: ...
    @property
    def seat(self) -> int:
        """Who holds it."""
    @property
    def harbor(self) -> names.HarborKind:
        """Its kind."""

class HarborPlaced(Event):
    """A harbor went on the board."""

    __match_args__ = ("seat", "edge", "harbor")
    def __new__(
        cls, seat: int, edge: geometry.PlaceLike, harbor: names.HarborKind
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who placed it."""
    @property
    def edge(self) -> geometry.Edge:
        """Where it lies."""
    @property
    def harbor(self) -> names.HarborKind:
        """Its kind."""

class FleetAttacked(Event):
    """The pirate fleet attacked a seat."""

    __match_args__ = ("seat", "strength")
    def __new__(cls, seat: int, strength: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who is attacked."""
    @property
    def strength(self) -> int:
        """The fleet's."""

class WonderClaimed(Event):
    """A seat claimed a wonder."""

    __match_args__ = ("seat", "wonder")
    def __new__(cls, seat: int, wonder: names.Wonder) -> Self: ...
    @property
    def seat(self) -> int:
        """Who did."""
    @property
    def wonder(self) -> names.Wonder:
        """Which one."""

class VillageReached(Event):
    """A seat became a village's partner."""

    __match_args__ = ("seat", "corner")
    def __new__(cls, seat: int, corner: geometry.PlaceLike) -> Self: ...
    @property
    def seat(self) -> int:
        """Who did."""
    @property
    def corner(self) -> geometry.Corner:
        """The village."""

class Caught(Event):
    """A seat drew a fish token."""

    __match_args__ = ("seat", "card")
    def __new__(cls, seat: int, card: names.Card | None = None) -> Self: ...
    @property
    def seat(self) -> int:
        """Who drew."""
    @property
    def card(self) -> names.Card | None:
        """Which token. Only that seat sees it."""

class FishSpent(Event):
    """A seat spent fish tokens."""

    __match_args__ = ("seat", "boon", "ones", "twos", "threes")
    def __new__(
        cls, seat: int, boon: names.Boon | None, ones: int, twos: int, threes: int
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who did."""
    @property
    def boon(self) -> names.Boon | None:
        """What they bought, unless this is a swap."""
    @property
    def ones(self) -> int:
        """How many tokens of one fish."""
    @property
    def twos(self) -> int:
        """How many of two."""
    @property
    def threes(self) -> int:
        """How many of three."""

class CamelNamed(Event):
    """A bidder named a placement for the camel."""

    __match_args__ = ("seat", "edge", "head")
    def __new__(
        cls, seat: int, edge: geometry.PlaceLike, head: names.Point
    ) -> Self: ...
    @property
    def seat(self) -> int:
        """Who did."""
    @property
    def edge(self) -> geometry.Edge:
        """The edge."""
    @property
    def head(self) -> names.Point:
        """The end for its head."""

class LandingRolled(Event):
    """The dice were rolled for a landing of barbarians. A 7, or a number that this landing has
    had, is rolled again."""

    __match_args__ = ("dice",)
    def __new__(cls, dice: Sequence[int]) -> Self: ...
    @property
    def dice(self) -> tuple[int, int]:
        """The two faces."""

class BattleWon(Event):
    """The knights round a hex beat its barbarians."""

    __match_args__ = ("hex", "prisoners")
    def __new__(cls, hex: geometry.PlaceLike, prisoners: int) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The hex."""
    @property
    def prisoners(self) -> int:
        """How many are shared out."""

class Delivered(Event):
    """A wagon delivered its cargo."""

    __match_args__ = ("seat", "card")
    def __new__(cls, seat: int, card: names.Card) -> Self: ...
    @property
    def seat(self) -> int:
        """Whose it is."""
    @property
    def card(self) -> names.Card:
        """The cargo."""
