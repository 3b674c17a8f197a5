"""Why to stop rolling, to buy a tile, or to leave one."""

from threepigs.coach.dice.aims import cheapest
from threepigs.coach.dice.endings import after, has_won, is_behind, must_lose
from threepigs.coach.messages import message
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
        return message("stop_for_two", **_tile(buys[0]), **_other(buys[1]))
    return message("stop_for_tile", **_tile(buys[0]))


def for_buying(state: DiceState, buy: Buy, line: Line) -> Json | None:
    seat, bought = state.turn, state.play(buy)
    if has_won(after(state, line), seat):
        return message("buy_to_win", **_tile(buy))
    if not after(state, line).is_over:
        for other in purchases(state):
            alike = [it for it in purchases(state) if _tile(it) == _tile(other)]
            if all(must_lose(state.play(it), seat) for it in alike):
                return message("buy_to_go_on", **_tile(buy), **_other(other))
    if bought.earned != state.earned:
        return message("buy_award", material=buy.material)
    if buy.part == "roof":
        points = bought.scores()[seat] - state.scores()[seat]
        return message("buy_roof", material=buy.material, points=points)
    if line[1:] and isinstance(second := line[1], Buy):
        place = len(state.houses[seat]) if buy.house is None else buy.house
        if second.part == "roof" and second.house == place:
            return message("buy_then_roof", **_tile(buy))
        return message("buy_two", **_tile(buy), **_other(second))
    return None if after(state, line).is_over else _for_the_last_tile(state, buy)


def _for_the_last_tile(state: DiceState, buy: Buy) -> Json | None:
    seat, choices = state.turn, purchases(state)
    stack = state.stacks[stack_number(buy.material, buy.part)]
    if stack.left == 1 and state.leaders() == (seat,) and state.scores()[seat]:
        return message("buy_to_hurry", **_tile(buy))
    if buy.house is not None and cheapest(state, "roof"):
        return message("buy_taller", **_tile(buy), count=len(state.houses[seat][buy.house]) + 2)
    if buy.house is None and any(_tile(it) == _tile(buy) and it != buy for it in choices):
        return message("buy_new_house", **_tile(buy))
    if stack.top:
        return message("buy_flowerpot", **_tile(buy))
    if len(choices) > 1 and all(_is_worth(state, buy, it) for it in choices):
        return message("buy_strongest", **_tile(buy))
    return None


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


def _tile(buy: Buy) -> Json:
    return {"material": buy.material, "part": buy.part}


def _other(buy: Buy) -> Json:
    return {"other_material": buy.material, "other_part": buy.part}
