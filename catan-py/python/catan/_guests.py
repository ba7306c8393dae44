"""Users' agents as the core's referee meets them.

A guest's method tells of a failure by returning the reason. What it raises stops the game.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from numbers import Real
from typing import Any, Protocol

from ._entrants import Entrant, describe
from ._errors import CatanError, IllegalAction
from ._messages import Action, Event
from ._native import View
from ._programs import Program
from ._timed import Overdue, Timed

MOST_SECONDS = 1_000_000


class Guest(Protocol):
    cause: BaseException | None
    """The exception behind its last failure."""

    def begin(self, view: View) -> str | None: ...
    def ask(self, view: View) -> Action | str: ...
    def tell(self, events: list[Event]) -> str | None: ...
    def end(self, view: View) -> None: ...
    def close(self) -> None: ...


class InProcess:
    """An agent that is a Python object. With a `factory`, each game gets a new one."""

    def __init__(
        self,
        factory: Callable[[], Any] | None,
        time_limit: float | None,
        check: Callable[[], object] | None = None,
    ) -> None:
        self.factory, self.check = factory, check
        self.timed = None if time_limit is None else Timed(time_limit)
        self.agent: Any = None
        self.cause: BaseException | None = None
        self.out: str | None = None
        """Why it takes no more part in this game."""

    def make(self, factory: Callable[[], Any]) -> str | None:
        def make() -> None:
            self.agent = factory()
            if not hasattr(self.agent, "choose"):
                raise TypeError("it has no method choose(view)")

        self.out = None
        reason: str | None = self._call(make, is_limited=False)
        self.out = reason
        return reason

    def begin(self, view: View) -> str | None:
        return None if self.factory is None else self.make(self.factory)

    def ask(self, view: View) -> Action | str:
        def choose() -> Action:
            action = as_action(self.agent.choose(view))
            try:
                view.check(action)
            except IllegalAction as refusal:
                raise IllegalAction(f"{action}: {refusal}", refusal.code) from None
            return action

        answer: Action | str = self._call(choose)
        return answer

    def tell(self, events: list[Event]) -> str | None:
        if not hasattr(agent := self.agent, "observe"):
            return None

        def observe() -> None:
            for event in events:
                agent.observe(event)

        reason: str | None = self._call(observe)
        return reason

    def end(self, view: View) -> None:
        pass

    def close(self) -> None:
        if self.timed:
            self.timed.close()

    def _call(self, work: Callable[[], Any], is_limited: bool = True) -> Any:
        if self.out:
            return self.out
        try:
            answer = self.timed.call(work, is_limited) if self.timed else work()
        except KeyboardInterrupt:
            raise
        except Overdue as error:
            # Its call may still be running.
            answer = self.out = str(error)
            self.cause = None
        except BaseException as error:  # noqa: BLE001
            answer, self.cause = describe(error), error
        if self.check:
            self.check()
        return answer

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"cause": None}


def as_action(answer: object) -> Action:
    if isinstance(answer, Action):
        return answer
    if isinstance(answer, str):
        return Action.parse(answer)
    if isinstance(answer, Mapping):
        return Action.from_dict(answer)
    found = "None" if answer is None else f"a value of type {type(answer).__name__}"
    reason = f"expected an action, its dict or its text, found {found}"
    raise IllegalAction(reason, "invalid_action")


def seconds(time_limit: object) -> float | None:
    if time_limit is None:
        return None
    if (
        isinstance(time_limit, Real)
        and time_limit <= MOST_SECONDS
        and not time_limit <= 0
    ):
        return float(time_limit)
    reason = f"expected seconds, above 0 and up to {MOST_SECONDS}"
    raise CatanError(f"invalid value: time_limit: {reason}", path="time_limit")


@contextmanager
def invited(
    pool: Sequence[Entrant], time_limit: float | None, check: Callable[[], object]
) -> Iterator[list[Guest | None]]:
    """A guest for each agent that is not built in. `check` is called after each of its
    answers, and may raise to stop the game."""
    with ExitStack() as closing:
        guests: list[Guest | None] = []
        for entrant in pool:
            guest: Guest | None = None
            if entrant.is_program:
                guest = Program(entrant.command(), time_limit, check)
            elif entrant.built_in is None:
                guest = InProcess(entrant.factory(), time_limit, check)
            if guest:
                closing.callback(guest.close)
            guests.append(guest)
        yield guests


def sentence(name: str, seat: int, step: int, reason: str, game: int | None) -> str:
    where = f"{'' if game is None else f'game {game}, '}step {step}, seat {seat}"
    return f"agent {name}: {reason}; at {where}"


def failure(message: str, guest: Guest | None) -> CatanError:
    error = CatanError(message, "agent_failed")
    error.__cause__ = guest.cause if guest else None
    return error
