"""`threepigs compare`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from threepigs import bots
from threepigs.cli.errors import Mistake
from threepigs.cli.options import GameName, game_in_file
from threepigs.cli.simulation import flags
from threepigs.games import rules_of

_USUAL_LEVEL = "normal"
_GAMES, _QUICK_GAMES = 2000, 100_000


def compare(
    game: GameName,
    first: Annotated[Path | None, typer.Argument(metavar="A.toml", help="A rules file.")] = None,
    second: Annotated[
        Path | None, typer.Argument(metavar="B.toml", help="The rules to set beside it.")
    ] = None,
    entrants: Annotated[
        str | None,
        typer.Option(
            "--bots",
            metavar="A,B",
            help=f"Who plays; the last one fills any other seats. {_USUAL_LEVEL} if not given.",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            "--games",
            metavar="N",
            min=1,
            max=flags.MOST_GAMES,
            help=f"Games for each file; if not given, {_GAMES:,}, or {_QUICK_GAMES:,} where"
            " the kernel plays with no expert.",
        ),
    ] = None,
    seed: flags.Seed = None,
    jobs: flags.Jobs = None,
    cluster: flags.ClusterAddress = None,
    engine: flags.EngineChoice = None,
    as_json: flags.AsJson = False,
    fixed_seats: flags.FixedSeats = False,
    sweep: Annotated[
        str | None,
        typer.Option(
            "--sweep",
            metavar="NAME=A,B,C",
            help="In place of B.toml, try an option at these values.",
        ),
    ] = None,
) -> None:
    """Play two sets of rules, and say which differences are more than noise."""
    from threepigs import lab
    from threepigs.cli.simulation.comparison_text import show_comparison
    from threepigs.cli.simulation.entrants import read_bots
    from threepigs.cli.simulation.progress import Run
    from threepigs.cli.simulation.sweep import games_for, settings_in, show_sweep
    from threepigs.lab.comparison import Side, comparison
    from threepigs.lab.entrants import engine_for, match_of, settled

    name = rules_of(game.lower()).name
    makers = read_bots(_usual_bot(name) if entrants is None else entrants, name, engine)
    names = [maker.name for maker in makers]
    if sweep is not None and not second:
        key, labels = "setting", settings_in(sweep)
        tables = games_for(name, labels, first, max(2, len(names)))
    elif first and second and sweep is None:
        if str(first) == str(second) == "-":
            raise Mistake("Only one of the two files can come from standard input.")
        key, labels = "file", [str(first), str(second)]
        tables = [game_in_file(name, path, len(names)) for path in (first, second)]
    else:
        raise Mistake("Give two rules files, or else --sweep and at most one.")
    if len(names) > (most := max(table.players for table in tables)):
        raise Mistake(f"--bots lists {len(names)} bots, but these rules seat at most {most}.")
    seated = [(makers + makers[-1:] * most)[: table.players] for table in tables]
    seed, chosen = settled(seed), engine_for(name, names, engine)
    has_expert = not set(names).isdisjoint(bots.COMPILED_LEVELS)
    is_quick = chosen == flags.Engine.KERNEL and not has_expert
    # The sums for noise take the two runs to be independent, so each has its own seed.
    matches = tuple(
        match_of(tables[side], seated[side], seed + side, chosen, fixed_seats)
        for side in range(len(tables))
    )
    games = games or (_QUICK_GAMES if is_quick else _GAMES)
    run = Run(lab.Job(matches, has_expert=has_expert, games=games))
    run.play(jobs, cluster)
    if run.games:
        lists = [[maker.name for maker in side] for side in seated]
        sides = list(map(Side, tables, lists, run.tallies))
        result = {
            "game": name,
            "seed": seed,
            "engine": chosen,
            "games": run.games,
            "seconds": run.seconds,
            "sides": [
                {
                    key: label,
                    "options": side.game.options,
                    "seed": match.seed,
                    **lab.summary(side.tally, side.bots),
                }
                for label, side, match in zip(labels, sides, matches, strict=True)
            ],
            **({} if sweep else comparison(*sides)),
        }
        if as_json:
            print(json.dumps(result))
        else:
            (show_sweep if sweep else show_comparison)(result)
    run.leave()


def _usual_bot(game: str) -> str:
    return _USUAL_LEVEL if _USUAL_LEVEL in bots.levels(game) else bots.DEFAULT_LEVEL
