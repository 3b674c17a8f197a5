"""A position of the race as a picture: the loop and the lane, beside what each pig holds."""

from collections.abc import Iterator
from math import tau

from threepigs.engine.drawing import figures
from threepigs.engine.drawing.figures import BRICK, COLOURS, GRASS, cottage
from threepigs.engine.drawing.svg import PAPER, SAND, Scene, at, box, disc, path, words
from threepigs.engine.drawing.track import PICTURES, on_the_ring
from threepigs.engine.track import MATERIALS
from threepigs.games.race.pigs import PIECES_IN_A_HOUSE
from threepigs.games.race.state import RaceState
from threepigs.games.race.track import LANE_LENGTH, MIDDLE, Place, gate, picture

_SQUARE, _CARD = 42, 200
_PICTURES = {
    **PICTURES,
    "wolf": figures.WOLF,
    "gate": path("M-10-4H10M-10 6H10")
    + path("M-9 11V-8l2-3l2 3V11ZM-2 11V-8l2-3l2 3V11Z", "#fff")
    + path("M5 11V-8l2-3l2 3V11Z", "#fff"),
    "lane": disc(0, 0, 10, "#ffc93c", stroke="none"),
    "middle": at(0, -2, cottage(BRICK, "#3584d6"), scale=1.8),
}


def draw(state: RaceState) -> Scene:
    radius = max(170, len(state.game.track) * _SQUARE / tau)
    side = 2 * radius + _SQUARE + 16
    shapes = [box(0, 0, side, side, GRASS, rx=12), at(side / 2, side / 2, *_board(state, radius))]
    shapes += (at(side + 12, 72 * seat, *_holdings(state, seat)) for seat in range(len(state.pigs)))
    if state.die:
        shapes.append(at(side + 12, 72 * len(state.pigs) + 30, *_luck(state)))
    return Scene(side + 12 + _CARD, side, shapes)


def _spot(track: str, place: Place, radius: float) -> tuple[float, float]:
    if place.area != "loop":
        x, y = _spot(track, gate(track), radius)
        inwards = 1 if place == MIDDLE else (place.square + 1) / (LANE_LENGTH + 1.2)
        return x * (1 - inwards), y * (1 - inwards)
    return on_the_ring(place.square, len(track), radius)


def _board(state: RaceState, radius: float) -> Iterator[str]:
    track = state.game.track
    places = [Place("loop", square) for square in range(len(track))]
    places += [*(Place("lane", square) for square in range(LANE_LENGTH)), MIDDLE]
    yield disc(0, 0, radius, "none", stroke=SAND, stroke_width=22)
    yield path(
        "M0 0L{:.1f} {:.1f}".format(*_spot(track, gate(track), radius)),
        stroke=SAND,
        stroke_width=22,
    )
    yield at(30, 40 - radius, path("M-12-2Q0-2 12 3M6-4L12 3L3 5", stroke="#fff", stroke_width=3))
    for place in places:
        square = "" if place == MIDDLE else disc(0, 0, 19, PAPER)
        yield at(*_spot(track, place, radius), square, _PICTURES[picture(track, place)])
    for place in places:
        if seats := [seat for seat, pig in enumerate(state.pigs) if pig.place == place]:
            x, y = _spot(track, place, radius)
            yield at(x + 6, y + 9, figures.crowd(seats))


def _holdings(state: RaceState, seat: int) -> Iterator[str]:
    yield figures.card(seat, None if state.is_over else state.turn, _CARD, 64)
    for column, material in enumerate(MATERIALS):
        held, colour = state.pigs[seat].holds(material), COLOURS[material]
        house = cottage(colour if held else "#fff", colour if held == PIECES_IN_A_HOUSE else "#fff")
        yield at(74 + 48 * column, 25, house, scale=1.2, opacity=1 if held else 0.4)
        yield words(74 + 48 * column, 52, f"{held} {material}", size=10)


def _luck(state: RaceState) -> Iterator[str]:
    yield at(60, 0, figures.die(words(0, 0, state.die, size=22)), words(0, 34, "last roll"))
    if state.spinner:
        spun = _PICTURES.get(state.spinner, words(0, 0, state.spinner, size=10))
        yield at(140, 0, disc(0, 0, 21, PAPER, stroke_width=2), spun, words(0, 34, "last spin"))
