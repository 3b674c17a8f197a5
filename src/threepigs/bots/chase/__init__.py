"""The chase game's bots."""

from collections.abc import Mapping

from threepigs.bots import Strategy
from threepigs.bots.chase.errands import easy, normal
from threepigs.bots.chase.planning import expert
from threepigs.bots.chase.winning import chances, chances_after

__all__ = ["STRATEGIES", "chances", "chances_after"]

STRATEGIES: Mapping[str, Strategy] = {"easy": easy, "normal": normal, "expert": expert}
