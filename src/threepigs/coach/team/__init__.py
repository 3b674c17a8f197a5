"""The team game's coach."""

from threepigs.coach.parts import GameCoach
from threepigs.coach.team.reasons import awkwardness, odds, reasons, shortfall

COACH = GameCoach(reasons=reasons, shortfall=shortfall, odds=odds, awkwardness=awkwardness)
