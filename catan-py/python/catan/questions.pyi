# `make stubs` writes this file from the engine's schema.

from collections.abc import Iterable
from typing import Self

from . import geometry, names
from ._messages import Question

__all__ = [
    "Alchemist",
    "AnswerOffer",
    "Aqueduct",
    "BattleCard",
    "Bid",
    "Bishop",
    "BishopHex",
    "CardOrCloth",
    "Cargo",
    "CastleDeserter",
    "CastleRetreat",
    "ChaseDie",
    "ChasePirate",
    "ChaseRobber",
    "ChooseDeck",
    "ChooseDesert",
    "CloseOffer",
    "CommercialHarbor",
    "DamageRoad",
    "Deserter",
    "DeserterStrength",
    "DevelopmentCard",
    "Dice",
    "Diplomat",
    "Discard",
    "DiscardProgressCard",
    "DriveOffDie",
    "EcologyDie",
    "Engineer",
    "EventCard",
    "EventDie",
    "ExhaustHex",
    "FishDie",
    "FishToken",
    "FogNumber",
    "FogTerrain",
    "ForcedResource",
    "FortressDie",
    "FreeBridge",
    "FreeRoad",
    "GiveAssistance",
    "GiveBack",
    "GiveResourceBack",
    "GiveToNeighbor",
    "HeroDie",
    "ImprovementLanding",
    "Intrigue",
    "Inventor",
    "Journey",
    "LairNumber",
    "LandBarbarian",
    "LandingRoll",
    "LoseCity",
    "LoseKnight",
    "LossDie",
    "LostCard",
    "Main",
    "March",
    "MasterMerchant",
    "MaySteal",
    "Merchant",
    "MerchantFleet",
    "MoveCastleKnight",
    "MoveKnight",
    "MoveRobber",
    "MoveShip",
    "NameCamel",
    "NeutralBridge",
    "NeutralHarborSettlement",
    "NeutralKnight",
    "NeutralPromotion",
    "NeutralRoad",
    "NeutralRoute",
    "NeutralSettlement",
    "NextHarbor",
    "PickBarbarian",
    "PlaceBarbarian",
    "PlaceCamel",
    "PlaceCastleKnight",
    "PlaceCity",
    "PlaceDeserter",
    "PlaceHarbor",
    "PlaceHarborSettlement",
    "PlaceHomeRoad",
    "PlaceHomeSettlement",
    "PlaceMetropolis",
    "PlaceNeutral",
    "PlacePirateShip",
    "PlaceRoad",
    "PlaceSettlement",
    "PlaceShip",
    "Plunder",
    "PostBarbarian",
    "ProgressCard",
    "Rebuild",
    "RebuildShip",
    "RedDie",
    "RemoveBarbarian",
    "ResourceMonopoly",
    "Retreat",
    "Roll",
    "RollOff",
    "SendKnight",
    "Smith",
    "Spy",
    "Steal",
    "StolenCard",
    "SwapFish",
    "SwiftJourney",
    "TakeCard",
    "TakePrisoner",
    "TakeProgressCard",
    "TakeResource",
    "TradeMonopoly",
    "Treason",
    "Voyage",
    "Wedding",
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
    """Place a road (or ship) at the new settlement."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where the settlement stands."""

class Discard(Question):
    """Discard cards."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class MoveRobber(Question):
    """Move the robber (or pirate)."""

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
    """Place a free road (or ship)."""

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

class PlaceCity(Question):
    """Place a city.
    It brings the starting cards, as a settlement would."""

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

class RedDie(Question):
    """Give the roll of the red die.
    It is asked of chance, with Cities & Knights in the 6th edition."""

    __match_args__ = ("track",)
    def __new__(cls, track: names.Track) -> Self: ...
    @property
    def track(self) -> names.Track:
        """The track that the event die shows."""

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

class NeutralKnight(Question):
    """Build a knight for a neutral color."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class NeutralPromotion(Question):
    """Choose a neutral knight to promote."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class NeutralRoute(Question):
    """Build a road or a ship for a neutral color."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class NeutralBridge(Question):
    """Build a bridge for a neutral color."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ForcedResource(Question):
    """Give the resource that the forced trade takes.
    It is asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class GiveResourceBack(Question):
    """Give a resource back."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class EventDie(Question):
    """Give the roll of the event die.
    This and the next are asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ProgressCard(Question):
    """Give the progress card that is drawn."""

    __match_args__ = ("seat", "track")
    def __new__(cls, seat: int, track: names.Track) -> Self: ...
    @property
    def seat(self) -> int:
        """Who draws."""
    @property
    def track(self) -> names.Track:
        """From which deck."""

class DiscardProgressCard(Question):
    """Discard a progress card."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ChooseDeck(Question):
    """Choose a deck of progress cards."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class SendKnight(Question):
    """Choose a knight to fight the barbarians or pass."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class LoseCity(Question):
    """Choose the city that is pillaged."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Aqueduct(Question):
    """Take a resource for the Aqueduct or pass."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlaceMetropolis(Question):
    """Choose a city for the metropolis."""

    __match_args__ = ("track",)
    def __new__(cls, track: names.Track) -> Self: ...
    @property
    def track(self) -> names.Track:
        """Which metropolis."""

class MoveKnight(Question):
    """Choose where the knight goes."""

    __match_args__ = ("corner",)
    def __new__(cls, corner: geometry.PlaceLike) -> Self: ...
    @property
    def corner(self) -> geometry.Corner:
        """Where it stands."""

class Retreat(Question):
    """Choose where the displaced knight goes."""

    __match_args__ = ("owner", "corner", "level")
    def __new__(cls, owner: int, corner: geometry.PlaceLike, level: int) -> Self: ...
    @property
    def owner(self) -> int:
        """Whose it is. The player on turn answers for a neutral color."""
    @property
    def corner(self) -> geometry.Corner:
        """The corner that it has lost."""
    @property
    def level(self) -> int:
        """Its level, as a piece."""

class ChaseRobber(Question):
    """Move the chased robber."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Alchemist(Question):
    """Set the dice."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Engineer(Question):
    """Build the free wall."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Inventor(Question):
    """Choose a hex whose number is swapped."""

    __match_args__ = ("first",)
    def __new__(cls, first: geometry.PlaceLike | None = None) -> Self: ...
    @property
    def first(self) -> geometry.Hex | None:
        """The other hex, once it is chosen."""

class Smith(Question):
    """Promote a knight for free."""

    __match_args__ = ("second",)
    def __new__(cls, second: bool) -> Self: ...
    @property
    def second(self) -> bool:
        """Whether one has been, so that the player may pass."""

class CommercialHarbor(Question):
    """Choose a commodity for the Commercial Harbor.
    A player who has none passes."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class MasterMerchant(Question):
    """Choose the Master Merchant's victim."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class TakeCard(Question):
    """Choose a card to take from the hand that is shown."""

    __match_args__ = ("victim",)
    def __new__(cls, victim: int) -> Self: ...
    @property
    def victim(self) -> int:
        """Whose it is."""

class Merchant(Question):
    """Choose a hex for the merchant."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class MerchantFleet(Question):
    """Choose the kind that trades at 2:1."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ResourceMonopoly(Question):
    """Choose the resource that opponents hand over."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class TradeMonopoly(Question):
    """Choose the commodity that opponents hand over."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Bishop(Question):
    """Move the robber for the Bishop."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Deserter(Question):
    """Choose the opponent who loses a knight."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class LoseKnight(Question):
    """Choose the knight that deserts."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class DeserterStrength(Question):
    """Choose the strength of the new knight."""

    __match_args__ = ("active", "strongest")
    def __new__(cls, active: bool, strongest: int | None = None) -> Self: ...
    @property
    def active(self) -> bool:
        """Whether it is active."""
    @property
    def strongest(self) -> int | None:
        """In the 6th edition: the strength of the knight that has left, which is the most."""

class PlaceDeserter(Question):
    """Place the new knight or pass."""

    __match_args__ = ("level",)
    def __new__(cls, level: int) -> Self: ...
    @property
    def level(self) -> int:
        """Its level, as a piece."""

class Diplomat(Question):
    """Choose the open road that is removed."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Rebuild(Question):
    """Place the removed piece again or pass."""

    __match_args__ = ("piece", "edge")
    def __new__(cls, piece: names.Piece, edge: geometry.PlaceLike) -> Self: ...
    @property
    def piece(self) -> names.Piece:
        """A road or a ship."""
    @property
    def edge(self) -> geometry.Edge:
        """Where it lay."""

class Intrigue(Question):
    """Choose the knight that must retreat."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Spy(Question):
    """Choose the Spy's victim."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class TakeProgressCard(Question):
    """Choose a progress card to take or pass."""

    __match_args__ = ("victim",)
    def __new__(cls, victim: int) -> Self: ...
    @property
    def victim(self) -> int:
        """Whose cards are shown."""

class Wedding(Question):
    """Give a card for the Wedding."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class MoveShip(Question):
    """Choose where the ship goes."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it lies."""

class ChasePirate(Question):
    """Move the chased pirate."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class FogTerrain(Question):
    """Give the terrain under the fog.
    It is asked of chance."""

    __match_args__ = ("hex", "owner")
    def __new__(cls, hex: geometry.PlaceLike, owner: int) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The hex."""
    @property
    def owner(self) -> int:
        """Who discovers it."""

class FogNumber(Question):
    """Give the number of the discovered hex.
    It is asked of chance."""

    __match_args__ = ("hex", "owner", "terrain")
    def __new__(
        cls, hex: geometry.PlaceLike, owner: int, terrain: names.Terrain
    ) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The hex."""
    @property
    def owner(self) -> int:
        """Who discovers it."""
    @property
    def terrain(self) -> names.Terrain:
        """What it is."""

class NextHarbor(Question):
    """Give the harbor that is turned up.
    It is asked of chance."""

    __match_args__ = ("seat",)
    def __new__(cls, seat: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who places it."""

class PlaceHarbor(Question):
    """Place a harbor."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Plunder(Question):
    """Choose whom the pirate robs."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class CardOrCloth(Question):
    """Steal a card or take a cloth."""

    __match_args__ = ("victim",)
    def __new__(cls, victim: int) -> Self: ...
    @property
    def victim(self) -> int:
        """From whom."""

class LostCard(Question):
    """Give the card that is lost to the fleet.
    It is asked of chance."""

    __match_args__ = ("victim",)
    def __new__(cls, victim: int) -> Self: ...
    @property
    def victim(self) -> int:
        """Who loses it."""

class FortressDie(Question):
    """Give the roll of the die at the fortress.
    It is asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class FishToken(Question):
    """Give the fish token that is drawn.
    It is asked of chance."""

    __match_args__ = ("seat",)
    def __new__(cls, seat: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who draws."""

class SwapFish(Question):
    """Choose a fish token to swap or pass."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class FreeBridge(Question):
    """Place a free bridge."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Bid(Question):
    """Choose one more card to bid or pass."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class NameCamel(Question):
    """Name a placement for the camel."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlaceCamel(Question):
    """Place the camel."""

    __match_args__ = ("apart", "again")
    def __new__(cls, apart: geometry.PlaceLike | None, again: bool) -> Self: ...
    @property
    def apart(self) -> geometry.Corner | None:
        """With Catan for Two: the head of this vote's first camel, which it may not follow."""
    @property
    def again(self) -> bool:
        """With Catan for Two: whether the same player then places a second."""

class LandingRoll(Question):
    """Give a roll for the landing.
    It is asked of chance."""

    __match_args__ = ("first", "second")
    def __new__(cls, first: int | None = None, second: int | None = None) -> Self: ...
    @property
    def first(self) -> int | None:
        """The first number of this landing, once it is rolled."""
    @property
    def second(self) -> int | None:
        """The second."""

class BattleCard(Question):
    """Give the Barbarian Attack card that is drawn.
    It is asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlaceCastleKnight(Question):
    """Choose an edge for the new knight."""

    __match_args__ = ("owner", "anywhere")
    def __new__(cls, owner: int, anywhere: bool) -> Self: ...
    @property
    def owner(self) -> int:
        """Whose it is."""
    @property
    def anywhere(self) -> bool:
        """Whether any edge will do, or only a castle's."""

class Treason(Question):
    """Choose a hex that loses a barbarian."""

    __match_args__ = ("moves", "left")
    def __new__(cls, moves: int, left: int) -> Self: ...
    @property
    def moves(self) -> int:
        """How many barbarians move in all."""
    @property
    def left(self) -> int:
        """How many more hexes are to lose one, this one included."""

class LandBarbarian(Question):
    """Choose a hex that gains a barbarian."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class TakePrisoner(Question):
    """Choose a hex from which to take a prisoner."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class March(Question):
    """Move a knight or pass."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class MoveCastleKnight(Question):
    """Choose where the castle knight goes."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it stands."""

class RollOff(Question):
    """Give the roll of a die for the prisoners.
    It is asked of chance."""

    __match_args__ = ("seat",)
    def __new__(cls, seat: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who rolls."""

class LossDie(Question):
    """Give the roll of the die for the knights' losses.
    It is asked of chance."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """Where the battle was."""

class CastleRetreat(Question):
    """Choose where the displaced knight goes."""

    __match_args__ = ("edge", "strength")
    def __new__(cls, edge: geometry.PlaceLike, strength: int) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it stood."""
    @property
    def strength(self) -> int:
        """From 1 to 3."""

class ImprovementLanding(Question):
    """Give the roll for the landing after an improvement.
    It is asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class BishopHex(Question):
    """Choose the hex at which the Bishop robs."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PostBarbarian(Question):
    """Choose an edge for the new barbarian."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The hex to which it has come."""

class RemoveBarbarian(Question):
    """Choose the barbarian that leaves by its edge, or pass for one that has none."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The hex that it leaves."""

class CastleDeserter(Question):
    """Choose the strength of the new knight."""

    __match_args__ = ("edge", "strength", "active")
    def __new__(cls, edge: geometry.PlaceLike, strength: int, active: bool) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where the knight that has deserted stood."""
    @property
    def strength(self) -> int:
        """Its strength."""
    @property
    def active(self) -> bool:
        """Whether it was active."""

class Journey(Question):
    """Move the wagon or pass."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class SwiftJourney(Question):
    """Play Swift Journey or pass."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Cargo(Question):
    """Give the cargo that is drawn.
    It is asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class DriveOffDie(Question):
    """Give the roll of the die against the barbarian.
    It is asked of chance."""

    __match_args__ = ("edge",)
    def __new__(cls, edge: geometry.PlaceLike) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it stands."""

class PickBarbarian(Question):
    """Choose the barbarian that moves."""

    __match_args__ = ("near", "steals")
    def __new__(cls, near: geometry.PlaceLike | None, steals: bool) -> Self: ...
    @property
    def near(self) -> geometry.Corner | None:
        """The corner of the knight that chases it, if one does."""
    @property
    def steals(self) -> bool:
        """Whether a theft follows. If not, it must go to an edge with no road."""

class PlaceBarbarian(Question):
    """Choose where the barbarian goes."""

    __match_args__ = ("edge", "steals", "off_road")
    def __new__(
        cls, edge: geometry.PlaceLike, steals: bool, off_road: bool
    ) -> Self: ...
    @property
    def edge(self) -> geometry.Edge:
        """Where it stands."""
    @property
    def steals(self) -> bool:
        """Whether the owner of a road there is robbed."""
    @property
    def off_road(self) -> bool:
        """Whether it must go to an edge with no road."""

class PlaceHarborSettlement(Question):
    """Place a harbor settlement."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class NeutralHarborSettlement(Question):
    """Place a harbor settlement for a neutral color."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlaceHomeSettlement(Question):
    """Place a settlement.
    It brings the starting cards, and its road comes in a later round."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlaceHomeRoad(Question):
    """Place a road at the settlement."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlaceShip(Question):
    """Place a ship at the harbor settlement."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class Voyage(Question):
    """Move the ships or pass."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class PlacePirateShip(Question):
    """Place the pirate ship."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class ChaseDie(Question):
    """Give the roll of the die for the chase.
    It is asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class FishDie(Question):
    """Give the roll of the die for the fish.
    It is asked of chance."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...

class HeroDie(Question):
    """Give the roll of a die at the captured lair.
    It is asked of chance."""

    __match_args__ = ("seat",)
    def __new__(cls, seat: int) -> Self: ...
    @property
    def seat(self) -> int:
        """Who rolls."""

class LairNumber(Question):
    """Give the number of the captured lair.
    It is asked of chance."""

    __match_args__ = ("hex",)
    def __new__(cls, hex: geometry.PlaceLike) -> Self: ...
    @property
    def hex(self) -> geometry.Hex:
        """The gold field."""

class RebuildShip(Question):
    """Choose the ship that is built again, and its place."""

    __match_args__ = ()
    def __new__(cls) -> Self: ...
