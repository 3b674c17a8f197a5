"""A position of the race game, drawn in text, with the loop cut open at Mother Pig's house."""

from collections.abc import Iterator, Sequence

from threepigs.engine.drawing.layout import Line, grid, joined, padded, styled
from threepigs.engine.drawing.text import seat_label
from threepigs.engine.drawing.track import LABELS
from threepigs.engine.track import MATERIALS
from threepigs.games.race.state import RaceState
from threepigs.games.race.track import LANE_LENGTH, MIDDLE, Place, picture, steps_to_middle

_TASKS = {"roll": "roll", "throw": "throw the die", "spin": "spin", "spinning": "stop the spinner"}
_SQUARES = {
    **LABELS,
    "wolf": ("WOLF", "bold"),
    "gate": ("GATE", "bold green"),
    "lane": ("lane", "green"),
    "middle": ("SAFE", "bold green"),
}
_TEXTURES = {"straw": '""', "sticks": "==", "bricks": "##"}
_SQUARE, _MOST_ACROSS = 6, 12
"""The width of a square, and how many go on a line."""
_LAP, _TO_THE_LANE = "> HOME", "With three houses, from the GATE > "
_LONGEST_LABEL, _HOUSES, _STEPS = 34, 3 * len(" [####]"), len(" 99 to go")


def task(state: RaceState) -> str:
    return f"take a piece of {state.spinner}" if state.phase == "take" else _TASKS[state.phase]


def lines(state: RaceState, names: Sequence[str], width: int) -> Iterator[Line]:
    loop = [Place("loop", square) for square in range(len(state.game.track))]
    lane = [*(Place("lane", square) for square in range(LANE_LENGTH)), MIDDLE]
    across = max(1, min(_MOST_ACROSS, (width - len(_LAP)) // _SQUARE))
    for first in range(0, len(loop), across):
        after = _LAP if first + across >= len(loop) else ">"
        yield from _stretch(state, loop[first : first + across], after=after)
    if width >= len(_TO_THE_LANE) + _SQUARE * len(lane):
        yield from _stretch(state, lane, before=_TO_THE_LANE)
    else:
        yield from (styled(_TO_THE_LANE, "dim"), *_stretch(state, lane))
    yield from grid(_holdings(state, names, width), gap=1)
    if state.die:
        spun = f", last spin {state.spinner}" if state.spinner else ""
        yield styled(f"Last roll {state.die}{spun}", "dim")


def _stretch(
    state: RaceState, places: Sequence[Place], before: str = "", after: str = ""
) -> tuple[Line, Line]:
    """A line of squares, with the number of each pig under the one that it is on."""
    squares, pigs = styled(before, "dim"), styled(" " * len(before))
    for place in places:
        squares += padded(styled(*_SQUARES[picture(state.game.track, place)]), _SQUARE)
        here = "".join(str(seat + 1) for seat, pig in enumerate(state.pigs) if pig.place == place)
        pigs += padded(styled(here and f"^{here}", "bold reverse"), _SQUARE)
    return squares + styled(after, "dim"), pigs


def _holdings(state: RaceState, names: Sequence[str], width: int) -> Iterator[list[Line | str]]:
    turn = None if state.is_over else state.turn
    anyone_going = any(pig.going_home for pig in state.pigs)
    room = min(_LONGEST_LABEL, width - _HOUSES - _STEPS * anyone_going)
    yield ["", *(styled(material, "dim") for material in MATERIALS), ""]
    for seat, pig in enumerate(state.pigs):
        steps = pig.going_home and steps_to_middle(state.game.track, pig.place)
        houses = map(_house, MATERIALS, pig.pieces)
        yield [seat_label(seat, turn, names, room), *houses, f"{steps} to go" if steps else ""]


def _house(material: str, pieces: int) -> Line:
    texture, colour = _TEXTURES[material], _SQUARES[material][1]
    halves = [styled(half, colour) for half in (f"[{texture}", f"{texture}]")]
    return joined(*halves[:pieces], styled("..." * (len(halves) - pieces), "dim"))
