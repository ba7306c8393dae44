"""Actions, events, questions and outcomes: a class for each kind in the schema."""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from operator import methodcaller
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from ._native import Payload, parse_action, read_message
from ._schema import VOCABULARIES, Word, camel_case

if TYPE_CHECKING:
    from .geometry import Place


class Message(Payload):
    """An immutable, hashable value with a `type`, and its fields as attributes."""

    __slots__ = ()
    _family: ClassVar[str]
    _fields: ClassVar[tuple[str, ...]]

    type: ClassVar[str]
    """The name of its kind, as in JSON."""

    def __new__(cls, *args: object, **kwargs: object) -> Self:
        raise TypeError(f"use a class from catan.{cls._family}s, or from_dict")

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> Self:
        """Reads the form that `to_dict` gives. Its "type" picks the class."""
        return cast(Self, read_message(cls._family, data, False))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Reads the JSON form."""
        return cast(Self, read_message(cls._family, text, True))

    def __repr__(self) -> str:
        names = self._fields
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__name__}({fields})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Action(Message):
    """One step of a game. `catan.actions` has a subclass for each kind."""

    __slots__ = ()
    __module__ = "catan"
    _family = "action"

    @staticmethod
    def parse(text: str) -> "Action":
        """Reads an action as `str`, `repr`, `to_json` or `view.describe` gives it, or as a
        person types it: "build road 0 0 NE", "offer 2 wool for 1 ore".

        Raises `IllegalAction`, which says what is wrong.
        """
        return parse_action(text)

    @property
    def is_chance(self) -> bool:
        """Whether this is an outcome of chance, which no seat may play."""
        return self._is_chance()

    @property
    def place(self) -> "Place | None":
        """The hex, corner or edge at which a client highlights it.

        For a move, that is where the piece is.
        """
        return self._place()


class Event(Message):
    """One thing that happened. `catan.events` has a subclass for each kind."""

    __slots__ = ()
    __module__ = "catan"
    _family = "event"

    def seen_by(self, seat: int | None) -> Self:
        """The event as a seat may know it, or with None as a spectator may.

        An event does not know its game, so a seat that is not playing is a spectator.
        """
        return self._seen_by(seat)


class Question(Message):
    """What is asked of a seat or of chance. `catan.questions` has the kinds."""

    __slots__ = ()
    __module__ = "catan"
    _family = "question"


class Outcome(Message):
    """How a game ended. `catan.outcomes` has a subclass for each kind."""

    __slots__ = ()
    __module__ = "catan"
    _family = "outcome"


def _constructor(word: Word) -> Callable[..., Message]:
    def construct(cls: type[Message], /, *args: object, **kwargs: object) -> Message:
        fields = signature.bind(cls, *args, **kwargs).arguments
        del fields["cls"]
        return cls.from_dict({"type": word.name, **fields})

    parameters = [Parameter("cls", Parameter.POSITIONAL_ONLY)]
    for index, field in enumerate(word.fields):
        default = None if is_omissible(word, index) else Parameter.empty
        parameters.append(
            Parameter(field.name, Parameter.POSITIONAL_OR_KEYWORD, default=default)
        )
    signature = vars(construct)["__signature__"] = Signature(parameters)
    return construct


def _define(family: type[Message], word: Word) -> type[Message]:
    names = tuple(field.name for field in word.fields)
    members: dict[str, object] = {
        "__slots__": (),
        "__module__": f"catan.{family._family}s",
        "__doc__": word.doc,
        "__match_args__": names,
        "__new__": _constructor(word),
        "_fields": names,
        "type": word.name,
    }
    for index, field in enumerate(word.fields):
        members[field.name] = property(methodcaller("_field", index), doc=field.doc)
    return type(camel_case(word.name), (family,), members)


def is_omissible(word: Word, index: int) -> bool:
    """Whether a constructor's argument has a default: only the last ones can."""
    return all(field.optional for field in word.fields[index:])


_KINDS = {
    family._family: {
        word.name: _define(family, word) for word in VOCABULARIES[family._family]
    }
    for family in (Action, Event, Question, Outcome)
}


def exports(family: str) -> dict[str, object]:
    """The contents of the module that holds a family's classes."""
    classes = {kind.__name__: kind for kind in _KINDS[family].values()}
    return {**classes, "__all__": list(classes)}


def instantiate(family: str, kind: str, payload: Payload) -> Message:
    """Gives a payload its class. The native module calls this once for each value."""
    return Payload.__new__(_KINDS[family][kind], payload)
