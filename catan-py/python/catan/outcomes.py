"""A subclass of `catan.Outcome` for each kind, made from the engine's schema."""

from ._messages import exports as _exports

globals().update(_exports("outcome"))
