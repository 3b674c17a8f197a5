"""A position of the chase game, drawn in text."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from threepigs.engine.drawing.text import counted, seat_label
from threepigs.games.chase.state import ChaseState
from threepigs.games.chase.wood import DEN, GRID, HOMES, MATERIAL_AT, SPACES

_TASKS = {"pick": "pick a pig", "wolf": "roll for the wolf"}
_SPACE_WIDTH = 10


def task(state: ChaseState) -> str:
    match state.phase:
        case "act":
            return f"act, with {counted(state.points, 'point')} left"
        case "scatter" | "replace":
            return f"scatter {state.owed[0]}"
        case "huff":
            return f"huff at seat {state.finished[0] + 1}'s house"
    return _TASKS[state.phase]


def clock(state: ChaseState) -> str:
    """The round, and how long the wolf will wait."""
    game, left = state.game, state.turns_to_nightfall
    now = f"Round {state.turns_played // game.players + 1} of {game.rounds}"
    if left is None or state.is_over:
        return now
    return f"{now}, nightfall " + (f"in {counted(left, 'turn')}" if left else "now")


def lines(state: ChaseState) -> Iterator[str]:
    yield from _wood(state)
    for seat, score in enumerate(state.scores()):
        pig = state.pigs[seat]
        label = seat_label(seat, None if state.is_over else state.turn)
        load = f", carrying {' '.join(pig.load)}" if pig.load else ""
        walls = " ".join([*pig.walls, *"-" * (state.game.walls - len(pig.walls))])
        yield f"{label}: {pig.kind or 'a'} pig on {pig.space}{load}"
        yield f"{'':{len(label)}}  walls {walls}, strength {score}"
    yield ""
    yield f"  {clock(state)}"
    if state.finished:
        yield "  Finished: " + ", then ".join(f"seat {seat + 1}" for seat in state.finished)
    if state.owed:
        yield "  To scatter: " + ", ".join(f"{n} {it}" for it, n in Counter(state.owed).items())


def _wood(state: ChaseState) -> Iterator[str]:
    """Each space's name, with who stands there in brackets, above what lies there."""
    widest = max(Counter(space[0] for space in SPACES).values())
    for _, spaces in groupby(SPACES, key=lambda space: GRID[space][1]):
        cells = [(space + _standing(state, space), _lying(state, space)) for space in spaces]
        for line in zip(*cells, strict=True):
            yield "".join(f"{it:^{_SPACE_WIDTH}}" for it in line).center(widest * _SPACE_WIDTH)
    yield ""


def _standing(state: ChaseState, space: str) -> str:
    pigs = "".join(str(seat + 1) for seat, pig in enumerate(state.pigs) if pig.space == space)
    here = "W" * (state.wolf == space) + pigs
    return f"[{here}]" if here else ""


def _lying(state: ChaseState, space: str) -> str:
    if space in state.pieces:
        return MATERIAL_AT[space]
    if space in HOMES[: state.game.players]:
        return f"home {HOMES.index(space) + 1}"
    return "den" if space == DEN else "closed" if space in HOMES else "."
