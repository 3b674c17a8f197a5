"""What `bodies.py` and `answers.py` are written with: types for pydantic, without pydantic."""

import sys
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from threepigs.engine import Json

if sys.version_info >= (3, 12):
    from typing import TypedDict as TypedDict
else:
    # Pydantic refuses this Python's own.
    from typing_extensions import TypedDict as TypedDict

T = TypeVar("T")


class About:
    """In `Annotated`, a value's description, and limits such as `ge`, `le` or `pattern`."""

    def __init__(self, description: str = "", **limits: object) -> None:
        self._description, self._limits = description, limits

    def __get_pydantic_core_schema__(self, source: object, make: Callable[[object], Json]) -> Json:
        return {**make(source), **self._limits}

    def __get_pydantic_json_schema__(self, core: object, make: Callable[[object], Json]) -> Json:
        schema = make(core)
        words = f"{schema.get('description', '')} {self._description}".strip()
        return {**schema, "description": words} if words else schema


Provisional = Annotated[T, About("Provisional.")]
Data = Annotated[dict[str, Any], About("What is inside is provisional.")]
Count = Annotated[int, About(ge=0)]
