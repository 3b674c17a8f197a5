"""The dice game's bots. `expert` and `chances` run in the kernel."""

from threepigs.bots import GameBots
from threepigs.bots.dice.engine import Kernel
from threepigs.bots.dice.ladder import RUNGS
from threepigs.bots.dice.simple import easy, normal
from threepigs.bots.dice.winning import chances, error, expert

ENGINE = Kernel()
BOTS = GameBots(
    easy=easy,
    normal=normal,
    expert=expert,
    ladder=RUNGS,
    chances=chances,
    error=error,
    engine=ENGINE,
)
