"""How the dice game's moves are typed."""

import re
from collections import Counter
from collections.abc import Sequence

from threepigs.cli.terminal.controls import Controls, Unclear, outcome_ending, what_came_up
from threepigs.engine import Json
from threepigs.engine.words import listed, phrase, quoted
from threepigs.games.dice.moves import DICE, FACES
from threepigs.games.dice.rolling import WOLF_DICE
from threepigs.games.dice.tiles import PARTS

_HELP = (
    ("Enter", "roll, or play the only move there is"),
    ("keep doors, keep 1 2", "keep those dice and roll the others again"),
    ("reroll 1 4 5, reroll all", "roll those dice again"),
    ("stop", "keep all five dice, and buy with them"),
    ("2", "play the second move on a numbered list"),
    ("buy wood door new", "start a house, or say house 2 to add to that one"),
    ("done", "go without a second tile"),
    ("blow 2 house 1", "send the wolf to player 2's first house"),
)
_LETTERS = dict(zip("dwrx", FACES, strict=True))
_ENTRY = 33
"""The width of a listed move."""


def _prompt(view: Json, actions: Sequence[Json], width: int) -> str:
    if view["phase"] == "keep":
        tiles = [f"a {it['material']} {it['part']}" for it in view["stacks"] if not it["why_not"]]
        commonest = max(PARTS, key=view["faces"].count)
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


def _expand(words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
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


def _ask_chance(view: Json, outcomes: Sequence[Json]) -> str:
    if view["phase"] != "throw":
        return what_came_up(view, outcomes)
    thrown = [die for die, face in enumerate(view["faces"]) if face is None]
    is_mixed = {die in WOLF_DICE for die in thrown} == {True, False}
    dice = phrase("{count:die|dice}", {"count": len(thrown)})
    order = ", starting with those that have a wolf side" * is_mixed
    return (
        f"Roll {dice} and type what came up{order}:\ndoor, window, roof or wolf, or d, w, r or x."
    )


def _expand_chance(words: list[str], view: Json, outcomes: Sequence[Json]) -> list[str]:
    if view["phase"] != "throw":
        return outcome_ending(words, view, outcomes)
    typed = " ".join(words).removeprefix("dice ")
    faces = [_LETTERS.get(it, it) for it in re.findall(r"door|window|roof|wolf|[^\s,]", typed)]
    thrown = view["faces"].count(None)
    if len(faces) not in (thrown, DICE) or not set(faces) <= set(FACES):
        raise Unclear(f"Give {thrown} of door, window, roof and wolf, not {quoted(typed)}.")
    landed = iter(faces)
    every = faces if len(faces) == DICE else [it or next(landed) for it in view["faces"]]
    return [" ".join(["dice", *every])]


def _describe(action: Json, view: Json, names: Sequence[str]) -> str:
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


CONTROLS = Controls(
    help=_HELP,
    prompt=_prompt,
    expand=_expand,
    ask_chance=_ask_chance,
    expand_chance=_expand_chance,
    describe=_describe,
)
