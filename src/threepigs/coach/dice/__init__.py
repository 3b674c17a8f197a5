"""The dice game's coach."""

from threepigs.coach.dice.comparing import passed_up, shortfall
from threepigs.coach.dice.prospects import odds, odds_of_line
from threepigs.coach.dice.reasons import awkwardness, reasons
from threepigs.coach.parts import GameCoach

COACH = GameCoach(
    reasons=reasons,
    passed_up=passed_up,
    shortfall=shortfall,
    odds=odds,
    odds_of_line=odds_of_line,
    awkwardness=awkwardness,
)
