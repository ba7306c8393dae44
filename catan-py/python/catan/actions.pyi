# `make stubs` writes this file from the engine's schema.

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from . import geometry, names
from ._messages import Action

__all__ = [
    "AcceptTrade",
    "ActivateCastleKnight",
    "ActivateKnight",
    "AttackFortress",
    "BuildBridge",
    "BuildCastleKnight",
    "BuildCity",
    "BuildCrew",
    "BuildCrewAboard",
    "BuildHarborSettlement",
    "BuildKnight",
    "BuildNeutralBridge",
    "BuildNeutralKnight",
    "BuildNeutralRoad",
    "BuildNeutralSettlement",
    "BuildNeutralShip",
    "BuildRoad",
    "BuildSettlement",
    "BuildSettler",
    "BuildSettlerAboard",
    "BuildShip",
    "BuildWall",
    "BuildWonder",
    "BuyDevelopmentCard",
    "BuyGold",
    "BuyResource",
    "CancelTrade",
    "ChaseBarbarian",
    "ChasePirate",
    "ChasePirateShip",
    "ChaseRobber",
    "ChooseCard",
    "ChooseCorner",
    "ChooseEdge",
    "ChooseHex",
    "ChooseOpponent",
    "ChooseResource",
    "ChooseStrength",
    "ChooseTrack",
    "ClaimWonder",
    "ConfirmTrade",
    "CounterOffer",
    "DamageRoad",
    "Deliver",
    "Dice",
    "Die",
    "Discard",
    "DiscardKnight",
    "DismissRobber",
    "Draw",
    "DrawHarbor",
    "DrawNumber",
    "DrawTerrain",
    "DriveOff",
    "EndTurn",
    "EventCard",
    "EventDie",
    "ExhaustHex",
    "ForceFullTrade",
    "ForceTrade",
    "Give",
    "GiveBoot",
    "Improve",
    "LandCrew",
    "LandSettler",
    "LaunchShip",
    "MaritimeTrade",
    "MoveCastleKnight",
    "MoveKnight",
    "MovePirate",
    "MovePirateToFrame",
    "MoveRobber",
    "MoveShip",
    "MoveWagon",
    "OfferTrade",
    "Pass",
    "PayGrain",
    "PayRansom",
    "PayWool",
    "PickUp",
    "PlaceAxe",
    "PlaceCamel",
    "PlaceHarbor",
    "PlacePlow",
    "PlayCrane",
    "PlayKnight",
    "PlayMedicine",
    "PlayMonopoly",
    "PlayProgressCard",
    "PlayRoadBuilding",
    "PlaySwiftJourney",
    "PlayYearOfPlenty",
    "PromoteCastleKnight",
    "PromoteKnight",
    "RebuildShip",
    "RejectTrade",
    "RepairRoad",
    "Resign",
    "RetireKnight",
    "Roll",
    "RollForFish",
    "Sail",
    "SetDice",
    "ShiftBarbarian",
    "SpendFish",
    "Steal",
    "TakeCloth",
    "TakeResource",
    "ThrowFromBasin",
    "ThrowOverboard",
    "TransferFreight",
    "UpgradeWagon",
    "UseCommercialHarbor",
    "UseFastGold",
]

class BuildCity(Action):
    """Replace one of your settlements with a city, or place a starting city."""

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

class Resign(Action):
    """Give up. Any seat may, at any time, and it is never listed. The seat can no longer win,
    the engine makes its moves, and the last seat left wins."""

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

class ChooseHex(Action):
    """Answer a question with a hex."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The choice."""

class ChooseCorner(Action):
    """Answer a question with a corner."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """The choice."""

class ChooseEdge(Action):
    """Answer a question with an edge."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """The choice."""

class ChooseOpponent(Action):
    """Answer a question with another player."""

    __match_args__ = ("opponent",)
    def __new__(cls, opponent: int) -> Self: ...
    @property
    def opponent(self) -> int:
        """The choice."""

class ChooseResource(Action):
    """Answer a question with a kind of resource or commodity."""

    __match_args__ = ("resource",)
    def __new__(cls, resource: names.Resource) -> Self: ...
    @property
    def resource(self) -> names.Resource:
        """The choice."""

class ChooseCard(Action):
    """Answer a question with a progress card or a fish token."""

    __match_args__ = ("card",)
    def __new__(cls, card: names.Card) -> Self: ...
    @property
    def card(self) -> names.Card:
        """The choice."""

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
    """With two players: place a settlement for a neutral color."""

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

class BuildNeutralKnight(Action):
    """Catan for Two: place a basic knight for a neutral color."""

    __match_args__ = ("neutral", "corner")
    def __new__(cls, neutral: int, corner: geometry.PlaceLike) -> Self: ...
    @property
    def neutral(self) -> int:
        """The color: seat 2 or 3."""
    @property
    def corner(self) -> geometry.Corner:
        """Where it goes."""

class BuildNeutralShip(Action):
    """Catan for Two: place a ship for a neutral color."""

    __match_args__ = ("neutral", "edge")
    def __new__(cls, neutral: int, edge: geometry.PlaceLike) -> Self: ...
    @property
    def neutral(self) -> int:
        """The color: seat 2 or 3."""
    @property
    def edge(self) -> geometry.Edge:
        """Where it goes."""

class BuildNeutralBridge(Action):
    """Catan for Two: place a bridge for a neutral color."""

    __match_args__ = ("neutral", "edge")
    def __new__(cls, neutral: int, edge: geometry.PlaceLike) -> Self: ...
    @property
    def neutral(self) -> int:
        """The color: seat 2 or 3."""
    @property
    def edge(self) -> geometry.Edge:
        """Where it goes."""

class RetireKnight(Action):
    """Catan for Two: take one of your knights off the board, for its strength in tokens."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where it stands."""

class ForceFullTrade(Action):
    """Catan for Two: a forced trade at twice the price, in which commodities move too."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ShiftBarbarian(Action):
    """Catan for Two: spend trade tokens to move a barbarian."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class BuildKnight(Action):
    """Cities & Knights: build a basic knight, or place the Deserter's."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where it goes."""

class ActivateKnight(Action):
    """Cities & Knights: activate a knight."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where it stands."""

class PromoteKnight(Action):
    """Cities & Knights: promote a knight, paying or for the Smith."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where it stands."""

class MoveKnight(Action):
    """Cities & Knights: move a knight, perhaps displacing a weaker one."""

    __match_args__ = ("corner", "to")
    def __new__(
        cls, corner: geometry.PlaceLike, to: geometry.PlaceLike | None = None
    ) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where it stands."""
    @property
    def to(self) -> geometry.Corner | None:
        """Where it goes. If that is left out, as in the list, it is asked next."""

class ChaseRobber(Action):
    """Cities & Knights: chase the robber with a knight beside it."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the knight stands."""

class ChasePirate(Action):
    """Cities & Knights: chase the pirate with a knight beside it."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the knight stands."""

class ChaseBarbarian(Action):
    """Cities & Knights: chase a barbarian off an edge with a knight at its end."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the knight stands."""

class BuildWall(Action):
    """Cities & Knights: build a city wall, paying or for the Engineer."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the city stands."""

class Improve(Action):
    """Cities & Knights: buy the next level of a track."""

    __match_args__ = ("track",)
    def __new__(cls, track: names.Track) -> Self: ...
    @property
    def track(self) -> names.Track:
        """Which one."""

class PlayProgressCard(Action):
    """Cities & Knights: play a progress card other than Crane and Medicine. Its targets are
    asked next."""

    __match_args__ = ("card",)
    def __new__(cls, card: names.Card) -> Self: ...
    @property
    def card(self) -> names.Card:
        """The card."""

class PlayCrane(Action):
    """Cities & Knights: buy the next level of a track for one commodity less."""

    __match_args__ = ("track",)
    def __new__(cls, track: names.Track) -> Self: ...
    @property
    def track(self) -> names.Track:
        """Which one."""

class PlayMedicine(Action):
    """Cities & Knights: upgrade a settlement for 2 ore and 1 grain."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where it stands."""

class UseCommercialHarbor(Action):
    """Cities & Knights: make a Commercial Harbor's offer to one opponent."""

    __match_args__ = ("partner", "resource")
    def __new__(cls, partner: int, resource: names.Resource) -> Self: ...
    @property
    def partner(self) -> int:
        """Who must give a commodity for it."""
    @property
    def resource(self) -> names.Resource:
        """The card put up, face down."""

class ChooseTrack(Action):
    """Cities & Knights: choose a deck of progress cards."""

    __match_args__ = ("track",)
    def __new__(cls, track: names.Track) -> Self: ...
    @property
    def track(self) -> names.Track:
        """Its track."""

class ChooseStrength(Action):
    """Cities & Knights: choose the piece that stands in for the Deserter's knight."""

    __match_args__ = ("strength",)
    def __new__(cls, strength: int) -> Self: ...
    @property
    def strength(self) -> int:
        """1 or 2, and in the 6th edition also 3."""

class SetDice(Action):
    """Cities & Knights: set the dice for the Alchemist."""

    __match_args__ = ("dice",)
    def __new__(cls, dice: Sequence[int]) -> Self: ...
    @property
    def dice(self) -> tuple[int, int]:
        """The two faces, the red die first."""

class PayRansom(Action):
    """Cities & Knights with Rivers: pay 5 gold to keep a city from the barbarians."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class BuildShip(Action):
    """Seafarers: build a ship, or place a free one."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it goes."""

class MoveShip(Action):
    """Seafarers: move a ship."""

    __match_args__ = ("edge", "to")
    def __new__(
        cls, edge: geometry.PlaceLike, to: geometry.PlaceLike | None = None
    ) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it lies."""
    @property
    def to(self) -> geometry.Edge | None:
        """Where it goes. If that is left out, as in the list, it is asked next."""

class MovePirate(Action):
    """Move the pirate to a sea hex, in place of the robber's move."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """Where it goes."""

class MovePirateToFrame(Action):
    """Seafarers: move the pirate to the frame, where it blocks nothing."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlaceHarbor(Action):
    """Seafarers: place a harbor that you hold."""

    __match_args__ = ("edge", "harbor")
    def __new__(cls, edge: geometry.PlaceLike, harbor: names.HarborKind) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """The coastal edge."""
    @property
    def harbor(self) -> names.HarborKind:
        """Which harbor."""

class TakeCloth(Action):
    """Cloth for Catan: take a village's cloth from the pirate's victim, in place of a card."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class AttackFortress(Action):
    """The Pirate Islands: attack your fortress, which ends the turn."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ClaimWonder(Action):
    """The Wonders: claim a wonder."""

    __match_args__ = ("wonder",)
    def __new__(cls, wonder: names.Wonder) -> Self: ...
    @property
    def wonder(self) -> names.Wonder:
        """Which one."""

class BuildWonder(Action):
    """The Wonders: build the next level of your wonder."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class BuyResource(Action):
    """Pay the bank 2 gold for a resource."""

    __match_args__ = ("resource",)
    def __new__(cls, resource: names.Resource) -> Self: ...
    @property
    def resource(self) -> names.Resource:
        """What is bought."""

class BuyGold(Action):
    """Give the bank 4 cards of one kind for 1 gold, or 3 with a generic harbor.
    In the 6th edition a special harbor takes 2 of its resource."""

    __match_args__ = ("resource",)
    def __new__(cls, resource: names.Resource) -> Self: ...
    @property
    def resource(self) -> names.Resource:
        """What is given."""

class PayGrain(Action):
    """Pay 1 grain, so that the wagon, or the next castle knight to move, goes further."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class SpendFish(Action):
    """Fishermen: buy something with fish. Tokens of one fish make up the rest of the price."""

    __match_args__ = ("boon", "twos", "threes")
    def __new__(cls, boon: names.Boon, twos: int, threes: int) -> Self: ...
    @property
    def boon(self) -> names.Boon:
        """What is bought."""
    @property
    def twos(self) -> int:
        """How many tokens of two fish are spent."""
    @property
    def threes(self) -> int:
        """How many of three."""

class GiveBoot(Action):
    """Fishermen: pass the old boot on."""

    __match_args__ = ("receiver",)
    def __new__(cls, receiver: int) -> Self: ...
    @property
    def receiver(self) -> int:
        """Who gets it."""

class BuildBridge(Action):
    """Rivers: build a bridge."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """The site."""

class PlaceCamel(Action):
    """Caravans: place the camel, or name a placement in a vote."""

    __match_args__ = ("edge", "head")
    def __new__(cls, edge: geometry.PlaceLike, head: names.Point) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it lies."""
    @property
    def head(self) -> names.Point:
        """Which end its head is at: every edge has an `N` corner and an `S` corner."""

class MoveCastleKnight(Action):
    """Barbarian Attack: move a knight."""

    __match_args__ = ("edge", "to")
    def __new__(
        cls, edge: geometry.PlaceLike, to: geometry.PlaceLike | None = None
    ) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it stands."""
    @property
    def to(self) -> geometry.Edge | None:
        """Where it goes. If that is left out, as in the list, it is asked next."""

class BuildCastleKnight(Action):
    """Barbarian Attack with Cities & Knights: build a knight at the castle."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it goes."""

class ActivateCastleKnight(Action):
    """Barbarian Attack with Cities & Knights: activate a knight."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it stands."""

class PromoteCastleKnight(Action):
    """Barbarian Attack with Cities & Knights: promote a knight, paying or for the Smith."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it stands."""

class UpgradeWagon(Action):
    """Traders & Barbarians: buy the next level of your wagon."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class MoveWagon(Action):
    """Traders & Barbarians: take one step of a journey."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """The edge to cross."""

class DriveOff(Action):
    """Traders & Barbarians: try to drive off a barbarian next to your wagon."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it stands."""

class PlaySwiftJourney(Action):
    """Traders & Barbarians: play Swift Journey, for a second journey."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class BuildHarborSettlement(Action):
    """Explorers & Pirates: upgrade a settlement on the coast, or place a starting one."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where it goes."""

class LaunchShip(Action):
    """Explorers & Pirates: build a ship, or place the starting one."""

    __match_args__ = ("ship", "edge")
    def __new__(cls, ship: names.ShipNumber, edge: geometry.PlaceLike) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """The first in the supply, or the one that is built again."""
    @property
    def edge(self) -> geometry.Edge:
        """Where it goes."""

class RebuildShip(Action):
    """Explorers & Pirates: pay for a ship while all three are on the board. Which one is
    taken off, and where it starts again, is asked next."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class BuildSettler(Action):
    """Explorers & Pirates: build a settler in the basin of a harbor settlement."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the harbor settlement stands."""

class BuildSettlerAboard(Action):
    """Explorers & Pirates: build a settler on a ship at one of your harbor settlements."""

    __match_args__ = ("ship",)
    def __new__(cls, ship: names.ShipNumber) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""

class BuildCrew(Action):
    """Explorers & Pirates: build a crew in the basin of a harbor settlement."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the harbor settlement stands."""

class BuildCrewAboard(Action):
    """Explorers & Pirates: build a crew on a ship at one of your harbor settlements."""

    __match_args__ = ("ship",)
    def __new__(cls, ship: names.ShipNumber) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""

class UseFastGold(Action):
    """Explorers & Pirates: give the bank one card for 1 gold."""

    __match_args__ = ("resource",)
    def __new__(cls, resource: names.Resource) -> Self: ...
    @property
    def resource(self) -> names.Resource:
        """What is given."""

class ThrowFromBasin(Action):
    """Explorers & Pirates: throw away a piece in a basin. It is listed only while that makes
    room or refills an empty supply, and accepted at other times too."""

    __match_args__ = ("corner", "freight")
    def __new__(cls, corner: geometry.PlaceLike, freight: names.Freight) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the harbor settlement stands."""
    @property
    def freight(self) -> names.Freight:
        """A settler, a fish haul, one crew or one sack."""

class ThrowOverboard(Action):
    """Explorers & Pirates: the same for a piece on a ship."""

    __match_args__ = ("ship", "freight")
    def __new__(cls, ship: names.ShipNumber, freight: names.Freight) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""
    @property
    def freight(self) -> names.Freight:
        """A settler, a fish haul, one crew or one sack."""

class Sail(Action):
    """Explorers & Pirates: take one step with a ship, or pass over full routes."""

    __match_args__ = ("ship", "edge")
    def __new__(cls, ship: names.ShipNumber, edge: geometry.PlaceLike) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""
    @property
    def edge(self) -> geometry.Edge:
        """Where it stops."""

class PayWool(Action):
    """Explorers & Pirates: pay 1 wool, so that a ship has 2 more points."""

    __match_args__ = ("ship",)
    def __new__(cls, ship: names.ShipNumber) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""

class TransferFreight(Action):
    """Explorers & Pirates: move pieces between a ship and the basin that it touches."""

    __match_args__ = ("ship", "freight")
    def __new__(cls, ship: names.ShipNumber, freight: names.Freight) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""
    @property
    def freight(self) -> names.Freight:
        """What the ship carries afterward. The basin has the rest."""

class LandSettler(Action):
    """Explorers & Pirates: give up a ship and its settler for a settlement."""

    __match_args__ = ("ship", "corner")
    def __new__(cls, ship: names.ShipNumber, corner: geometry.PlaceLike) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""
    @property
    def corner(self) -> geometry.Corner:
        """The end of the ship at which it goes."""

class LandCrew(Action):
    """Explorers & Pirates: put a crew on a lair, or on a farm in return for a sack."""

    __match_args__ = ("ship", "hex")
    def __new__(cls, ship: names.ShipNumber, hex: geometry.PlaceLike) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""
    @property
    def hex(self) -> geometry.Hex:
        """The lair or the farm."""

class PickUp(Action):
    """Explorers & Pirates: load a fish haul, or a crew from a captured lair."""

    __match_args__ = ("ship", "hex")
    def __new__(cls, ship: names.ShipNumber, hex: geometry.PlaceLike) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""
    @property
    def hex(self) -> geometry.Hex:
        """Where it lies."""

class Deliver(Action):
    """Explorers & Pirates: hand the Council a fish haul or one sack."""

    __match_args__ = ("ship",)
    def __new__(cls, ship: names.ShipNumber) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""

class ChasePirateShip(Action):
    """Explorers & Pirates: roll to chase an opponent's pirate ship."""

    __match_args__ = ("ship",)
    def __new__(cls, ship: names.ShipNumber) -> Self: ...
    @property
    def ship(self) -> names.ShipNumber:
        """Which ship."""

class RollForFish(Action):
    """Explorers & Pirates: roll for the shoal that gets a fish haul."""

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

class EventDie(Action):
    """Manual chance: what the event die shows."""

    __match_args__ = ("face",)
    def __new__(cls, face: names.EventFace) -> Self: ...
    @property
    def face(self) -> names.EventFace:
        """The face."""

class DrawTerrain(Action):
    """Manual chance: what lies under the fog."""

    __match_args__ = ("terrain",)
    def __new__(cls, terrain: names.Terrain) -> Self: ...
    @property
    def terrain(self) -> names.Terrain:
        """The terrain."""

class DrawNumber(Action):
    """Manual chance: the number of a discovered hex or of a lair, or a shoal's face of the die."""

    __match_args__ = ("number",)
    def __new__(cls, number: int) -> Self: ...
    @property
    def number(self) -> int:
        """From 2 to 12, or for a shoal from 1 to 6."""

class DrawHarbor(Action):
    """Manual chance: which harbor is turned up."""

    __match_args__ = ("harbor",)
    def __new__(cls, harbor: names.HarborKind) -> Self: ...
    @property
    def harbor(self) -> names.HarborKind:
        """Its kind."""
