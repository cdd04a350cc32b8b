"""Prints how many values a CPU second NumPy puts in new arrays: numpy_arrays.py GENERATOR CALL SIZE SECONDS"""

import sys
import time
from collections.abc import Callable

import numpy as np

WARM_UP_SECONDS = 0.1
CALLS_PER_READING = 20


def calls_per_second(call: Callable[[], object], seconds: float) -> float:
    calls = 0
    start = time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        for _ in range(CALLS_PER_READING):
            call()
        calls += CALLS_PER_READING
    return calls / elapsed


def main(generator: str, name: str, size: int, seconds: float) -> None:
    legacy = generator == "numpy-legacy"
    rng = np.random.RandomState(1) if legacy else np.random.default_rng(1)
    integers = rng.randint if legacy else rng.integers
    call = {
        "random": lambda: rng.random(size),
        "integers-6": lambda: integers(0, 6, size),
        "integers-2^20": lambda: integers(0, 2**20, size),
        "integers-10^12": lambda: integers(0, 10**12, size),
        "normal": lambda: rng.normal(1.0, 2.0, size),
    }[name]
    calls_per_second(call, WARM_UP_SECONDS)
    print(size * calls_per_second(call, seconds))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), float(sys.argv[4]))
