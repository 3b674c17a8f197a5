"""The team game's bots. The `expert` is perfect."""

from threepigs.bots import GameBots
from threepigs.bots.team.habits import easy, normal
from threepigs.bots.team.solution import chances, expert

BOTS = GameBots(
    easy=easy,
    normal=normal,
    expert=expert,
    ladder=(*[easy] * 5, normal, normal, expert),
    chances=chances,
    error=lambda _: 0.02,  # They are exact, but a smaller loss is not worth a word.
)
