"""The race game's bots. The only choice in the game is whom to take a piece from."""

from collections.abc import Mapping

from threepigs.bots import Strategy
from threepigs.bots.race.habits import easy, normal
from threepigs.bots.race.winning import chances, expert

__all__ = ["STRATEGIES", "chances"]

STRATEGIES: Mapping[str, Strategy] = {"easy": easy, "normal": normal, "expert": expert}
