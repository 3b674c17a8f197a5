"""What the best move passes up, and what a worse one lacks."""

from threepigs.coach.dice.blowing import points_lost, tiles_lost
from threepigs.coach.dice.endings import after, has_won, must_lose
from threepigs.coach.dice.gains import gains
from threepigs.coach.messages import message, tiles_named
from threepigs.coach.parts import Line
from threepigs.engine import Json
from threepigs.games.dice import DiceState
from threepigs.games.dice.blowing import targets
from threepigs.games.dice.buying import purchases
from threepigs.games.dice.moves import STOP, Blow, Buy, Reroll
from threepigs.games.dice.tiles import PRICE


def passed_up(state: DiceState, line: Line, obvious: Line) -> Json | None:
    move, seat = line[0], state.turn
    if isinstance(move, Blow):
        most = max(points_lost(state, it) for it in targets(state))
        return message("passes_points") if points_lost(state, move) < most else None
    shop = state.play(STOP) if state.phase == "keep" else state
    if shop.phase != "buy" or after(state, line).is_over:
        return None
    offer = [it for it in purchases(shop) if not must_lose(shop.play(it), seat)]
    if not offer:
        return None
    dearest = max(offer, key=_price)
    if isinstance(move, Reroll):
        kept = state.play(move).faces
        held = max((_price(it) for it in offer if _price(it) <= kept.count(it.part)), default=0)
    else:
        held = _spent(line)
        roofed = after(state, line).scores()[seat] > state.scores()[seat]
        if held and not roofed and any(it.part == "roof" for it in offer):
            return message("passes_roof")
    is_plain = isinstance(move, Reroll) and move == obvious[0] and dearest.material == "straw"
    if _price(dearest) > held and not is_plain and move.kind != "done":
        return message("passes_tile", **tiles_named(dearest))
    return None


def shortfall(state: DiceState, line: Line, best: Line) -> Json | None:
    move, seat = line[0], state.turn
    if isinstance(move, Blow) and isinstance(best[0], Blow):
        if points_lost(state, move) < points_lost(state, best[0]):
            return message("worse_fewer_points_fall")
        is_less = tiles_lost(state, move) < tiles_lost(state, best[0])
        return message("worse_fewer_tiles_fall") if is_less else None
    ours, theirs = after(state, line), after(state, best)
    if ours.is_over and seat not in ours.winners():
        return message("worse_loses")
    if has_won(theirs, seat):
        return message("worse_misses_the_win")
    if state.phase == "keep":
        return _in_rolling(state, line, best)
    if (fewer := theirs.scores()[seat] - ours.scores()[seat]) > 0:
        return message("worse_fewer_points", points=fewer)
    return message("worse_buys_less") if _spent(line) < _spent(best) else None


def _in_rolling(state: DiceState, line: Line, best: Line) -> Json | None:
    for gain in gains(state, best[0], line[0])[:1]:
        named = tiles_named(*gain.ending.tiles)
        return message(f"worse_{'less' if gain.is_hoped else 'more'}_{gain.kind}", **named)
    return None


def _price(buy: Buy) -> int:
    return PRICE[buy.material]


def _spent(line: Line) -> int:
    return sum(_price(it) for it in line if isinstance(it, Buy))
