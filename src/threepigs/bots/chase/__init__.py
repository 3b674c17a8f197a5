"""The chase game's bots."""

from threepigs.bots import GameBots
from threepigs.bots.chase.errands import easy, normal
from threepigs.bots.chase.expert import expert
from threepigs.bots.chase.ladder import RUNGS
from threepigs.bots.chase.winning import chances, chances_after

BOTS = GameBots(
    easy=easy,
    normal=normal,
    expert=expert,
    ladder=RUNGS,
    chances=chances,
    error=lambda it: 0.05 if it.game.players > 2 or any(it.game.head_starts()) else 0.03,
    chances_after=chances_after,
)
