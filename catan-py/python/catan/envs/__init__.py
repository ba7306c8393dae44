"""Adapters for learning frameworks. Each needs the extra of its name.

| Module | Gives |
|---|---|
| `catan.envs.gymnasium` | `Catan-v0`: one seat against agents |
| `catan.envs.sb3` | many of those as one `VecEnv` of Stable-Baselines3 |
| `catan.envs.pettingzoo` | every seat, in turn |
| `catan.envs.openspiel` | the game `catan`, with chance nodes |
"""
