"""Which houses the wolf may blow on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threepigs.engine import Refusal
from threepigs.games.dice.houses import House
from threepigs.games.dice.moves import Blow

if TYPE_CHECKING:
    from threepigs.games.dice.state import DiceState


def targets(state: DiceState) -> list[Blow]:
    return [
        Blow(seat, number)
        for seat, village in enumerate(state.houses)
        if seat != state.turn
        for number, house in enumerate(village)
        if not _is_safe(state, house)
    ]


def blow_refusal(state: DiceState, move: Blow) -> Refusal | None:
    if not 0 <= move.seat < state.game.players:
        return Refusal("no_such_seat", seat=move.seat, players=state.game.players)
    if move.seat == state.turn:
        return Refusal("own_house")
    village = state.houses[move.seat]
    if not 0 <= move.house < len(village):
        return Refusal("no_such_house", seat=move.seat, house=move.house, houses=len(village))
    if _is_safe(state, village[move.house]):
        return Refusal("safe_house")
    return None


def _is_safe(state: DiceState, house: House) -> bool:
    return state.game.gentle and house.has_roof
