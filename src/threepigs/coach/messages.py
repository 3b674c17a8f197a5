"""What the coach says, as codes that any language can put into words."""

from typing import Any

from threepigs.engine import Json


def message(code: str, /, **params: Any) -> Json:
    return {"code": code, "params": params}


def tiles_named(*tiles: Any) -> Json:
    """The parameters for one or two things that have a material and a part."""
    return {
        prefix + name: getattr(tile, name)
        for prefix, tile in zip(("", "other_"), tiles, strict=False)
        for name in ("material", "part")
    }


def odds_of(code: str, probability: float, /, **params: Any) -> Json:
    # Rounded, so that a certainty summed from many outcomes is exactly 1.
    return {**message(code, **params), "probability": round(probability, 12)}
