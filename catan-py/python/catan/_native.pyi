"""The signatures are written here. `make stubs` copies the docstrings from the module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Final, Literal, Self, SupportsIndex, final, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray
from typing_extensions import disjoint_base

from . import names
from ._errors import CatanError, IllegalAction
from ._messages import Action, Event, Message, Outcome, Question
from ._schema import Word
from ._values import (
    Block,
    Decision,
    Evaluation,
    Examples,
    Import,
    Leaves,
    Move,
    Offer,
    Payout,
    Placed,
    Setting,
    Tile,
)
from .geometry import Corner, Edge, Hex, Place, PlaceLike

CHANCE: Final[int]
MAX_COORDINATE: Final[int]
MAX_HEXES: Final[int]
MAX_PIECES: Final[int]
MAX_PLAYERS: Final[int]
MAX_RECORD_BYTES: Final[int]
MAX_TEXT_BYTES: Final[int]
MAX_TURNS: Final[int]
VERSION: Final[str]

class Table:
    """What lies open on the table: all that every player and spectator may know.

    It is the base class of `Game` and `View`. A seat that the game lacks is a `CatanError`."""

    @property
    def players(self) -> int:
        """How many players there are."""

    @property
    def seats(self) -> list[int]:
        """The players' seats."""

    @property
    def modules(self) -> list[names.Module]:
        """The modules that are on."""

    @property
    def resources(self) -> list[names.Resource]:
        """The kinds of card that hands can hold in this game."""

    @property
    def chance(self) -> names.Chance:
        """Who decides dice and draws: "seeded" or "manual"."""

    @property
    def turn(self) -> int:
        """Whose turn it is. Other seats may have to move in it."""

    @property
    def to_move(self) -> int | None:
        """The seat for which `apply` acts, `CHANCE` if manual chance is to, or None at the end."""

    @property
    def waiting_on(self) -> list[int]:
        """Everybody who owes an answer. Discards and answers to an offer are taken in any order."""

    @property
    def decision(self) -> Decision | None:
        """What is wanted of the seat to move, or of chance. It is None when the game is over."""

    @property
    def dice(self) -> tuple[int, int] | None:
        """This turn's roll, the red die first."""

    @property
    def offers(self) -> list[Offer]:
        """The open offer, then each acceptance and counter-offer as its own maker sees it."""

    @property
    def step(self) -> int:
        """How many actions have been applied. To spot a stale request, use `ticket`."""

    @property
    def last_step_revealed(self) -> bool:
        """Whether the last action showed anybody something new, so that undoing it is not fair."""

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, if it has."""

    @property
    def winner(self) -> int | None:
        """Who won, if anybody has."""

    @property
    def robber(self) -> Hex | None:
        """The robber's hex, unless it is off the board."""

    @property
    def longest_road_holder(self) -> int | None:
        """Who holds Longest Road."""

    @property
    def largest_army_holder(self) -> int | None:
        """Who holds Largest Army."""

    @property
    def bank(self) -> dict[str, int]:
        """The cards in the bank, zeros too."""

    def decision_for(self, seat: int) -> Decision | None:
        """What is wanted of a seat, if the game is waiting on it."""

    def ticket(self, seat: int) -> int:
        """Names what a player is being asked. A server sends it with each view, and the client sends
        it back with its action, for `apply`. Others' answers to the same question do not change
        it, and after an undo it comes back only for the same terms. It follows from what is
        public, and is below 2**53."""

    def check_ticket(self, seat: int, ticket: int) -> None:
        """Raises `IllegalAction` unless this is still the seat's ticket."""

    def holder(self, award: names.Award) -> int | None:
        """Who holds an award."""

    def public_victory_points(self, seat: int) -> int:
        """A seat's points, without its hidden victory point cards."""

    def road_length(self, seat: int) -> int:
        """The length of a seat's longest road."""

    def hand_size(self, seat: int) -> int:
        """How many cards are in a seat's hand."""

    def trade_rates(self, seat: int) -> dict[str, int]:
        """How many of each kind a seat gives the bank for one card, at its best rate."""

    def counter(self, seat: int | None, counter: names.Counter) -> int | None:
        """A public number of a seat, or with None of the whole game. It is None for a counter that
        this game does not have, or that belongs to the other of the two."""

    def cost(self, purchase: names.Purchase, seat: int | None = None) -> dict[str, int]:
        """The price of something for a player: by default a view's own seat, or else the seat on turn.
        It is empty if there is no such thing to buy, for that seat or in this game."""

    def config(self) -> dict[str, Any]:
        """The keyword arguments for another `Game` by the same rules, less the seed and position."""

    def map(self) -> dict[str, Any]:
        """The board as it is now, in the form that `Game(board=...)` takes."""

    def tile(self, hex: PlaceLike) -> Tile | None:
        """One hex as it is now, if it is on the board."""

    def hexes(self) -> list[Hex]:
        """The hexes of the board, sorted by coordinate."""

    def corners(self) -> list[Corner]:
        """The corners of the board, sorted by coordinate."""

    def edges(self) -> list[Edge]:
        """The edges of the board, sorted by coordinate."""

    def index_of(self, place: PlaceLike) -> int | None:
        """A place's position in `hexes()`, `corners()` or `edges()`, if it is on the board."""

    def pieces(self) -> list[Placed]:
        """Every piece on the board, of every module."""

    @property
    def rejected_by(self) -> list[int]:
        """Who has turned the open offer down. `offers` has those who have not."""

    @property
    def resigned(self) -> list[int]:
        """Who has resigned."""

    @property
    def purchases(self) -> list[names.Purchase]:
        """What this game has for sale. `cost` gives the prices."""

    def payouts(self, roll: int) -> list[Payout]:
        """What each building would get from its hexes on a roll, as things stand, if the bank can pay
        it all. Fish, the villages' cloth and the Aqueduct are no part of it."""

    def production(self, corner: PlaceLike) -> dict[str, int]:
        """What a settlement on a corner would collect over the 36 throws of the dice, as things
        stand: the robber's hex pays nothing, and neither does a corner off the board."""

@final
class Game(Table):
    """One game, with its history and all that is hidden in it. Give players a `View` instead.

    `board` is a name from `BOARDS`, or a map. `options` holds house rules, which `settings()`
    lists. `seed` fixes the board, the dice and the draws; without one, the operating system picks
    it. With `chance="manual"` the game stops at each roll and draw. `position` starts it in the
    middle. `colors` gives each seat its pieces on the beginners' layout.

    Games are equal when their saves are, whatever their histories."""

    def __new__(
        cls,
        players: int = 4,
        *,
        modules: Iterable[names.Module] | None = None,
        board: names.Board | Mapping[str, object] | None = None,
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
        chance: names.Chance = "seeded",
        position: Mapping[str, object] | None = None,
        colors: Iterable[names.Color] | None = None,
    ) -> Self: ...
    def reset(self, seed: int | None = None) -> None:
        """Becomes a new game by the same rules, from its set-up, with no history."""

    def legal_actions(self) -> list[Action]:
        """What the seat to move may do, or what manual chance may. The list is in a fixed order, has
        no duplicates, and is empty only when the game is over."""

    def legal_actions_for(self, seat: int) -> list[Action]:
        """What one seat may do now, whether or not it is the first to move."""

    def apply(
        self,
        action: Action | Mapping[str, object],
        seat: int | None = None,
        *,
        ticket: int | None = None,
    ) -> list[Event]:
        """Plays an `Action` or its dict, and returns what happened, unredacted.

        Without a `seat` it acts for whoever is to move, chance included. A server names the seat
        that asked, and passes on its `ticket`: one that is not the seat's own any more is refused
        with "stale_ticket". Raises `IllegalAction`, and the game is then as it was."""

    def check(self, seat: int, action: Action | Mapping[str, object]) -> None:
        """Raises the `IllegalAction` that `apply(action, seat)` would, and changes nothing."""

    def chance_outcomes(self) -> list[tuple[Action, float]]:
        """What manual chance may do now, each outcome with its probability. A theft's outcomes give
        away the victim's hand. The list is empty unless the game waits on chance."""

    def set_chance(self, chance: names.Chance) -> list[Event]:
        """Switches between "seeded" and "manual" chance. If the game was waiting on chance, the
        generator now decides it, and those events are returned."""

    def reseed(self, seed: int | None = None) -> None:
        """Replaces the generator, so that a copy does not know the original's dice."""

    def hand(self, seat: int) -> dict[str, int]:
        """A seat's hand, zeros too."""

    def held(self, seat: int, card: names.Card) -> int:
        """How many of one card a seat holds, unplayed: a resource or a development card."""

    def victory_points(self, seat: int) -> int:
        """A seat's points, with its hidden victory point cards."""

    def points(self, seat: int) -> dict[names.PointSource, int]:
        """A seat's `victory_points` by what they are for, without the sources that give it none."""

    def view(self, seat: int | None = None) -> View:
        """The game as a seat may know it now, or with None as a spectator may."""

    def position(self) -> dict[str, Any]:
        """The board, pieces, cards and turn, in the form that `Game(position=...)` takes.

        Warning: it leaves out the generator and all that is pending. Taken during the set-up or a
        discard, it starts a game in which the rest of those never happens. To go on from any game
        as it stands, use `copy` or a save, and `reseed` it for other dice."""

    def key(self) -> int:
        """A hash of all that bears on the rest of the game, for transposition tables. It leaves out
        the generator, the step and the way here, and may differ between platforms and releases."""

    def check_invariants(self) -> None:
        """Checks all that must be true of any game. A `CatanError` is a fault of the engine."""

    def copy(self, history: bool = True) -> Game:
        """An independent game with the same dice to come. Without its history it is quicker to make,
        and its `undo` and `record` go back only to here."""

    def undo(self) -> Move | None:
        """Takes back the last step, generator included, and returns it. At the start there is none."""

    def moves(self) -> list[Move]:
        """The steps so far."""

    def record(self) -> Record:
        """The record of the game so far."""

    def to_json(self) -> str:
        """A save. It holds every hand and the dice to come, but not the history."""

    @staticmethod
    def from_json(text: str | bytes) -> Game:
        """Loads a save."""

    def to_svg(
        self,
        seat: int | None = None,
        *,
        names: Iterable[str] | None = None,
        coordinates: bool = False,
        panel: bool = True,
    ) -> str:
        """An SVG picture of `view(seat)`: with None it shows nobody's cards. `names` are those of the
        seats, and `coordinates` labels the places."""

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""

    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object, /) -> Game: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class View(Table):
    """What one seat, or a spectator, may know of a game at one step, and nothing more.

    It does not change as the game goes on, and has no memory: to count cards, give the events to a
    `Tracker`. Views are equal when they tell their viewers the same."""

    @property
    def seat(self) -> int | None:
        """The viewer, or None for a spectator."""

    def hand(self) -> dict[str, int]:
        """The viewer's hand, zeros too."""

    def held(self, card: names.Card) -> int:
        """How many of one card the viewer holds, unplayed: a resource or a development card."""

    def victory_points(self, seat: int) -> int:
        """A seat's points as far as the viewer knows them. Victory point cards count for the viewer,
        and for everybody once the game is over."""

    def legal_actions(self) -> list[Action]:
        """What the viewer may do now."""

    def points(self, seat: int) -> dict[names.PointSource, int]:
        """A seat's `victory_points` as far as the viewer knows them, by what they are for."""

    def shown_hand(self) -> tuple[int, dict[str, int]] | None:
        """The opponent whose hand the viewer's Master Merchant is showing, and that hand."""

    def options(self) -> list[MoveOption]:
        """The viewer's options: one for each kind of move of this game, and within a kind one for each
        track, held progress card, boon or wonder. Together their actions are the `legal_actions`.
        Resigning has no option, and a spectator has none."""

    def targets(self, action: Action | Mapping[str, object]) -> list[Place]:
        """The places among which the viewer chooses next, once it has played an action: where a ship
        or a knight can go, say, or the robber after a Knight. There are none if chance or another
        seat comes first, so it reveals nothing. Raises `IllegalAction` if the action is illegal."""

    def check(self, action: Action | Mapping[str, object]) -> None:
        """Raises `IllegalAction` unless the viewer may play the action."""

    def sample(self, seed: int | None = None) -> Game:
        """A whole game that agrees with the view: the hidden cards are dealt at random, and the
        generator is new. It depends on the view and the seed alone."""

    def to_json(self) -> str:
        """The JSON form, which is safe to send to the viewer."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, as dicts and lists."""

    @staticmethod
    def from_json(text: str | bytes) -> View:
        """Reads the JSON form."""

    def to_text(self) -> str:
        """What the viewer may know, for people and language models, in five paragraphs: a drawing of
        the board; its hexes, harbors and pieces as lists; the bank, the prices and the public
        numbers; the standing; and the viewer's cards, with what is being asked."""

    def describe(self, action: Action | Mapping[str, object]) -> str:
        """Says what an action means here, on one line that `Action.parse` reads back. The action need
        not be legal."""

    def to_svg(
        self,
        *,
        names: Iterable[str] | None = None,
        coordinates: bool = False,
        panel: bool = True,
    ) -> str:
        """An SVG picture of what the viewer may know. `names` are those of the seats, and
        `coordinates` labels the places."""

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""

    def __copy__(self) -> View: ...
    def __deepcopy__(self, memo: object, /) -> View: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class MoveOption:
    """One button of a client: a kind of move with its price, and either its legal actions or the one
    reason why there are none. `str` gives the words on the button.

    An offer or a counter-offer is composed by the player, so its option can have neither actions
    nor a refusal. So can that of throwing freight away, which is then idle."""

    @property
    def kind(self) -> str:
        """The type of its actions, such as "build_city"."""

    @property
    def track(self) -> names.Track | None:
        """Its track, where each has an option of its own."""

    @property
    def card(self) -> names.Card | None:
        """Its progress card."""

    @property
    def boon(self) -> names.Boon | None:
        """What the fish buy."""

    @property
    def wonder(self) -> names.Wonder | None:
        """The wonder that is claimed."""

    @property
    def price(self) -> dict[str, int]:
        """The cards and the gold that it costs now. It is empty for a free piece, and for a trade."""

    @property
    def tokens(self) -> int:
        """The fish or the trade tokens that it costs."""

    @property
    def actions(self) -> list[Action]:
        """Its legal actions."""

    @property
    def refusal(self) -> IllegalAction | None:
        """Why it cannot be played, if it cannot."""

    @property
    def is_idle(self) -> bool:
        """Whether a client may leave it out: it answers a question that is not asked, or needs a card
        or a piece that the seat does not have."""

    def to_dict(self) -> dict[str, Any]:
        """The option as dicts and lists, to send to a client that has no engine."""

@final
class Wording:
    """Puts events, questions, refusals and moves into words.

    `names` are those of the seats. `templates` is a translation of `catalog()["templates"]`, as
    dicts or as JSON text. What it lacks is said in English. `edition` is 5 or 6, and says whose
    words it uses where it is given no table."""

    def __new__(
        cls,
        names: Iterable[str] | None = None,
        templates: Mapping[str, Mapping[str, str | None]] | str | bytes | None = None,
        edition: int | None = None,
    ) -> Self: ...
    def tell(
        self,
        what: Event
        | Action
        | Question
        | Decision
        | MoveOption
        | CatanError
        | Mapping[str, object]
        | int
        | Place,
        table: Table | None = None,
    ) -> str:
        """The words for an event, an action, a question, a `Decision`, a `MoveOption`, an error or
        its dict, a dict of cards, a seat or a place.

        With a game or a view as `table`, it names places as players do, by terrains and numbers,
        and a prompt speaks of ships only if the game has them. Without one it gives coordinates."""

    def notes(self, table: Table, seat: int | None = None) -> list[str]:
        """What a player looks for on a seat's sheet, or with None on the game's, in a few words each:
        awards, and the counters that matter now. Points and hands are no part of it."""

    def word(self, family: str, key: str) -> str | None:
        """A template that has no slots, by its family and key: `("resource", "ore")`, or
        `("card", "spy.description")`. It is None if there is no such template."""

    def catalog(self) -> dict[str, Any]:
        """`catalog()` in this wording's language and edition."""

@final
class Record:
    """A whole game for keeping: its start, each step with its outcomes of chance, and its end.

    It shows every hand and the generator, so it is for trusted parties, or for after the game."""

    def start(self) -> Game:
        """A new game as it was before the first step."""

    def moves(self) -> list[Move]:
        """The steps."""

    def end(self) -> Game:
        """A new game as it was after the last step, with no history. It is there even if the steps
        no longer replay because a rule has been corrected since."""

    def events(self) -> list[Event]:
        """All that happened from the start to the end, with nothing hidden. Raises `CatanError` as
        `replay` does."""

    def to_arrays(
        self, seat: int | None = None, *, dtype: DTypeLike = "float32"
    ) -> Examples:
        """The decisions of all seats, or of one, as arrays for imitation learning.

        A move that stands for listed steps, such as a whole discard, gets a row for each. Any other
        move that was not listed, such as a counter-offer, has no row: a warning counts those, and the
        result's `left_out` names them. `dtype` is that of the observations, as for `Encoding`."""

    def analyze(
        self, *, budget: int | None = None, seed: int = 0, seat: int | None = None
    ) -> Analysis:
        """What `search` makes of the game. It takes some seconds, and the same arguments give the same
        analysis.

        `budget` and `seed` are those of `search`. By default the budget is less in a long game. With
        `seat`, only that seat's moves are judged, and nothing is told that was hidden from it. Raises
        `CatanError` as `replay` does."""

    def to_html(
        self, *, names: Iterable[str] | None = None, coordinates: bool = False
    ) -> str:
        """One HTML page that steps through the game, with its log, the points and the chances to win.
        It shows every hand, and needs no other file. Raises `CatanError` as `replay` does."""

    @property
    def agents(self) -> list[str]:
        """Who played each seat. The list is empty if the record does not say."""

    def with_agents(self, names: Iterable[str]) -> Record:
        """An equal record that says who played each seat."""

    def replay(self) -> Game:
        """Plays the steps again by the rules, and returns the game with its history.

        Raises `CatanError` unless they lead to the stored end."""

    def to_json(self) -> str:
        """The JSON form, on one line."""

    @staticmethod
    def from_json(text: str | bytes) -> Record:
        """Reads the JSON form."""

    def __eq__(self, other: object, /) -> bool: ...

@final
class Analysis:
    """What `search` makes of a whole game, from `Record.analyze`."""

    @property
    def chances(self) -> list[list[float]]:
        """By seat, the chances to win at the start and after each step. They are estimated with every
        card known, or else from what `seat` knew."""

    @property
    def turning_points(self) -> list[dict[str, Any]]:
        """Up to five steps at which those chances changed most, in the order of play. Each is a dict:
        `step`, the `seat` whose chance changed most, that chance `before` and `after`, and `events`."""

    @property
    def decisions(self) -> list[dict[str, Any]]:
        """A dict for each move of a seat, judged by what that seat could know.

        `step` is its position in `Record.moves()`, `seat` the mover, and `chances` each seat's chance
        to win before it. `best` is `played` unless another action is better, and `loss` is by how much."""

    @property
    def costliest_moves(self) -> list[dict[str, Any]]:
        """Up to five of the decisions that lost most, the worst first."""

    def to_text(self) -> str:
        """The turning points and the costliest moves in plain words."""

    def to_json(self) -> str:
        """One JSON object, with the keys `chances`, `decisions`, `turning_points` and
        `costliest_moves`."""

    def to_html(
        self, *, names: Iterable[str] | None = None, coordinates: bool = False
    ) -> str:
        """The page of `Record.to_html`, with the costliest moves too. If the analysis is for one seat,
        the page shows only what that seat knew."""

@final
class Encoding:
    """The layout of the arrays for every game by the same rules as this game or view.

    It never depends on the seed. Seats are counted clockwise from the viewer, who is 0. Its methods
    take a `View`; a `Game` stands for the view of its seat to move.

    `dtype` is that of the observations: "float32", or "int8", in which a number above 127 is 127.
    `parts` names optional parts: "card_counts", "draft" and "all_hands". Each adds blocks at the end,
    and changes the fingerprint."""

    VERSION: ClassVar[int]

    def __new__(
        cls,
        view: View | Game,
        *,
        dtype: DTypeLike = "float32",
        parts: Iterable[Literal["card_counts", "draft", "all_hands"]] | None = None,
    ) -> Self: ...
    @property
    def parts(self) -> list[Literal["card_counts", "draft", "all_hands"]]:
        """The names of its optional parts, in the order of their blocks."""

    @property
    def dtype(self) -> np.dtype[Any]:
        """The type of an observation's entries, and of `low` and `high`."""

    @property
    def fingerprint(self) -> int:
        """A hash of the whole layout, to store with a model."""

    @property
    def action_count(self) -> int:
        """How many indices there are, which is the length of a mask."""

    @property
    def observation_size(self) -> int:
        """The length of an observation."""

    @property
    def action_blocks(self) -> dict[str, Block]:
        """The indices of each kind of action, in order."""

    @property
    def observation_blocks(self) -> dict[str, Block]:
        """The named slices of an observation, in order."""

    @property
    def low(self) -> NDArray[Any]:
        """The least that each entry of an observation can be, in any game by these rules."""

    @property
    def high(self) -> NDArray[Any]:
        """A bound that each entry of an observation never passes. It is above `low`. Where the rules
        set no limit, as for turns and gold, it is the most that the engine counts."""

    @property
    def hex_corners(self) -> NDArray[np.int64]:
        """For each row of `hexes`, its six rows of `corners`, clockwise from the top."""

    @property
    def hex_edges(self) -> NDArray[np.int64]:
        """For each row of `hexes`, its six rows of `edges`, clockwise from the north-east."""

    @property
    def edge_corners(self) -> NDArray[np.int64]:
        """For each row of `edges`, the rows of `corners` at its two ends."""

    def symmetries(self) -> list[tuple[NDArray[np.int64], NDArray[np.int64]]]:
        """For each symmetry of the board's shape, two arrays of positions: `observation[first]` and
        `mask[second]` are those of the turned game. The turns come first, clockwise from none on,
        and then the reflections. With camels, only those that keep a top corner a top one are given."""

    def offer(self, view: View | Game, indices: Iterable[SupportsIndex]) -> Action:
        """The offer or counter-offer that some indices of the part "draft" compose. The last is that of
        `draft_send`."""

    def offer_indices(
        self, view: View | Game, action: Action | Mapping[str, object]
    ) -> list[int] | None:
        """The indices that compose an offer or a counter-offer, or None if the viewer may not choose
        them now."""

    def index(
        self, view: View | Game, action: Action | Mapping[str, object]
    ) -> int | None:
        """The index of an action of the viewer. Every listed action has one. For a bundle, a
        counter-offer, an offer off the menu or an outcome of chance it is None."""

    def action(self, view: View | Game, index: SupportsIndex) -> Action:
        """What an index means for the viewer, legal or not."""

    def mask(
        self,
        view: View | Game,
        out: NDArray[np.bool_] | None = None,
        *,
        draft: Iterable[SupportsIndex] | None = None,
    ) -> NDArray[np.bool_]:
        """Which indices are legal for the viewer, in a new array or in `out`. `draft` has the indices
        that it has chosen for an offer so far."""

    def observe(
        self,
        view: View | Game,
        out: NDArray[Any] | None = None,
        *,
        seat: int | None = None,
        tracker: Tracker | None = None,
        draft: Iterable[SupportsIndex] | None = None,
    ) -> NDArray[Any]:
        """What the viewer knows, as whole numbers, in a new array or in `out`. Given a game, `seat`
        names a viewer other than the seat to move.

        The part "card_counts" needs the viewer's `tracker`, and "all_hands" needs a game in place of
        a view. `draft` is as for `mask`."""

    def __deepcopy__(self, memo: object, /) -> Encoding: ...

@final
class Tracker:
    """What one seat, or a spectator, can know of the hidden cards from a view and the events since:
    resources, commodities, development cards, progress cards and fish tokens.

    A view has no memory, so start it before any card is dealt to know the most."""

    def __new__(cls, view: View) -> Self: ...
    @property
    def seat(self) -> int | None:
        """The viewer, or None for a spectator."""

    @property
    def seats(self) -> list[int]:
        """The players' seats."""

    @property
    def cards(self) -> list[names.Card]:
        """The kinds of card that can be hidden in this game."""

    def observe(self, event: Event | Mapping[str, object]) -> None:
        """Takes note of the game's next event, as seen by the viewer. It does not read what the viewer
        may not see, so an event that is not redacted gives the same.

        An event that cannot follow from those before is a `CatanError`, and changes nothing."""

    def bounds(
        self, seat: int, cards: Iterable[names.Card] | None = None
    ) -> dict[names.Card, tuple[int, int]]:
        """The least and the most that a seat can hold of each kind in a hand, or of each of `cards`.

        The truth is always within them. They are equal until a card changes hands unseen."""

    def expected(
        self, seat: int, cards: Iterable[names.Card] | None = None
    ) -> dict[names.Card, float]:
        """An estimate of how many a seat holds of each kind in a hand, or of each of `cards`.

        It takes each unseen card to be picked at random, and reads nothing into players' choices."""

    def sample(self, view: View | Game, seed: int | None = None) -> Game:
        """As `view.sample`, but every hand is within the bounds, and near the estimate on average.

        `view` is the viewer's, after the last event observed. Any other is a `CatanError`."""

    def to_json(self) -> str:
        """The JSON form, for bringing it back. Its keys are no part of the API."""

    @staticmethod
    def from_json(text: str | bytes) -> Tracker:
        """Reads the JSON form."""

    def __copy__(self) -> Self: ...
    def __deepcopy__(self, _memo: object) -> Self: ...

@final
class TreeSearch:
    """Monte Carlo tree search of many games by the same rules, with your estimates at the leaves. It
    runs on threads and without the GIL, and goes the same way on any number of them.

    Each of `games` is a `Game`, which stands for the view of its seat to move, or the `View` of a
    seat that must move. Nothing that this seat cannot see is used. `trackers` has that seat's
    `Tracker`, or None, for each game. A game that is over gets no leaf.

    At each decision the seat to move picks the action with the best `mean value + exploration *
    prior * sqrt(visits of the node) / (1 + visits of the action)`, by its own value. `dtype` is that
    of the observations, as for `Encoding`.

    Threads that share a search take turns. A copy or a pickle has the same future."""

    def __new__(
        cls,
        games: Iterable[Game | View],
        simulations: int = 200,
        seed: int = 0,
        threads: int | None = None,
        *,
        trackers: Iterable[Tracker | None] | None = None,
        exploration: float = 1.25,
        dtype: DTypeLike = "float32",
    ) -> Self: ...
    @property
    def encoding(self) -> Encoding:
        """The layout of the masks, observations, priors and visits."""

    def leaves(self) -> Leaves | None:
        """The next leaf of each tree that has one, in new arrays, or None when the search is done.

        The first call gives the roots. Until a `backup`, it gives the same leaves again."""

    def backup(self, priors: ArrayLike, values: ArrayLike) -> None:
        """Takes `priors` [leaves, actions] and `values` [leaves, players] for the last leaves.

        The priors of the legal actions are scaled to a sum of 1, or are even if all are 0. The values
        are for seat 0, seat 1 and so on, whoever decides at the leaf. The search itself values the
        end of a game as `VectorGame` does: the winner gets 1, and the others share -1.

        A wrong shape, a number that is not finite or a negative prior is a `CatanError`, and the
        trees stay as they were."""

    def visits(self) -> NDArray[np.int64]:
        """How many simulations have begun with each action, as int64 [games, actions]."""

    def values(self) -> NDArray[np.float32]:
        """What each game is worth to each seat, as float32 [games, players]: the mean over its root and
        its simulations."""

    def __copy__(self) -> Self: ...
    def __deepcopy__(self, _memo: object) -> Self: ...
    def __len__(self) -> int: ...

@final
class VectorGame:
    """`n` games by the same rules, each waiting for a decision of the caller. They are stepped
    together, on threads and without the GIL, and go the same way on any number of threads.

    The rules are given as to `Game`. `seed` is a number, or one for each game. `agents` has for each
    seat the name of a built-in agent, such as "search:500", or None for the caller; by default the
    caller plays all. It may also be one such list for each game. `play_forced` also plays for the
    caller where only one action is legal. A game is truncated after `turn_limit` turns. Without
    `auto_reset`, a game that has ended waits for `reset`.

    With `starts`, a list of games, each game goes on from one of them with its own dice, and the
    rules are theirs. They are taken in turn: game `i` starts from number `i`, then from `i + n`, and
    so on round the list. With `history`, the games keep their moves and events. `dtype` and `parts`
    are as for `Encoding`.

    A call is whole or not at all, also after Ctrl-C. Threads that share a batch take turns. A copy
    or a pickle has the same future."""

    def __new__(
        cls,
        n: int,
        players: int = 4,
        *,
        modules: Iterable[names.Module] | None = None,
        board: names.Board | Mapping[str, object] | None = None,
        options: Mapping[str, object] | None = None,
        position: Mapping[str, object] | None = None,
        colors: Iterable[names.Color] | None = None,
        seed: int | Sequence[int] = 0,
        threads: int | None = None,
        agents: Sequence[str | None] | Sequence[Sequence[str | None]] | None = None,
        play_forced: bool = False,
        turn_limit: int = 2000,
        auto_reset: bool = True,
        starts: Sequence[Game] | None = None,
        history: bool = False,
        dtype: DTypeLike = "float32",
        parts: Iterable[Literal["card_counts", "draft", "all_hands"]] | None = None,
    ) -> Self: ...
    @property
    def encoding(self) -> Encoding:
        """The layout of the masks and observations."""

    @property
    def players(self) -> int:
        """How many players each game has."""

    def reset(
        self, seed: int | Sequence[int] | None = None, *, only: ArrayLike | None = None
    ) -> None:
        """Starts new games: all, or those that the booleans in `only` pick.

        With a seed they are the games of a new `VectorGame`. Without, each is the next of its series."""

    def set_games(
        self, indices: Iterable[SupportsIndex], games: Sequence[Game]
    ) -> None:
        """Puts copies of `games` in at `indices`, each with the dice that it has to come. The agents
        there start afresh, and play on to the caller's next decision. The games must have the
        batch's rules, on any board of the same shape, and must not be over."""

    def _apply(self, actions: Sequence[Action | None]) -> None: ...
    def step(
        self,
        indices: ArrayLike,
        *,
        only: ArrayLike | None = None,
        out: tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]
        | None = None,
        masks: NDArray[np.bool_] | None = None,
        observations: NDArray[Any] | None = None,
        final_observations: NDArray[Any] | None = None,
    ) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]:
        """Plays one index in each game, or in those that the booleans in `only` pick.

        Returns `rewards` [n, players], `terminated` [n] and `truncated` [n], in new arrays or in the
        three of `out`. The winner gets 1, and the others share -1. Arrays given as `masks` and
        `observations` are filled in the same pass. A game that has already ended ignores its index.

        An array given as `final_observations` gets a row for each game that ends: what the seat that
        was asked last knows of its end, before it restarts. The other rows are left as they are.

        One illegal index raises an `IllegalAction` that names the game, and no game moves."""

    def masks(self, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
        """The legal indices of each game, as booleans [n, actions], in a new array or in `out`. Without
        `auto_reset`, a game that has ended has none."""

    def observations(
        self, out: NDArray[Any] | None = None, *, seat: int | None = None
    ) -> NDArray[Any]:
        """What the seat in `seats()` knows of each game, as [n, features] of `dtype`, in a new array or
        in `out`. With `seat`, one of the caller's, it is what that seat knows."""

    def seats(self, out: NDArray[np.int64] | None = None) -> NDArray[np.int64]:
        """The seat to move in each game, as int64 [n], in a new array or in `out`. In a game that has
        ended it is the caller's seat that was asked last."""

    def last_game(self, index: int) -> Game | None:
        """The last game that ended at `index` and has made way for another, with its moves; or None
        before there is one. It needs `history=True`."""

    def events(self, index: int, start: int = 0) -> list[Event]:
        """What has happened in one game, unredacted, without the first `start` events. It needs
        `history=True`."""

    def game(self, index: int, *, history: bool | None = None) -> Game:
        """A copy of one game, with its secrets. It has its moves if the batch keeps a history, unless
        `history` is False, which is quicker."""

    def __len__(self) -> int: ...
    def __copy__(self) -> VectorGame: ...
    def __deepcopy__(self, memo: object, /) -> VectorGame: ...

@final
class Agent:
    """A built-in player for one seat of one game. `catan.agents.make` makes one.

    A copy or a pickle has its generator and all that it has counted. Threads that share one take turns."""

    @property
    def name(self) -> str:
        """Which of `NAMES` it has."""

    def choose(
        self,
        view: View | Game,
        *,
        among: Iterable[Action | Mapping[str, object]] | None = None,
    ) -> Action:
        """Picks the viewer's move, from `among` if that is given. Raises `CatanError` if none of them
        is among the viewer's legal actions."""

    def evaluate(self, view: View | Game) -> Evaluation:
        """Each seat's chance to win, and the viewer's after each legal action, judged only by what the
        viewer may know. It changes none of the agent's later choices.

        `search` uses its own budget and the cards that it has counted. `heuristic` and `random` give
        the estimates of a `search` that has seen nothing but this view."""

    def observe(self, event: Event | Mapping[str, object]) -> None:
        """Takes note of an event, as seen by the agent's seat."""

    def recall(self, record: Record, seat: int) -> None:
        """Counts the cards anew from all that a seat has seen of a game, in place of the events that it
        has observed. That is for an agent that joins late, or plays on after an undo."""

    def __copy__(self) -> Agent: ...
    def __deepcopy__(self, memo: object, /) -> Agent: ...

def make(name: str, seed: int = 0, *, budget: int | None = None) -> Agent:
    """A built-in agent, by one of `NAMES`. The same seed, events and views give the same choices.

    `budget` is about how many steps of sampled games `search` plays for one decision. The name
    may give it too: `"search:500"`."""

def agent_names() -> list[str]:
    """The names of the built-in agents."""

def play_games(
    plan: object,
    guests: Sequence[object],
    first: int,
    count: int,
    check: Callable[[], object],
) -> dict[str, Any]:
    """Plays the games of a series from number `first` on. `guests` has an item for each agent of the
    pool. `check` is called now and then, and may raise to stop them. Whatever is raised comes back
    in the result, with the games that were finished."""

def parse_action(text: str) -> Action:
    """Reads an action as it is printed or typed."""

@final
class Referee:
    """The core's referee. It plays on a copy of a game, and repeats each move on the game itself."""

    def __new__(
        cls,
        game: Game,
        agents: Sequence[str | None],
        seed: int,
        turn_limit: int | None,
        on_failure: str,
    ) -> Self: ...
    def play(
        self, game: Game, guests: Sequence[object], once: bool
    ) -> tuple[list[Event], tuple[int, int, str] | None]:
        """Plays one move or all. It gives the events of the last, and the failure that stopped it."""

    def status(self, game: Game) -> tuple[bool, int | None, list[tuple[int, int, str]]]:
        """Whether the match is over, its winner, and the failures."""

@disjoint_base
class Payload:
    """The immutable value of an action, an event, a question or an outcome."""

    def __new__(cls, payload: Payload) -> Self: ...
    def to_json(self) -> str:
        """The JSON form, on one line."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, as dicts and lists."""

    def _is_chance(self) -> bool: ...
    def _place(self) -> Place | None: ...
    def _seen_by(self, seat: int | None) -> Self: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def catalog() -> dict[str, Any]:
    """What a lobby shows, and the template of every sentence, as dicts and lists in English.

    It has the numbers of `players`; the `modules`, `boards`, `options` and `agents`, each with its
    `name`, `title` and `description`; the `conflicts` between modules; and the `templates`, which
    `Wording` takes back in another language."""

def check_config(
    players: int = 4,
    *,
    modules: Iterable[names.Module] | None = None,
    board: names.Board | Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
) -> None:
    """Raises `CatanError`, with the reason, unless these make a game."""

def from_pioneers(text: str) -> Import:
    """Reads a `.game` file of the program Pioneers. Play it with `Game(**result.config)`."""

def settings(
    players: int = 4,
    *,
    modules: Iterable[names.Module] | None = None,
    board: names.Board | Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
) -> list[Setting]:
    """The options that apply with these players, modules and board, for a lobby. Among `options`, the
    `edition` changes some defaults.

    Raises `CatanError` if those do not make a game."""

def corner(corner: PlaceLike) -> Corner:
    """The name that the engine uses for a corner, given any of its three."""

def edge(edge: PlaceLike) -> Edge:
    """The name that the engine uses for an edge, given either of its two."""

def neighbor(hex: PlaceLike, side: names.Side) -> Hex:
    """The hex across one side of a hex."""

@overload
def neighbors(place: Hex) -> list[Hex]:
    """The six hexes around a hex, clockwise from the north-east, or the three corners next to a
    corner."""

@overload
def neighbors(place: Corner) -> list[Corner]:
    """The six hexes around a hex, clockwise from the north-east, or the three corners next to a
    corner."""

@overload
def neighbors(place: list[Any]) -> list[Any]:
    """The six hexes around a hex, clockwise from the north-east, or the three corners next to a
    corner."""

def hexes(place: PlaceLike) -> list[Hex]:
    """The three hexes that meet at a corner, or the two beside an edge."""

def corners(place: PlaceLike) -> list[Corner]:
    """The six corners of a hex, clockwise from the top, or the two ends of an edge."""

def edges(place: PlaceLike) -> list[Edge]:
    """The six edges of a hex, clockwise from the north-east, or the three that end at a corner."""

def pixel(place: PlaceLike) -> tuple[float, float]:
    """Where to draw the middle of a place, as `(x, y)` with `y` growing downward. An edge is 1 long."""

def read_message(family: str, data: object, is_text: bool) -> Message:
    """Reads a message of a family, from its dict or from JSON text."""

def refusal_codes() -> list[str]:
    """The codes with which the rules refuse an action."""

def vocabularies() -> list[tuple[str, list[Word]]]:
    """Each vocabulary's name, with its words."""
