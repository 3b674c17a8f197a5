"""A position of the race game, drawn in text, with the loop cut open at Mother Pig's house."""

from collections.abc import Iterator

from threepigs.engine.drawing.text import seat_label, table
from threepigs.games.race.pigs import MATERIALS, PIECES_IN_A_HOUSE, Pig
from threepigs.games.race.state import RaceState
from threepigs.games.race.track import LANE_LENGTH, Place

_TASKS = {"roll": "roll", "throw": "throw the die", "spin": "spin", "spinning": "stop the spinner"}
_LONGEST_SPACED_LOOP = 28


def task(state: RaceState) -> str:
    return f"take a piece of {state.spinner}" if state.phase == "take" else _TASKS[state.phase]


def lines(state: RaceState) -> Iterator[str]:
    loop, turn = state.game.track, None if state.is_over else state.turn
    gap = " " if len(loop) <= _LONGEST_SPACED_LOOP else ""
    rows = [["", gap.join(loop), gap.join("=" * LANE_LENGTH + "H")]]
    for seat, pig in enumerate(state.pigs):
        rows.append([seat_label(seat, turn), *map(gap.join, _marks(seat, pig.place, len(loop)))])
    yield from table(rows)
    yield ""
    held = [[seat_label(seat, turn), *_pieces(pig)] for seat, pig in enumerate(state.pigs)]
    yield from table([["", *MATERIALS, ""], *held])
    if state.die:
        yield ""
        yield f"  Last roll {state.die}" + f", last spin {state.spinner}" * bool(state.spinner)


def _marks(seat: int, place: Place, loop_length: int) -> tuple[list[str], list[str]]:
    """The loop, and the lane with the middle, as dots but for where this pig stands."""
    loop, lane = ["."] * loop_length, ["."] * (LANE_LENGTH + 1)
    square = LANE_LENGTH if place.area == "middle" else place.square
    (loop if place.area == "loop" else lane)[square] = str(seat + 1)
    return loop, lane


def _pieces(pig: Pig) -> list[str]:
    houses = [f"[{'#' * held:.<{PIECES_IN_A_HOUSE}}]" for held in pig.pieces]
    return [*houses, "safe" if pig.place.area == "middle" else "going home" * pig.going_home]
