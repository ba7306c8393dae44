"""A `Literal` type for each list of names, made from the engine's schema.

`typing.get_args(catan.names.Terrain)` gives the names themselves.
"""

from typing import Literal as _Literal

from . import _schema

_ALIASES = {
    _schema.camel_case(name): _Literal[tuple(word.name for word in words)]
    for name, words in _schema.VOCABULARIES.items()
    if name not in _schema.FAMILIES
}
globals().update(_ALIASES, __all__=list(_ALIASES))
