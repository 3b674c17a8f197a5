"""How the chase game's moves are typed."""

from collections.abc import Sequence

from threepigs.cli.terminal.controls import Controls, Unclear
from threepigs.engine import Json
from threepigs.engine.words import listed, phrase, quoted

_HELP = (
    ("strong, smart, fast", "pick that pig"),
    ("c4, home", "walk there by the shortest way"),
    ("gather, gather c4", "pick up the piece within reach, or the one on that space"),
    ("build, build bricks", "at home, make a wall of your strongest piece, or of that one"),
    ("drop straw", "throw a piece away"),
    ("end", "finish your turn"),
    ("g, b, d, e", "short for gather, build, drop and end"),
)
_VERBS = {"g": "gather", "b": "build", "d": "drop", "e": "end"}
_IN_WORDS = {
    "pick": "be the {pig} pig",
    "step": "step to {space}",
    "gather": "gather the {material} on {space}",
    "build": "build a wall of {material}",
    "drop": "drop the {material}",
    "end": "end the turn on {here}",
}


def _prompt(view: Json, actions: Sequence[Json], width: int) -> str:
    if view["phase"] == "pick":
        return f"Which pig will you be? Type {listed((it['pig'] for it in actions), 'or')}."
    ideas = [quoted(it["move"]) for it in actions if it["kind"] in ("gather", "build")]
    if any(space["route"] for space in view["spaces"]):
        ideas.insert(0, "a space marked +")
    points = phrase("{points:point|points}", view)
    return f"{points} left. Type {listed([*ideas, quoted('end')], 'or')}."


def _expand(words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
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


def _describe(action: Json, view: Json, names: Sequence[str]) -> str:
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


CONTROLS = Controls(help=_HELP, prompt=_prompt, expand=_expand, describe=_describe)
