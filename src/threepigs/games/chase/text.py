"""A position of the chase game, drawn in text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from threepigs.engine import Json
from threepigs.engine.drawing.layout import (
    Line,
    centred,
    grid,
    joined,
    side_by_side,
    styled,
    wrapped,
)
from threepigs.engine.drawing.text import counted, seat_label
from threepigs.engine.words import listed, phrase
from threepigs.games.chase.state import ChaseState
from threepigs.games.chase.wood import DEN, HOMES, MATERIAL_AT

_TASKS = {"pick": "pick a pig", "wolf": "roll for the wolf"}
# Each material has a texture as well as a colour, so that the drawing reads without colour.
_LOOKS = {"straw": ('""', "yellow"), "sticks": ("==", "cyan"), "bricks": ("##", "red")}
_HEADINGS = ("", "pig", "home", "carries", "walls", "stands")
_WIDEST_SPACE, _NARROWEST_SPACE, _SPACES_ACROSS = 8, 5, 7
_ROOMY = 80
"""The width that has room for the key beside the wood, and for each pig on one line."""
_LONGEST_LABEL = 21


def task(state: ChaseState) -> str:
    match state.phase:
        case "act":
            return f"act, with {counted(state.points, 'point')} left"
        case "scatter" | "replace":
            return f"scatter {state.owed[0]}"
        case "huff":
            return f"huff at seat {state.finished[0] + 1}'s house"
    return _TASKS[state.phase]


def lines(state: ChaseState, names: Sequence[str], width: int) -> Iterator[Line]:
    view = state.view()
    if state.phase == "pick":
        for gift in _gifts(view["kinds"], names):
            yield from wrapped(gift, width)
        return
    size = max(_NARROWEST_SPACE, min(_WIDEST_SPACE, width // _SPACES_ACROSS))
    wood, (materials, marks, costs) = _wood(state, view["spaces"], size), _key(state, view)
    pigs = [_pig(state, seat, names) for seat in range(state.game.players)]
    if width >= _ROOMY:
        yield from grid(zip_longest(wood, [*materials, *marks, [], *costs], fillvalue=""))
        yield from grid([[styled(heading, "dim") for heading in _HEADINGS], *pigs])
    else:
        yield from side_by_side(filter(None, (materials, marks, costs)), width)
        yield from wood
        for label, kind, home, load, walls, stands in pigs:
            yield joined(label, ": ", kind, ", home ", home)
            yield joined("    carries ", load)
            yield joined("    walls ", walls, *([" stands ", stands] if stands else []))
    yield from wrapped(" ".join(_news(state, names)), width)


def _gifts(kinds: Sequence[Json], names: Sequence[str]) -> Iterator[str]:
    for kind in kinds:
        gift = phrase("gathers for {gather:point|points}, builds for {build}", kind["costs"])
        reach = ", and reaches next door" if kind["reach"] else ""
        taken = "" if kind["seat"] is None else phrase(" (taken by {seat:name})", kind, names)
        yield f"{kind['kind']:<8}{gift}{reach}{taken}"


def _wood(state: ChaseState, spaces: Sequence[Json], size: int) -> Iterator[Line]:
    """Two lines for each row of the wood: the names of its spaces, and what is on them."""
    for r, row in groupby(spaces, key=lambda space: space["r"]):
        cells = [(_label(space), _contents(state, space["space"])) for space in row]
        for line in zip(*cells, strict=True):
            yield joined(" " * (abs(r) * size // 2), *(centred(cell, size) for cell in line))


def _label(space: Json) -> Line:
    mark, style = ("+", "green") if space["route"] else (" ", "dim")
    danger = styled("!" if space["danger"] else " ", "bold red")
    return styled(mark + space["space"], style) + danger


def _contents(state: ChaseState, space: str) -> Line:
    here = "".join(str(seat + 1) for seat, pig in enumerate(state.pigs) if pig.space == space)
    pigs = styled(here, "bold reverse")
    if space in HOMES:
        return joined("/", pigs or "_", "\\")
    things = styled(*_LOOKS[MATERIAL_AT[space]]) if space in state.pieces else []
    if space == state.wolf:
        things += styled("W" if things or here else "WOLF", "bold reverse red")
    return things + pigs or styled("den" if space == DEN else ".", "dim")


def _key(state: ChaseState, view: Json) -> tuple[list[Line], list[Line], list[Line]]:
    materials = [styled(f"Round {view['round']} of {state.game.rounds}")]
    for material, strength in view["strengths"].items():
        materials.append(joined(styled(*_LOOKS[material]), f" {material}, strength {strength}"))
    marks, costs = ["/\\ a home", "1  a pig, by its seat", "W  the wolf"], []
    if state.phase == "act":
        marks += ["+  you can walk here", "!  he could catch you"]
        costs = [styled(f"{verb} costs {cost}", "dim") for verb, cost in view["costs"].items()]
    return materials, list(map(styled, marks)), costs


def _pig(state: ChaseState, seat: int, names: Sequence[str]) -> tuple[Line | str, ...]:
    """A cell for each of the headings."""
    pig, strength = state.pigs[seat], state.scores()[seat]
    return (
        seat_label(seat, None if state.is_over else state.turn, names, _LONGEST_LABEL),
        str(pig.kind),
        HOMES[seat],
        _pieces(pig.load, state.game.load),
        joined(_pieces(pig.walls, state.game.walls), f" ({strength})"),
        f"{state.game.chance_of_standing(strength):.0%}" if seat in state.finished else "",
    )


def _pieces(materials: Sequence[str], room: int) -> Line:
    gaps = [styled("..", "dim")] * (room - len(materials))
    return joined(*(styled(*_LOOKS[material]) for material in materials), *gaps, gap=" ")


def _news(state: ChaseState, names: Sequence[str]) -> Iterator[str]:
    if state.owed:
        yield f"To scatter: {listed(f'{n} {it}' for it, n in Counter(state.owed).items())}."
    if state.finished and not state.is_over:
        order = [phrase("{seat:name}", {"seat": seat}, names) for seat in state.finished]
        yield f"The wolf will visit {', then '.join(order)}."
        if turns := state.turns_to_nightfall:
            yield f"Night falls after {order[0]}'s next {counted(turns, 'turn')}."
        elif turns == 0:
            yield "Night is falling."
