"""A position of the race game as data, with all that a board needs to draw and explain it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threepigs.engine import Json
from threepigs.engine.track import MATERIALS
from threepigs.games.race import robbing, track

if TYPE_CHECKING:
    from threepigs.games.race.state import RaceState


def of(state: RaceState) -> Json:
    return {
        "phase": state.phase,
        "turn": state.turn,
        "track": [track.SQUARES[letter] for letter in state.game.track],
        "gate": track.gate(state.game.track).square,
        "lane": track.LANE_LENGTH,
        "die": state.die,
        "spinner": state.spinner,
        "pigs": [_pig(state, seat) for seat in range(state.game.players)],
    }


def _pig(state: RaceState, seat: int) -> Json:
    """`why_not` is about taking from this pig, while a player is choosing whom to take from."""
    pig = state.pigs[seat]
    refusal = robbing.take_refusal(state, seat) if state.phase == "take" else None
    return {
        "place": pig.place._asdict(),
        "pieces": dict(zip(MATERIALS, pig.pieces, strict=True)),
        "houses": [material for material in MATERIALS if pig.has_house(material)],
        "going_home": pig.going_home,
        "steps_left": track.steps_to_middle(state.game.track, pig.place)
        if pig.going_home
        else None,
        "why_not": refusal and refusal.view(),
    }
