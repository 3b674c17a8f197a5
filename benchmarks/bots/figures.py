"""A line of the benchmark's table."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    is_met: bool = True

    def __str__(self) -> str:
        return (
            f"| {self.what} | {self.measured} | {self.target}{'' if self.is_met else ': MISSED'} |"
        )
