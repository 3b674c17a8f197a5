"""The Three Little Pigs board games: exact rules, bots, a coach and a simulator.

The names in `__all__` are the public library. Submodules are private and may change.
"""

from threepigs.bots import Bot, bot
from threepigs.engine import CHANCE, BadOption, BadPosition, Game, IllegalMove, Move, State
from threepigs.games import load, position
from threepigs.library.analysis import Advice, analyse, win_chances
from threepigs.library.comparison import Comparison, compare
from threepigs.library.files import read_record, write_record
from threepigs.library.reviews import Review, review
from threepigs.library.simulation import Simulation, simulate
from threepigs.records import BadRecord, Record

__all__ = [
    "CHANCE",
    "Advice",
    "BadOption",
    "BadPosition",
    "BadRecord",
    "Bot",
    "Comparison",
    "Game",
    "IllegalMove",
    "Move",
    "Record",
    "Review",
    "Simulation",
    "State",
    "analyse",
    "bot",
    "compare",
    "load",
    "position",
    "read_record",
    "review",
    "simulate",
    "win_chances",
    "write_record",
]
