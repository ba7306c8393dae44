"""The exceptions."""

import json
from typing import Any, ClassVar

from ._native import refusal_codes


class CatanError(ValueError):
    """Anything that the engine cannot use or will not do."""

    __module__ = "catan"

    code: str
    """A name for the kind of fault. It never changes, unlike the sentence."""
    path: str
    """Where in the data the fault lies, such as `board.hexes[2]`. It may be empty."""

    _json = ""

    def __init__(
        self, message: str, code: str = "invalid_value", path: str = "", _json: str = ""
    ) -> None:
        super().__init__(message)
        self.code = code
        self.path = path
        self._json = _json

    def to_dict(self) -> dict[str, Any]:
        """The error as data. A refusal by the rules has its `code` and that code's fields.

        Any other error has `code`, `path` and `message`. A config whose choices do not go
        together also has a `conflict`, with a code and fields of its own.
        """
        plain = {"code": self.code, "path": self.path, "message": str(self)}
        return dict(json.loads(self._json)) if self._json else plain


class IllegalAction(CatanError):
    """An action that is malformed, or that the rules refuse. The game is as it was."""

    __module__ = "catan"

    CODES: ClassVar[tuple[str, ...]] = tuple(refusal_codes())
    """The codes with which the rules refuse. A malformed action is `invalid_action`."""
