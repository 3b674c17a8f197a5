"""Why to stop rolling, to buy a tile, or to leave one."""

from collections.abc import Iterator

from threepigs.coach.dice.aims import cheapest
from threepigs.coach.dice.endings import after, has_won, is_behind, must_lose
from threepigs.coach.messages import message, tiles_named
from threepigs.coach.parts import Line
from threepigs.engine import Json
from threepigs.games.dice import DiceState
from threepigs.games.dice.buying import purchases
from threepigs.games.dice.moves import DONE, Buy
from threepigs.games.dice.tiles import PRICE, stack_number


def for_stopping(state: DiceState, line: Line) -> Json | None:
    seat, end = state.turn, after(state, line)
    buys = [move for move in line if isinstance(move, Buy)]
    if has_won(end, seat):
        return message("stop_to_win")
    if not buys:
        empty = sum(not stack.left for stack in state.stacks)
        nearly = empty + 1 == state.game.empty_stacks and any(it.left == 1 for it in state.stacks)
        return message("stop_to_go_on") if nearly and is_behind(state, seat) else None
    if any(buy.part == "roof" for buy in buys):
        return message("stop_for_roof", points=end.scores()[seat] - state.scores()[seat])
    if len(buys) == 2:
        return message("stop_for_two", **tiles_named(*buys))
    return message("stop_for_tile", **tiles_named(buys[0]))


def for_buying(state: DiceState, buy: Buy, line: Line) -> Iterator[Json]:
    seat, bought, end = state.turn, state.play(buy), after(state, line)
    if has_won(end, seat):
        yield message("buy_to_win", **tiles_named(buy))
        return
    for other in () if end.is_over else purchases(state):
        alike = [it for it in purchases(state) if tiles_named(it) == tiles_named(other)]
        if all(must_lose(state.play(it), seat) for it in alike):
            yield message("buy_to_go_on", **tiles_named(buy, other))
            break
    if bought.earned != state.earned:
        yield message("buy_award", material=buy.material)
    if buy.part == "roof":
        points = bought.scores()[seat] - state.scores()[seat]
        yield message("buy_roof", material=buy.material, points=points)
    if line[1:] and isinstance(second := line[1], Buy):
        place = len(state.houses[seat]) if buy.house is None else buy.house
        if second.part == "roof" and second.house == place:
            yield message("buy_then_roof", **tiles_named(buy))
        yield message("buy_two", **tiles_named(buy, second))
    if not end.is_over and buy.part != "roof":
        yield from _for_a_tile(state, buy)


def _for_a_tile(state: DiceState, buy: Buy) -> Iterator[Json]:
    seat, choices, named = state.turn, purchases(state), tiles_named(buy)
    stack = state.stacks[stack_number(buy.material, buy.part)]
    if stack.left == 1 and state.leaders() == (seat,) and state.scores()[seat]:
        yield message("buy_to_hurry", **named)
    if buy.house is not None and cheapest(state, "roof"):
        yield message("buy_taller", **named, count=len(state.houses[seat][buy.house]) + 2)
    if buy.house is None and any(tiles_named(it) == named and it != buy for it in choices):
        yield message("buy_new_house", **named)
    if stack.top:
        yield message("buy_flowerpot", **named)
    # A roof is worth its whole house.
    if choices[1:] and all(it.part != "roof" and _is_worth(state, buy, it) for it in choices):
        yield message("buy_strongest", **named)


def for_declining(state: DiceState) -> Json | None:
    seat, end, choices = state.turn, state.play(DONE), purchases(state)
    if end.is_over:
        return message("done_to_win") if has_won(end, seat) else None
    if any(must_lose(state.play(buy), seat) for buy in choices):
        return message("done_to_go_on")
    if all(buy.part == "roof" for buy in choices):
        return message("done_to_build")
    return message("done_for_time") if is_behind(state, seat) else None


def _is_worth(state: DiceState, buy: Buy, other: Buy) -> bool:
    """At least as much as the other tile, both with and without their flowerpots."""
    dearer = PRICE[buy.material] >= PRICE[other.material]
    return dearer and _points(state, buy) >= _points(state, other)


def _points(state: DiceState, buy: Buy) -> int:
    stack = state.stacks[stack_number(buy.material, buy.part)]
    return PRICE[buy.material] + (bool(stack.top) and not state.game.awards)
