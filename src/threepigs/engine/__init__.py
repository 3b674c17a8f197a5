"""What every game is made of. Private: the public names are in `threepigs`."""

from threepigs.engine.errors import BadOption, BadPosition, IllegalMove, Refusal
from threepigs.engine.game import Game
from threepigs.engine.move import Move
from threepigs.engine.state import (
    CHANCE,
    Built,
    Event,
    Json,
    Rules,
    State,
    Tell,
    changed,
    with_item,
)

__all__ = [
    "CHANCE",
    "BadOption",
    "BadPosition",
    "Built",
    "Event",
    "Game",
    "IllegalMove",
    "Json",
    "Move",
    "Refusal",
    "Rules",
    "State",
    "Tell",
    "changed",
    "with_item",
]
