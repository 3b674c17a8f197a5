"""The race game's coach."""

from threepigs.coach.parts import GameCoach
from threepigs.coach.race.prospects import odds
from threepigs.coach.race.reasons import awkwardness, reasons

COACH = GameCoach(reasons=reasons, odds=odds, awkwardness=awkwardness)
