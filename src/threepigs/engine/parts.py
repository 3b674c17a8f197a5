"""Finding a game's own part of a package, by the game's name."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


@cache
def part(package: str, name: str) -> ModuleType | None:
    """That module of the package, or `None` if nobody has written it."""
    path = f"{package}.{name}"
    return import_module(path) if find_spec(path) else None


def beside(kind: type, name: str) -> ModuleType | None:
    """The module of this name in the folder where a class was written, if there is one."""
    module = import_module(kind.__module__)
    return part(module.__package__, name) if module.__package__ else None
