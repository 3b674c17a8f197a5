"""Checks on the numbers that callers hand to an adapter."""

from threepigs.engine.options import Whole


def whole(name: str, value: object, low: int, high: int) -> int:
    """Any kind of integer within those limits as an `int`, or `BadOption`."""
    if type(value) is int and low <= value <= high:
        return value
    return Whole(name, low, low, high).check(value)
