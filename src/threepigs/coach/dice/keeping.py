"""Why to keep some dice and roll the others: the most that it gains over the obvious move."""

from collections import Counter
from collections.abc import Iterator

from threepigs.coach.dice.endings import must_lose
from threepigs.coach.dice.gains import Gain, gains
from threepigs.coach.dice.prospects import (
    chance_of_buying,
    chance_of_tiles,
    chance_of_wolves,
    pays_for,
)
from threepigs.coach.messages import message, tiles_named
from threepigs.engine import Json, Move
from threepigs.games.dice import DiceState
from threepigs.games.dice.moves import STOP, Reroll
from threepigs.games.dice.rolling import WOLF_DICE
from threepigs.games.dice.tiles import PRICE, Tile

_ALIKE = 0.6
"""A gain this large beside the largest is as good a reason."""


def reasons(state: DiceState, move: Reroll, obvious: Move) -> Iterator[Json]:
    """One at most, since it is already a comparison."""
    thrown = state.play(move)
    if must_lose(state.play(STOP), state.turn):
        yield message("roll_to_go_on")
        return
    for other in dict.fromkeys((obvious, STOP)):
        told = [
            (gain.size, it)
            for gain in gains(state, move, other)
            if (
                it := _hope(state, thrown, gain)
                if gain.is_hoped
                else _fear(state, move, other, gain)
            )
        ]
        # One that says what to keep is easiest to follow, unless there is a difference to explain.
        least = _ALIKE if other == obvious else 0
        if large := [it for size, it in told if size >= told[0][0] * least]:
            yield min(large, key=lambda it: not it["code"].startswith("keep"))
            return
    if set(thrown.faces) <= {None, "wolf"}:
        yield message("roll_afresh")


def _hope(state: DiceState, thrown: DiceState, gain: Gain) -> Json | None:
    tiles, victim = gain.ending.tiles, gain.ending.victim
    if victim is not None:
        return message("roll_for_wolves", seat=victim) if chance_of_wolves(thrown) else None
    if gain.kind == "nothing":
        can_wait = state.play(STOP).phase == "buy" and chance_of_buying(thrown) < 1 - 1e-9
        return message("roll_to_wait") if can_wait else None
    if not tiles or not chance_of_tiles(thrown, tiles) or _are_thrown_away(state, thrown, tiles):
        return None
    if gain.kind == "win":
        return message("keep_to_win", **tiles_named(*tiles)) if len(tiles) == 1 else None
    return _for_two_tiles(thrown, *tiles) if tiles[1:] else _for_one_tile(thrown, *tiles)


def _fear(state: DiceState, move: Reroll, other: Move, gain: Gain) -> Json | None:
    risked = set(move.dice).intersection(WOLF_DICE)
    if gain.kind == "wolves" and isinstance(other, Reroll):
        if not risked:
            return message("keep_from_wolves")
        if chance_of_wolves(state.play(move)) < chance_of_wolves(state.play(other)):
            return message("roll_fewer_wolves")
    has_nothing = other != STOP and state.play(STOP).phase != "buy"
    return message("roll_safely") if gain.kind == "nothing" and has_nothing else None


def _are_thrown_away(state: DiceState, thrown: DiceState, tiles: tuple[Tile, ...]) -> bool:
    """What the dice already pay for is no reason to roll some of them."""
    return pays_for(state.faces, tiles) and not pays_for(thrown.faces, tiles)


def _kept(thrown: DiceState) -> Counter[str]:
    """A reason that says what to keep must name all of it, or a listener would roll the rest."""
    return Counter(face for face in thrown.faces if face and face != "wolf")


def _for_two_tiles(thrown: DiceState, first: Tile, second: Tile) -> Json:
    kept = _kept(thrown)
    if first.part == second.part or kept.keys() != {first.part, second.part}:
        return message("roll_for_two", **tiles_named(first, second))
    named = {"count": kept[first.part], **tiles_named(first, second)}
    if second.part == "roof":
        return message("keep_for_house", **named, roofs=kept["roof"])
    return message("keep_both", **named, other_count=kept[second.part])


def _for_one_tile(thrown: DiceState, tile: Tile) -> Json:
    kept, named = _kept(thrown), tiles_named(tile)
    if kept.keys() != {tile.part}:
        return message("roll_for_tile", **named)
    count, price = kept[tile.part], PRICE[tile.material]
    if tile.part == "roof" and price <= max(count, PRICE["straw"]):
        return message("keep_roofs", **named, count=count)
    if count >= price:
        return message("keep_enough", **named, count=count)
    return message("keep_for_more", **named, count=count, more=price - count)
