"""Why to keep some dice and roll the others."""

from threepigs import bots
from threepigs.coach import choosing
from threepigs.coach.dice.aims import Aim, aims, cheapest, has_place
from threepigs.coach.dice.endings import has_won, must_lose
from threepigs.coach.dice.prospects import chance_of_a_house
from threepigs.coach.messages import message
from threepigs.engine import Json, changed
from threepigs.games.dice import DiceState, buying
from threepigs.games.dice.blowing import targets
from threepigs.games.dice.moves import DICE, DONE, STOP, Blow, Reroll
from threepigs.games.dice.rolling import SIDES
from threepigs.games.dice.tiles import PRICE

_WOLF_DICE = tuple(die for die, sides in enumerate(SIDES) if "wolf" in sides)


def reason(state: DiceState, move: Reroll) -> Json | None:
    thrown = state.play(move)
    found = aims(thrown)
    if must_lose(state.play(STOP), state.turn):
        return message("roll_to_go_on")
    return (
        _to_win(thrown, found)
        or _for_wolves(state, thrown, found)
        or _from_wolves(thrown, found)
        or _for_tiles(thrown, found)
        or (message("roll_afresh") if set(thrown.faces) <= {None, "wolf"} else None)
    )


def _to_win(thrown: DiceState, found: list[Aim]) -> Json | None:
    for aim in found:
        shop = changed(thrown, phase="buy", faces=(aim.part,) * DICE)
        for buy in buying.purchases(shop):
            if buy.material in (aim.enough_for, aim.next_up):
                end = shop.play(buy)
                if has_won(end.play(DONE) if end.phase == "buy" else end, thrown.turn):
                    tile = {"material": buy.material, "part": aim.part}
                    return message("keep_to_win", count=aim.kept, **tile)
    return None


def _for_wolves(state: DiceState, thrown: DiceState, found: list[Aim]) -> Json | None:
    """Every die that has a wolf is thrown, wolves would be welcome, and a tile is not the point."""
    if not targets(state) or any(thrown.faces[die] not in (None, "wolf") for die in _WOLF_DICE):
        return None
    gave_up_a_match = any(state.faces.count(aim.part) > aim.kept > 1 for aim in found)
    has_a_tile = any(aim.enough_for for aim in found)
    if not gave_up_a_match and (has_a_tile or "wolf" not in state.faces):
        return None
    wolves = changed(state, phase="blow", faces=("wolf", "wolf", "door", "door", "door"))
    worth = choosing.worths(wolves)
    blow = choosing.best(wolves, worth)
    assert isinstance(blow, Blow)
    if worth[blow] <= bots.chances(thrown)[state.turn]:
        return None
    return message("roll_for_wolves", seat=blow.seat)


def _from_wolves(thrown: DiceState, found: list[Aim]) -> Json | None:
    """No die that has a wolf is thrown, though one of them pays for nothing."""
    held = [thrown.faces[die] for die in _WOLF_DICE]
    paying = {aim.part for aim in found if aim.enough_for}
    if paying and None not in held and "wolf" in held and set(held) - {"wolf"} - paying:
        return message("keep_from_wolves")
    return None


def _for_tiles(thrown: DiceState, found: list[Aim]) -> Json | None:
    """A reason that says what to keep must name all of it, or a listener would roll the rest."""
    kept = set(thrown.faces) - {None, "wolf"}
    if len(kept) == len(found) == 1:
        return _for_one_tile(thrown, *found)
    if len(kept) == len(found) == 2 and (reason := _for_two_tiles(thrown, *found)):
        return reason
    if kept and all(thrown.faces[die] for die in _WOLF_DICE):
        return message("keep_from_wolves")
    return None


def _for_two_tiles(thrown: DiceState, first: Aim, second: Aim) -> Json | None:
    short = sum(max(0, (cheapest(thrown, it.part) or 0) - it.kept) for it in (first, second))
    if short > thrown.faces.count(None):
        return None
    if "roof" in (first.part, second.part) and not has_place(thrown, "roof"):
        roof, base = (first, second) if first.part == "roof" else (second, first)
        return message("keep_for_house", count=base.kept, part=base.part, roofs=roof.kept)
    other = {"other_count": second.kept, "other_part": second.part}
    return message("keep_both", count=first.kept, part=first.part, **other)


def _for_one_tile(thrown: DiceState, aim: Aim) -> Json | None:
    if not has_place(thrown, aim.part):
        return message("keep_roofs", count=aim.kept) if chance_of_a_house(thrown) else None
    if aim.part == "roof" and not (aim.next_up and aim.kept > 2):
        return message("keep_roofs", count=aim.kept)
    kept = {"count": aim.kept, "part": aim.part}
    if aim.next_up:
        more = PRICE[aim.next_up] - aim.kept
        return message("keep_for_more", **kept, more=more, material=aim.next_up)
    return message("keep_enough", **kept, material=aim.enough_for)
