"""A position of the chase as a picture: the wood, beside each pig's load and walls."""

from collections.abc import Iterator

from threepigs.engine.drawing import figures
from threepigs.engine.drawing.figures import BRIGHT, COLOURS, GRASS, PALE, PIECES
from threepigs.engine.drawing.svg import PAPER, Scene, at, box, path, words
from threepigs.engine.drawing.text import counted
from threepigs.games.chase.state import ChaseState
from threepigs.games.chase.wood import DEN, GRID, HOMES, MATERIAL_AT

_ACROSS, _DOWN = 59, 51
_WOOD_WIDTH, _WOOD_HEIGHT = 7 * _ACROSS + 20, 7 * _DOWN + 36
_CARD_WIDTH, _CARD_HEIGHT = 220, 110
_HEXAGON = "M0-33L28.5-16.5V16.5L0 33L-28.5 16.5V-16.5Z"


def draw(state: ChaseState) -> Scene:
    shapes, left = [box(0, 0, _WOOD_WIDTH, _WOOD_HEIGHT, "#6fae5b", rx=12)], _WOOD_WIDTH + 12
    for space, (q, r) in GRID.items():
        x, y = _WOOD_WIDTH / 2 + _ACROSS * (q + r / 2), _WOOD_HEIGHT / 2 + _DOWN * r
        shapes.append(at(x, y, *_space(state, space)))
    for seat in range(state.game.players):
        shapes.append(at(left, (_CARD_HEIGHT + 8) * seat, *_card(state, seat)))
    shapes.append(words(left, _WOOD_HEIGHT - 14, _clock(state), anchor="start"))
    return Scene(left + _CARD_WIDTH, _WOOD_HEIGHT, shapes)


def _clock(state: ChaseState) -> str:
    """The round, and how long the wolf will wait."""
    game, left = state.game, state.turns_to_nightfall
    now = f"Round {state.turns_played // game.players + 1} of {game.rounds}"
    if left is None or state.is_over:
        return now
    return f"{now}, nightfall " + (f"in {counted(left, 'turn')}" if left else "now")


def _space(state: ChaseState, space: str) -> Iterator[str]:
    homes = HOMES[: state.game.players]
    seats = [seat for seat, pig in enumerate(state.pigs) if pig.space == space]
    standing = figures.WOLF if state.wolf == space else ""
    ground, lying = GRASS, PIECES[MATERIAL_AT[space]] if space in state.pieces else ""
    if space in homes:
        owner = homes.index(space)
        ground, lying = PALE[owner], figures.cottage(PAPER, BRIGHT[owner])
    elif space == DEN or space in HOMES:
        ground = "#c8d0dc" if space == DEN else "#86bd6e"
    yield path(_HEXAGON, ground, stroke="#3f7a3a")
    yield words(0, -21, space, size=10)
    if standing and seats:
        yield at(-12, -2, standing, scale=0.8)
        standing = ""
    if seats or standing:
        yield at(-16, 8, lying, scale=0.65) + at(
            5 if lying else 0, 3, standing, figures.crowd(seats)
        )
    else:
        yield at(0, 3, lying)


def _card(state: ChaseState, seat: int) -> Iterator[str]:
    pig, turn = state.pigs[seat], None if state.is_over else state.turn
    yield figures.card(seat, turn, _CARD_WIDTH, _CARD_HEIGHT)
    name = f"{pig.kind or 'a'} pig, strength {state.scores()[seat]}"
    yield words(48, 24, name, size=14, anchor="start")
    yield words(12, 58, "carries" if pig.load else "carries nothing", anchor="start")
    yield words(12, 89, "walls", anchor="start")
    for slot, material in enumerate(pig.load):
        yield at(76 + 30 * slot, 58, PIECES[material], scale=0.9)
    width = min(28, (_CARD_WIDTH - 76) / state.game.walls)
    for wall in range(state.game.walls):
        colour = COLOURS[pig.walls[wall]] if wall < len(pig.walls) else "#fff"
        yield box(64 + width * wall, 78, width, 22, colour)
