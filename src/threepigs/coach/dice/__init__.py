"""The dice game's coach."""

from threepigs.coach.dice.prospects import odds
from threepigs.coach.dice.reasons import awkwardness, reason
from threepigs.coach.dice.words import ODDS, REASONS

__all__ = ["ODDS", "REASONS", "awkwardness", "odds", "reason"]
