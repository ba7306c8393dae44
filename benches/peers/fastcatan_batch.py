"""fastcatan's batch, without its domestic trade. Version 1 also writes observations."""

# mypy: disable-error-code="import-not-found, import-untyped"

import fastcatan
import numpy as np

from batches import GAMES, Indices, Masks, time_steps


def main() -> None:
    envs = fastcatan.BatchedEnv(GAMES, 1)
    features = getattr(fastcatan, "OBS_SIZE", 0)
    bits, dones = np.zeros((GAMES, 5), np.uint64), np.zeros(GAMES, np.uint8)
    rewards = np.zeros(GAMES, np.float32)
    observations = np.zeros((GAMES, features), np.float32)
    envs.reset()
    envs.write_masks(bits)

    def masks() -> Masks:
        count = fastcatan.action.TRADE_ADD_GIVE_BASE
        flags = np.unpackbits(bits.view(np.uint8), 1, count, bitorder="little")
        return flags.view(np.bool_)

    def step(indices: Indices) -> int:
        if features:
            envs.step(indices, rewards, dones)
            envs.write_obs(observations)
        else:
            envs.step_autoreset(indices, dones)
        envs.write_masks(bits)
        return int(np.count_nonzero(dones))

    time_steps(masks, step, index_type=np.uint32, features=features)


if __name__ == "__main__":
    main()
