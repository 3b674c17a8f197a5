"""The chase game's coach."""

from threepigs.bots.chase.expert import rank
from threepigs.coach.chase.prospects import odds
from threepigs.coach.chase.reasons import reason
from threepigs.coach.parts import GameCoach

COACH = GameCoach(reason=reason, odds=odds, awkwardness=rank)
