"""The chase game's coach."""

from threepigs.coach.chase.prospects import odds
from threepigs.coach.chase.reasons import awkwardness, reason
from threepigs.coach.parts import GameCoach

COACH = GameCoach(reason=reason, odds=odds, awkwardness=awkwardness)
