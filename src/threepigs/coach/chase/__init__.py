"""The chase game's coach."""

from threepigs.bots.chase.expert import rank
from threepigs.coach.chase.comparing import passed_up, shortfall
from threepigs.coach.chase.prospects import odds, odds_of_line
from threepigs.coach.chase.reasons import reasons
from threepigs.coach.parts import GameCoach

COACH = GameCoach(
    reasons=reasons,
    passed_up=passed_up,
    shortfall=shortfall,
    odds=odds,
    odds_of_line=odds_of_line,
    awkwardness=rank,
)
