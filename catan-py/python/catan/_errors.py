"""The exceptions."""

from typing import ClassVar

from ._native import refusal_codes


class CatanError(ValueError):
    """Anything that the engine cannot use or will not do."""

    __module__ = "catan"

    code: str
    """A name for the kind of fault. It never changes, unlike the sentence."""
    path: str
    """Where in the data the fault lies, such as `board.hexes[2]`. It may be empty."""

    def __init__(
        self, message: str, code: str = "invalid_value", path: str = ""
    ) -> None:
        super().__init__(message)
        self.code = code
        self.path = path


class IllegalAction(CatanError):
    """An action that is malformed, or that the rules refuse. The game is as it was."""

    __module__ = "catan"

    CODES: ClassVar[tuple[str, ...]] = tuple(refusal_codes())
    """The codes with which the rules refuse. A malformed action is `invalid_action`."""
