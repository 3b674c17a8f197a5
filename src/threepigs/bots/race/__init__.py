"""The race game's bots. The only choice in the game is whom to take a piece from."""

from threepigs.bots import GameBots
from threepigs.bots.race.habits import easy, normal
from threepigs.bots.race.winning import chances, expert

BOTS = GameBots(
    easy=easy,
    normal=normal,
    expert=expert,
    ladder=(*[easy] * 5, normal, normal, expert),
    is_all_luck=True,
    chances=chances,
)
