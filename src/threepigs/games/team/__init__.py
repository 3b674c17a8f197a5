"""The team game: all the pigs build three houses together, before the wolf arrives."""

from threepigs.games.team.game import TeamGame
from threepigs.games.team.state import TeamState

__all__ = ["TeamGame", "TeamState"]
