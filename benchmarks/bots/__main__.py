"""Measures the bots' strength and speed and the coach's chances. Exits 1 if a target is missed."""

import argparse
from importlib import import_module
from time import perf_counter

PARTS = (
    *("kernel", "speed", "learning", "strength", "perfection"),
    *("ladder", "head_starts", "matching", "calibration", "coach"),
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--scale", type=float, default=1, help="0.1 plays a tenth of the games")
    asked, started, missed = parser.parse_args(), perf_counter(), False
    for part in [asked.only] if asked.only else PARTS:
        print(f"| {part.capitalize().replace('_', ' ')} | Measured | Target |\n|---|---|---|")
        for figure in import_module(f"benchmarks.bots.{part}").measure(asked.scale):
            print(figure, flush=True)
            missed |= not figure.is_met
        print()
    print(f"That took {(perf_counter() - started) / 60:.0f} minutes.")
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
