"""A subclass of `catan.Event` for each kind, made from the engine's schema."""

from ._messages import exports as _exports

globals().update(_exports("event"))
