"""A position of the team game as data, with all that a board needs to draw and explain it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threepigs.engine import Json
from threepigs.engine.track import MATERIALS
from threepigs.games.team import board

if TYPE_CHECKING:
    from threepigs.games.team.state import TeamState


def of(state: TeamState) -> Json:
    return {
        "phase": state.phase,
        "turn": state.turn,
        "track": list(board.RING),
        "square": state.square,
        "pieces": dict(zip(MATERIALS, state.pieces, strict=True)),
        "to_go": state.to_go,
        "starts": dict(board.WOLVES),
        "huffing_places": list(board.HUFFING_PLACES),
        "wheel": dict(board.SPINNER),
        "dice": list(state.dice),
        "outcomes": [_outcome(state, pips) for pips in state.dice if state.phase == "keep"],
    }


def _outcome(state: TeamState, pips: int) -> Json:
    """What keeping one die would do. The wolf stays put if the last piece goes in."""
    square = board.ahead(state.square, pips)
    offered = board.on_offer(square, state.pieces)
    wins = bool(offered) and sum(state.pieces) + 1 == sum(board.FINISHED)
    steps = 0 if wins else min(state.to_go, sum(state.dice) - pips)
    return {"pips": pips, "square": square, "offered": offered, "to_go": state.to_go - steps}
