"""The public names, flags and routes of whichever threepigs is imported, as plain data.

To pin a release, run `python -m tests.released.surface > tests/released/fixtures/NAME.json`.
"""

import inspect
import json
import tempfile
from importlib import import_module
from pathlib import Path

import typer

import threepigs
from support.server import running
from threepigs.cli import app

MODULES = (
    "threepigs",
    "threepigs.adapters",
    "threepigs.adapters.openspiel",
    "threepigs.adapters.pettingzoo",
)
MEMBERS = {
    threepigs.Game: "start",
    threepigs.State: "to_move is_over actions chances draw play scores winners view _repr_svg_",
    threepigs.Bot: "choose",
}


def shape(thing):
    if inspect.isclass(thing):
        return {"is a ValueError": issubclass(thing, ValueError)}
    if callable(thing):
        parameters = inspect.signature(thing).parameters.values()
        return {
            it.name: [place, it.kind.name, repr(it.default)] for place, it in enumerate(parameters)
        }
    return "property" if isinstance(thing, property) else repr(thing)


def library():
    modules = map(import_module, MODULES)
    names = {f"{it.__name__}.{name}": getattr(it, name) for it in modules for name in it.__all__}
    for kind, members in MEMBERS.items():
        names |= {f"{kind.__name__}.{name}": getattr(kind, name) for name in members.split()}
    return {name: shape(thing) for name, thing in names.items()}


def options():
    return {game: threepigs.load(game).options for game in ("dice", "race", "chase")}


def flags(command):
    found, places = {}, iter(range(len(command.params)))
    for it in command.params:
        is_argument = it.param_type_name == "argument"
        for name in [f"argument {next(places)}"] if is_argument else it.opts + it.secondary_opts:
            takes = "nothing" if getattr(it, "is_flag", False) else it.nargs
            found[name] = [takes, it.multiple, it.required, repr(it.default)]
    return found


def commands():
    group = typer.main.get_command(app)
    return {"": flags(group), **{name: flags(it) for name, it in group.commands.items()}}


def without_prose(data):
    if isinstance(data, dict):
        prose = [name for name in ("description", "title") if isinstance(data.get(name), str)]
        return {name: without_prose(it) for name, it in data.items() if name not in prose}
    return list(map(without_prose, data)) if isinstance(data, list) else data


def routes():
    with tempfile.TemporaryDirectory() as folder, running(Path(folder)) as server:
        return without_prose(server.app.openapi())


PARTS = {"library": library, "options": options, "commands": commands, "routes": routes}

if __name__ == "__main__":
    print(json.dumps({name: part() for name, part in PARTS.items()}, indent=1))
