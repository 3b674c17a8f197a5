"""The chase game's coach."""

from threepigs.coach.chase.prospects import odds
from threepigs.coach.chase.reasons import awkwardness, reason
from threepigs.coach.chase.words import ODDS, REASONS

__all__ = ["ODDS", "REASONS", "awkwardness", "odds", "reason"]
