"""The dice game's coach."""

from threepigs.coach.dice.prospects import odds
from threepigs.coach.dice.reasons import awkwardness, reason
from threepigs.coach.parts import GameCoach

COACH = GameCoach(reason=reason, odds=odds, awkwardness=awkwardness)
