"""The Three Little Pigs board games: exact rules, bots to play them, and a coach.

The names in `__all__` are the public library. Submodules are private and may change.
"""

from threepigs.bots import Bot, bot
from threepigs.engine import CHANCE, BadOption, BadPosition, Game, IllegalMove, Move, State
from threepigs.games import load, position

__all__ = ["CHANCE", "BadOption", "BadPosition", "Bot", "Game", "IllegalMove", "Move", "State", "bot", "load", "position"]
