"""Times, as the pages' benchmark prints them."""

import math
from statistics import median


def spread(times: list[float]) -> str:
    slow = sorted(times)[math.ceil(len(times) * 0.95) - 1]
    return (
        f"median {median(times):.0f} ms, 95th percentile {slow:.0f} ms,"
        f" worst {max(times):.0f} ms, of {len(times)}"
    )
