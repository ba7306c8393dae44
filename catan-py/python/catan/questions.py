"""A subclass of `catan.Question` for each kind, made from the engine's schema."""

from ._messages import exports as _exports

globals().update(_exports("question"))
