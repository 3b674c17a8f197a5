"""The chase game in the terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from threepigs.cli.terminal.boards import Unclear
from threepigs.engine import Json
from threepigs.engine.words import listed, phrase, quoted

HELP = (
    ("strong, smart, fast", "pick that pig"),
    ("c4, home", "walk there by the shortest way"),
    ("gather, gather c4", "pick up the piece within reach, or the one on that space"),
    ("build, build bricks", "at home, make a wall of your strongest piece, or of that one"),
    ("drop straw", "throw a piece away"),
    ("end", "finish your turn"),
    ("g, b, d, e", "short for gather, build, drop and end"),
)

# Each material has a texture as well as a colour, so that the picture reads without colour.
_LOOKS = {"straw": ('""', "yellow"), "sticks": ("==", "cyan"), "bricks": ("##", "red")}
_WIDEST_SPACE, _NARROWEST_SPACE, _SPACES_ACROSS = 8, 5, 7
_ROOMY = 80
"""The width that has room for the key beside the wood, and for each pig on one line."""
_LONGEST_NAME = 20
_VERBS = {"g": "gather", "b": "build", "d": "drop", "e": "end"}
_IN_WORDS = {
    "pick": "be the {pig} pig",
    "step": "step from {here} to {space}",
    "gather": "gather the {material} on {space}",
    "build": "build a wall of {material}",
    "drop": "drop the {material}",
    "end": "end the turn on {here}",
}


def draw(view: Json, names: Sequence[str], width: int) -> RenderableType:
    if view["phase"] == "pick":
        return _gifts(view, names)
    size = max(_NARROWEST_SPACE, min(_WIDEST_SPACE, width // _SPACES_ACROSS))
    wood = Text("\n", no_wrap=True).join(_rows(view, size))
    if width < _ROOMY:
        key = Columns([line for line in _key(view) if line], padding=(0, 2), column_first=True)
        return Group(key, wood, *_pig_cards(view, names), *_huff(view, names))
    beside = Table.grid(padding=(0, 2))
    beside.add_row(wood, Text("\n").join(_key(view)))
    return Group(beside, _pigs(view, names), *_huff(view, names))


def prompt(view: Json, actions: Sequence[Json], width: int) -> str:
    if len(actions) == 1:
        return f"Press Enter to {actions[0]['move']}."
    if view["phase"] == "pick":
        return f"Which pig will you be? Type {listed((it['pig'] for it in actions), 'or')}."
    ideas = [quoted(it["move"]) for it in actions if it["kind"] in ("gather", "build")]
    if any(space["route"] for space in view["spaces"]):
        ideas.insert(0, "a space marked +")
    points = phrase("{points:point|points}", view)
    return f"{points} left. Type {listed([*ideas, quoted('end')], 'or')}."


def expand(words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
    if view["phase"] == "pick":
        return [" ".join(["pick", *words] if len(words) == 1 else words)]
    pig = view["pigs"][view["turn"]]
    spaces = {space["space"]: space for space in view["spaces"]}
    spaces["home"] = spaces[pig["home"]]
    load = sorted(set(pig["load"]), key=view["strengths"].get, reverse=True)
    match words := [_VERBS.get(words[0], words[0]), *words[1:]]:
        case ["go" | "walk" | "step", space] | [space] if space in spaces:
            return _walk(spaces[space])
        case ["gather"]:
            in_reach = [it["space"] for it in actions if it["kind"] == "gather"]
            return [_only("gather", in_reach or [pig["space"]])]
        case ["build" | "drop" as verb]:
            if not load:
                raise Unclear(f"You are carrying nothing to {verb}.")
            return [_only(verb, load[:1] if verb == "build" else load)]
    return [" ".join(words)]


def describe(action: Json, view: Json, names: Sequence[str]) -> str:
    lying = {piece["space"]: piece["material"] for piece in view["pieces"]}
    here = view["pigs"][view["turn"]]["space"]
    facts = {"here": here, "material": lying.get(action.get("space")), **action}
    return phrase(_IN_WORDS[action["kind"]], facts)


def _walk(space: Json) -> list[str]:
    if space["route"]:
        return [step["move"] for step in space["route"]]
    if space["why_not"]["code"] == "too_few_points":
        too_far = "{space} is {need:step|steps} away, and you have {have:point|points} left."
        raise Unclear(phrase(too_far, {**space, **space["why_not"]["params"]}))
    return [f"step {space['space']}"]


def _only(verb: str, targets: Sequence[str]) -> str:
    moves = [f"{verb} {target}" for target in targets]
    if len(moves) > 1:
        raise Unclear(f"Do you mean {listed(map(quoted, moves), 'or')}?")
    return moves[0]


def _gifts(view: Json, names: Sequence[str]) -> Table:
    gifts = Table.grid(padding=(0, 2))
    for kind in view["kinds"]:
        gift = phrase("gathers for {gather:point|points}, builds for {build}", kind["costs"])
        reach = ", and reaches next door" if kind["reach"] else ""
        taken = "" if kind["seat"] is None else f" (taken by {names[kind['seat']]})"
        gifts.add_row(kind["kind"], Text(gift + reach + taken))
    return gifts


def _rows(view: Json, size: int) -> Iterator[Text]:
    """Two lines for each row of the wood: the names of its spaces, and what is on them."""
    for r, row in groupby(view["spaces"], key=lambda space: space["r"]):
        indent = " " * (abs(r) * size // 2)
        labels, contents = Text(indent), Text(indent)
        for space in row:
            for line, text in (
                (labels, _label(space)),
                (contents, _contents(view, space["space"])),
            ):
                text.align("center", size)
                line.append(text)
        yield from (labels, contents)


def _label(space: Json) -> Text:
    label = (
        Text(f"+{space['space']}", "green") if space["route"] else Text(f" {space['space']}", "dim")
    )
    return Text.assemble(label, ("!" if space["danger"] else " ", "bold red"))


def _contents(view: Json, space: str) -> Text:
    here = "".join(str(seat + 1) for seat, pig in enumerate(view["pigs"]) if pig["space"] == space)
    pigs = Text(here, "bold reverse")
    if space in view["homes"]:
        return Text.assemble("/", pigs or "_", "\\")
    things = [_pieces([it["material"]]) for it in view["pieces"] if it["space"] == space]
    if space == view["wolf"]:
        things.append(Text("W" if things or here else "WOLF", "bold reverse red"))
    return Text.assemble(*things, pigs) or Text("den" if space == view["den"] else ".", "dim")


def _pieces(materials: Sequence[str], room: int = 0) -> Text:
    gaps = [Text("..", "dim")] * (room - len(materials))
    return Text(" ").join([*(Text(*_LOOKS[material]) for material in materials), *gaps])


def _key(view: Json) -> Iterator[Text]:
    yield Text(f"Round {view['round']}")
    yield Text()
    for material, strength in view["strengths"].items():
        yield Text.assemble(_pieces([material]), f" {material}, strength {strength}")
    yield from map(Text, ("/\\ a home", "1  a pig, by its seat", "W  the wolf"))
    if view["phase"] == "act":
        yield from map(Text, ("+  you can walk here", "!  he could catch you", ""))
        yield from (Text(f"{verb} costs {cost}", "dim") for verb, cost in view["costs"].items())


def _pigs(view: Json, names: Sequence[str]) -> Table:
    pigs = Table.grid(padding=(0, 2))
    pigs.add_row("", "pig", "home", "carries", "walls", "stands", style="dim")
    for row in _pig_facts(view, names):
        pigs.add_row(*row)
    return pigs


def _pig_cards(view: Json, names: Sequence[str]) -> Iterator[Text]:
    for name, kind, home, load, walls, stands in _pig_facts(view, names):
        yield Text.assemble(name, ": ", kind, ", home ", home)
        yield Text.assemble("   carries ", load)
        yield Text.assemble("   walls ", walls, f" stands {stands}" if stands else "")


def _pig_facts(view: Json, names: Sequence[str]) -> Iterator[tuple[Text | str, ...]]:
    for seat, pig in enumerate(view["pigs"]):
        style = "bold" if seat == view["turn"] and not view["over"] else ""
        name = Text(f"{seat + 1}. {names[seat]}", style)
        name.truncate(_LONGEST_NAME, overflow="ellipsis")
        yield (
            name,
            pig["kind"],
            pig["home"],
            _pieces(pig["load"], view["options"]["load"]),
            Text.assemble(_pieces(pig["walls"], view["options"]["walls"]), f" ({pig['strength']})"),
            f"{pig['chance']:.0%}" if pig["finished"] else "",
        )


def _huff(view: Json, names: Sequence[str]) -> Iterator[Text]:
    if view["huff_order"] and not view["over"]:
        order = ", then ".join(names[seat] for seat in view["huff_order"])
        line = Text(f"The wolf will visit {order}.")
        if turns := view["turns_to_nightfall"]:
            night = " Night falls after {seat:name}'s next {turns:turn|turns}."
            line.append(phrase(night, {"seat": view["huff_order"][0], "turns": turns}, names))
        yield line
