"""The dice game in the terminal."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from threepigs.cli.terminal.boards import Unclear
from threepigs.engine import Json
from threepigs.engine.words import listed, phrase, quoted

HELP = (
    ("Enter", "roll, or play the only move there is"),
    ("keep doors, keep 1 2", "keep those dice and roll the others again"),
    ("reroll 1 4 5, reroll all", "roll those dice again"),
    ("stop", "keep all five dice, and buy with them"),
    ("2", "play the second move on a numbered list"),
    ("buy wood door new", "start a house, or say house 2 to add to that one"),
    ("done", "go without a second tile"),
    ("blow 2 house 1", "send the wolf to player 2's first house"),
)

# Each material has a texture as well as a colour, so that the picture reads without colour.
_LOOKS = {"straw": ('"', "yellow"), "wood": ("=", "cyan"), "brick": ("#", "red")}
_SHAPES = {"door": "|_||_|", "window": "|_[]_|", "roof": "/____\\"}
_PLOT, _GAP, _FULL_MARKET, _ENTRY = 8, 3, 67, 33
"""Widths: of one house, between players' houses, of the stacks in full, and of a listed move."""


def draw(view: Json, names: Sequence[str], width: int) -> RenderableType:
    parts: list[RenderableType] = [_market(view, width), "", *_streets(view, names, width)]
    if view["awards"]:
        parts.append(_awards(view, names))
    if view["over"]:
        parts += ["", *_sums(view, names)]
    elif all(view["faces"]):
        parts += ["", Columns(_dice(view), padding=(0, _GAP))]
    return Group(*parts)


def prompt(view: Json, actions: Sequence[Json], width: int) -> str:
    if len(actions) == 1:
        return f"Press Enter to {actions[0]['move']}."
    if view["phase"] == "keep":
        tiles = [f"a {it['material']} {it['part']}" for it in view["stacks"] if not it["why_not"]]
        commonest = max(_SHAPES, key=view["faces"].count)
        return (
            f'Type "keep {commonest}s" or "{actions[0]["move"]}", say, to roll again'
            f" ({view['rolls_left']} left),\n"
            f'or "stop" to buy {listed(tiles, "or") or "nothing"}.'
        )
    entries = [f"{n:>3}) {it['move']}".ljust(_ENTRY) for n, it in enumerate(actions, start=1)]
    across = 2 if width >= 2 * _ENTRY else 1
    rows = [entries[n : n + across] for n in range(0, len(entries), across)]
    question = "Where does the wolf go?" if view["phase"] == "blow" else "What will you buy?"
    return "\n".join([f"{question} Type a number.", *("".join(row).rstrip() for row in rows)])


def expand(words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
    if view["phase"] == "keep":
        return [_rolling(words, view["faces"], actions)]
    menu = {str(n): action["move"] for n, action in enumerate(actions, start=1)}
    typed = " ".join(words)
    if typed.isdigit() and view["phase"] != "roll":
        if typed not in menu:
            raise Unclear(f"The list has no {quoted(typed)}; it ends at {len(menu)}.")
        return [menu[typed]]
    fitting = [move for move in menu.values() if f" {typed} " in f" {move} "]
    if len(fitting) > 1:
        raise Unclear(f"Do you mean {listed(map(quoted, fitting), 'or')}?")
    return fitting or [typed]


def describe(action: Json, view: Json, names: Sequence[str]) -> str:
    match action:
        case {"kind": "reroll", "dice": dice}:
            thrown = _counted([view["faces"][die] for die in dice])
            kept = [it for n, it in enumerate(view["faces"]) if n not in dice and it != "wolf"]
            return f"keep {_counted(kept)}, and reroll {thrown}" if kept else f"reroll {thrown}"
        case {"kind": "stop"}:
            return f"stop with {_counted(view['faces'])}"
        case {"kind": "buy", "material": material, "part": part, "house": house}:
            place = "a new house" if house is None else f"house {house + 1}"
            return f"buy a {material} {part} for {place}"
        case {"kind": "done"}:
            return "leave the second tile"
        case {"kind": "blow"}:
            return phrase("blow on {seat:name}'s house {house:nth}", action, names)
    return str(action["move"])


def _counted(faces: Sequence[str]) -> str:
    counts = Counter(faces).most_common()
    return listed(f"{count} {face}s" if count > 1 else f"a {face}" for face, count in counts)


def _rolling(words: list[str], faces: list[str], actions: Sequence[Json]) -> str:
    verb, *rest = words
    if _named_dice(words, faces):
        raise Unclear('Keep those dice, or roll them again? Start with "keep" or "reroll".')
    if verb not in ("keep", "reroll", "roll", "k", "r"):
        return " ".join(words)
    named = _named_dice(rest, faces)
    if not named:
        raise Unclear("Which dice? Give their numbers, 1 to 5, or a picture that they show.")
    free = {die for action in actions for die in action.get("dice", ())}
    thrown = free - named if verb.startswith("k") else free if rest == ["all"] else named
    return " ".join(["reroll", *(str(die + 1) for die in sorted(thrown))]) if thrown else "stop"


def _named_dice(words: list[str], faces: list[str]) -> set[int]:
    """The dice meant by numbers, pictures or `all`; none if any word fits no die."""
    named: set[int] = set()
    for word in re.findall(r"\d|[^\d\s,]+", " ".join(words)):
        dice = {n for n, face in enumerate(faces) if word in ("all", f"{n + 1}", face, f"{face}s")}
        if not dice and word != "and":
            return set()
        named |= dice
    return named


def _tile(material: str, part: str, pot: bool | None) -> Text:
    texture, colour = _LOOKS[material]
    shape = _SHAPES[part].replace("_", texture)
    return Text.assemble((shape, colour), ("*" if pot else " ", "bold green"))


def _market(view: Json, width: int) -> Table:
    """Where the line is short, each count goes under its tile."""
    full = width >= _FULL_MARKET
    market, gap = Table.grid(padding=(0, _GAP if full else 2)), " " if full else "\n"
    market.add_row("* flowerpot", *(f"{part}s" for part in _SHAPES), style="dim")
    for material in _LOOKS:
        stacks = [stack for stack in view["stacks"] if stack["material"] == material]
        market.add_row(
            f"{material:<5}{gap}for {stacks[0]['price']} dice",
            *(
                _tile(material, stack["part"], stack["top"]) + f"{gap}{stack['left']} left"
                if stack["left"]
                else Text(f"(none) {gap}0 left", "dim")
                for stack in stacks
            ),
        )
    return market


def _streets(view: Json, names: Sequence[str], width: int) -> Iterator[Table]:
    """Everyone's houses, side by side on the ground, in as few rows as will fit."""
    rows: list[list[Table]] = []
    room = 0
    for seat, village in enumerate(view["villages"]):
        style = "bold" if seat == view["turn"] and not view["over"] else ""
        sign = Text(f"{seat + 1}. {names[seat]}, score {view['scores'][seat]}", style)
        needed = max(sign.cell_len, _PLOT * len(village)) + _GAP
        if needed > room:
            rows.append([])
            room = width
        room -= needed
        garden = Table.grid()
        for line in (*_houses(village, width), sign):
            garden.add_row(line)
        rows[-1].append(garden)
    for row in rows:
        street = Table.grid(padding=(0, _GAP))
        for _ in row:
            street.add_column(vertical="bottom")
        street.add_row(*row)
        yield street


def _houses(village: list[Json], width: int) -> Iterator[Text]:
    across = max(1, width // _PLOT)
    for first in range(0, len(village), across):
        houses = [house["tiles"] for house in village[first : first + across]]
        for level in reversed(range(max(map(len, houses)))):
            yield Text(" ").join(
                _tile(**tiles[level]) if level < len(tiles) else Text(" " * (_PLOT - 1))
                for tiles in houses
            )
        yield Text("  ".join(f"{first + n + 1:-^6}" for n in range(len(houses))), "dim")


def _awards(view: Json, names: Sequence[str]) -> Text:
    held = [
        f"{it['award'].replace('_', ' ')}, {names[it['seat']]}{'' if it['settled'] else ' so far'}"
        for it in view["awards"]
        if it["seat"] is not None
    ]
    return Text(f"Awards: {'; '.join(held) or 'none'}.")


def _sums(view: Json, names: Sequence[str]) -> Iterator[Text]:
    for name, sheet, score in zip(names, view["score_sheet"], view["scores"], strict=True):
        if terms := [f"{points} for {source}" for source, points in sheet.items() if points]:
            yield Text(f"{name}: {' + '.join(terms)} = {score}")


def _dice(view: Json) -> list[Text]:
    return [
        Text.assemble(
            (f"{die + 1} ", "dim"),
            ("(spent)", "dim")
            if die in view["spent"]
            else (f"[{face}]", "bold red" if face == "wolf" else "bold"),
        )
        for die, face in enumerate(view["faces"])
    ]
