"""The exact odds of a throw or a spin, summed over the rules' own outcomes."""

from collections.abc import Callable, Sequence
from functools import cache

from threepigs.coach.dice.aims import Aim, aims, cheapest, has_place
from threepigs.coach.messages import odds_of, tiles_named
from threepigs.coach.parts import Line
from threepigs.engine import Json, Move
from threepigs.games.dice import DiceState
from threepigs.games.dice.moves import Blow, Dice, Reroll, Roll, Spinner
from threepigs.games.dice.rolling import ROLLS_IN_A_TURN, WOLVES_TO_BLOW, Faces, throws
from threepigs.games.dice.tiles import PARTS, PRICE, Tile


def odds(state: DiceState, move: Move) -> list[Json]:
    if isinstance(move, Blow):
        return _spinning(state, move)
    return _throwing(state.play(move)) if isinstance(move, Roll | Reroll) else []


def odds_of_line(state: DiceState, line: Line, reason: Json) -> list[Json]:
    """The odds of what a reroll's reason hopes for come first."""
    lines, code, said = odds(state, line[0]), reason["code"], reason["params"]
    if not isinstance(line[0], Reroll):
        return lines
    thrown = state.play(line[0])
    if code.endswith("wolves"):
        return sorted(lines, key=lambda it: not it["code"].endswith("wolves"))
    tiles = [
        Tile(said[f"{it}material"], said[f"{it}part"])
        for it in ("", "other_")
        if f"{it}material" in said
    ]
    if not tiles:
        return lines
    hoped = "next_two" if tiles[1:] else "next_tile"
    first = odds_of(hoped, chance_of_tiles(thrown, tiles), **tiles_named(*tiles))
    *others, wolves = (it for it in lines if it != first)
    return [first, *others[:1], wolves]


def _throwing(thrown: DiceState) -> list[Json]:
    found = aims(thrown)
    placed = [aim for aim in found if has_place(thrown, aim.part)]
    two_throws_left = ROLLS_IN_A_TURN - thrown.rolls == 2
    lines = [_tile(thrown, aim, 1) for aim in placed[:2]]
    if len(placed) < len(found):
        lines.append(odds_of("next_house", _next(thrown, _buys_house)))
    if len(lines) == len(placed) == 1 and placed[0].next_up and two_throws_left:
        lines.append(_tile(thrown, placed[0], 2))
    if not placed:
        lines.append(odds_of("next_anything", chance_of_buying(thrown)))
    lines.append(odds_of("next_wolves", chance_of_wolves(thrown)))
    if "wolf" in thrown.faces and not placed and two_throws_left:
        lines.append(odds_of("turn_wolves", collecting(thrown.faces, "wolf", WOLVES_TO_BLOW, 2)))
    return lines


def chance_of_wolves(thrown: DiceState) -> float:
    return collecting(thrown.faces, "wolf", WOLVES_TO_BLOW, 1)


def chance_of_buying(thrown: DiceState) -> float:
    return _next(thrown, _buys_anything)


def chance_of_tiles(thrown: DiceState, tiles: Sequence[Tile]) -> float:
    """That this throw pays for them all."""
    return _next(thrown, lambda _, faces: pays_for(faces, tiles))


def pays_for(faces: Faces, tiles: Sequence[Tile]) -> bool:
    bills = ((part, sum(PRICE[it.material] for it in tiles if it.part == part)) for part in PARTS)
    return all(faces.count(part) >= bill for part, bill in bills)


def _tile(thrown: DiceState, aim: Aim, throws_left: int) -> Json:
    material = aim.next_up or aim.enough_for
    assert material is not None
    probability = collecting(thrown.faces, aim.part, PRICE[material], throws_left)
    code = "next_tile" if throws_left == 1 else "turn_tile"
    return odds_of(code, probability, material=material, part=aim.part)


@cache
def collecting(faces: Faces, face: str, need: int, throws_left: int) -> float:
    """The chance of getting that many of a face, rolling all other dice again until then."""
    total = 0.0
    for landed, probability in _landings(faces):
        spoiled = face != "wolf" and landed.count("wolf") >= WOLVES_TO_BLOW
        if spoiled or landed.count(face) >= need:
            total += probability * (not spoiled)
        elif throws_left > 1:
            kept = tuple(it if it in (face, "wolf") else None for it in landed)
            total += probability * collecting(kept, face, need, throws_left - 1)
    return total


def _landings(faces: Faces) -> list[tuple[Faces, float]]:
    return [(move.faces, chance) for move, chance in throws(faces) if isinstance(move, Dice)]


def _next(thrown: DiceState, wanted: Callable[[DiceState, Faces], bool]) -> float:
    return sum(
        probability
        for landed, probability in _landings(thrown.faces)
        if landed.count("wolf") < WOLVES_TO_BLOW and wanted(thrown, landed)
    )


def _pays(state: DiceState, faces: Faces, part: str) -> bool:
    price = cheapest(state, part)
    return price is not None and faces.count(part) >= price


def _buys_anything(state: DiceState, faces: Faces) -> bool:
    return any(_pays(state, faces, part) and has_place(state, part) for part in PARTS)


def _buys_house(state: DiceState, faces: Faces) -> bool:
    door, window, roof = (_pays(state, faces, part) for part in PARTS)
    return roof and (door or window)


def _spinning(state: DiceState, move: Blow) -> list[Json]:
    house = state.houses[move.seat][move.house]
    lines, stands = [], 0.0
    for spin, probability in state.play(move).chances():
        assert isinstance(spin, Spinner)
        if count := len(house) - len(house.blown(spin.material) or ()):
            lines.append(odds_of("spin_falls", probability, material=spin.material, count=count))
        else:
            stands += probability
    return [*lines, odds_of("spin_stands", stands)] if stands else lines
