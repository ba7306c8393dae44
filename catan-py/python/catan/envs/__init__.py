"""Adapters for learning frameworks. Each needs the extra of its name.

| Module | Gives |
|---|---|
| `catan.envs.gymnasium` | `Catan-v0`: one seat against built-in agents |
| `catan.envs.pettingzoo` | every seat, in turn |
| `catan.envs.openspiel` | the game `catan`, with chance nodes |
"""
