"""The core's schema, from which the classes, the names and their stubs are made."""

from dataclasses import dataclass

from ._native import vocabularies


@dataclass(frozen=True, slots=True)
class Field:
    """One field of a kind of message."""

    name: str
    doc: str
    holds: str
    optional: bool


@dataclass(frozen=True, slots=True)
class Word:
    """One name of a vocabulary."""

    name: str
    doc: str
    fields: list[Field]


VOCABULARIES: dict[str, list[Word]] = dict(vocabularies())

FAMILIES = ("action", "event", "question", "outcome")
"""The vocabularies whose words have fields."""


def camel_case(name: str) -> str:
    return name.title().replace("_", "")
