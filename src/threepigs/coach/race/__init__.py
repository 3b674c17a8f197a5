"""The race game's coach."""

from threepigs.coach.parts import GameCoach
from threepigs.coach.race.prospects import odds
from threepigs.coach.race.reasons import awkwardness, reason

COACH = GameCoach(reason=reason, odds=odds, awkwardness=awkwardness)
