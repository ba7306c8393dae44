"""One game between any agents."""

import copy
import threading
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self, TypeAlias

from . import _guests
from ._entrants import AgentLike, Entrant, entrants, is_agent
from ._errors import CatanError
from ._guests import Guest, InProcess
from ._messages import Action, Event
from ._native import Game, Record, Referee, View
from ._programs import Program
from ._results import failure_dict

OnFailure: TypeAlias = Literal["stop", "forfeit", "random"]


class _Caller:
    """The agent of a seat that is given as None: it plays what `step` was given."""

    name = "caller"
    action: Action

    def choose(self, view: View) -> Action:
        return self.action


class Match:
    """Plays a game between agents, and shows each its seat's events.

    The moves are made on `game` itself, from where it stands. `agents` has one agent for
    all seats, or one for each: a name such as "search:500" or "exec:node bot.js", an
    object with `choose(view)` and perhaps `observe(event)`, or a callable that makes one.
    A seat with None is yours, for `step(action)`. `seed` fixes the built-in agents that
    are given by name. `on_failure` and `time_limit` are as for `simulate`.

    A copy or a pickle has its own game and agents. Threads that share one take turns.
    """

    __module__ = "catan"

    def __init__(
        self,
        game: Game,
        agents: AgentLike | Iterable[AgentLike | None],
        *,
        seed: int = 0,
        turn_limit: int | None = None,
        on_failure: OnFailure = "stop",
        time_limit: float | None = None,
    ) -> None:
        if not isinstance(game, Game):
            raise CatanError("invalid value: game: expected a Game", path="game")
        self._game, self._caller = game, _Caller()
        given: object = agents
        if isinstance(agents, Iterable) and not (
            is_agent(agents) or isinstance(agents, Mapping)
        ):
            given = (self._caller if it is None else it for it in agents)
        seated, limit = entrants(given, game.players), _guests.seconds(time_limit)
        built_in = [it.built_in for it in seated]
        self._referee = Referee(game, built_in, seed, turn_limit, on_failure)
        self._names = [it.name for it in seated]
        self._yours = [it.given is self._caller for it in seated]
        self._guests = [_guest(it, limit) for it in seated]
        self._lock = threading.RLock()

    @property
    def game(self) -> Game:
        """The game that it was given."""
        return self._game

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, has reached the turn limit, or has one seat left."""
        return self._referee.status(self._game)[0]

    @property
    def winner(self) -> int | None:
        """The game's winner unless it has forfeited, or the last seat left."""
        return self._referee.status(self._game)[1]

    @property
    def failures(self) -> list[dict[str, Any]]:
        """The `seat`, `step` and `reason` of each seat's first failure that was passed over."""
        return [*map(failure_dict, self._referee.status(self._game)[2])]

    def step(
        self, action: Action | Mapping[str, object] | str | None = None
    ) -> list[Event]:
        """Plays one move, and returns what happened, unredacted. Once the match is over
        it plays none. `action` is the move of a seat that is yours."""
        with self._lock:
            seat = self._your_seat()
            if (seat is None) != (action is None):
                reason = (
                    "no seat of yours is to move"
                    if seat is None
                    else "your seat is to move"
                )
                raise CatanError(f"invalid value: action: {reason}", path="action")
            if seat is not None and action is not None:
                self._caller.action = _guests.as_action(action)
                self._game.check(seat, self._caller.action)
            return self._play(once=True)

    def play(self) -> Game:
        """Plays to the end, or until a seat of yours is to move, and returns the game."""
        with self._lock:
            while not self.is_over and self._your_seat() is None:
                self._play(once=any(self._yours))
            return self._game

    def record(self) -> Record:
        """The record of the game so far, with the agents' names."""
        return self._game.record().with_agents(self._names)

    def close(self) -> None:
        """Ends the agents' processes, as the end of the match, an error and leaving a
        `with` block do. A later move starts them again."""
        with self._lock:
            for guest in filter(None, self._guests):
                guest.close()

    def _your_seat(self) -> int | None:
        seat = self._game.to_move
        is_yours = seat is not None and self._yours[seat] and not self.is_over
        return seat if is_yours else None

    def _play(self, once: bool) -> list[Event]:
        try:
            events, failed = self._referee.play(self._game, self._guests, once)
            if failed:
                message = _guests.sentence(self._names[failed[0]], *failed, None)
                raise _guests.failure(message, self._guests[failed[0]])
        except BaseException:
            self.close()
            raise
        if self.is_over:
            self.close()
        return events

    def _recall(self, events: list[Event]) -> None:
        """Tells the agents that are objects what happened before the match."""
        for seat, guest in enumerate(self._guests):
            seen = [event.seen_by(seat) for event in events]
            if isinstance(guest, InProcess) and (reason := guest.tell(seen)):
                raise _guests.failure(f"agent {self._names[seat]}: {reason}", guest)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        return {key: it for key, it in vars(self).items() if key != "_lock"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.RLock())

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = object.__new__(type(self))
        with self._lock:
            twin.__setstate__(copy.deepcopy(self.__getstate__(), memo))
        return twin

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def __repr__(self) -> str:
        return f"<catan.Match of {', '.join(self._names)}: step {self._game.step}>"


def _guest(entrant: Entrant, time_limit: float | None) -> Guest | None:
    if entrant.is_program:
        return Program(entrant.command(), time_limit)
    if entrant.built_in is not None:
        return None
    guest = InProcess(None, None if isinstance(entrant.given, _Caller) else time_limit)
    if reason := guest.make(entrant.factory()):
        raise entrant.fault(reason) from guest.cause
    return guest
