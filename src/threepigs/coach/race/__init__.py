"""The race game's coach."""

from threepigs.coach.race.prospects import odds
from threepigs.coach.race.reasons import awkwardness, reason
from threepigs.coach.race.words import ODDS, REASONS

__all__ = ["ODDS", "REASONS", "awkwardness", "odds", "reason"]
