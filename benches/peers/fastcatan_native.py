"""Time the compiled fastcatan_native.cpp, whose path is the one argument.

fastcatan's engine lives in a Python extension module, which loads only inside an
interpreter. So the driver is a library, and Python enters it once for each batch.
"""

import ctypes
import sys

from stopwatch import time_games

BATCH = 200


def main() -> None:
    driver = ctypes.CDLL(sys.argv[1])
    driver.layout_is_as_expected.restype = ctypes.c_bool
    driver.play_games.argtypes = [ctypes.c_uint64, ctypes.c_uint32]
    driver.play_games.restype = ctypes.c_uint64
    if not driver.layout_is_as_expected():
        sys.exit("this fastcatan does not keep its legal moves where the driver looks")
    time_games(lambda seed: driver.play_games(seed * BATCH, BATCH), BATCH)


if __name__ == "__main__":
    main()
