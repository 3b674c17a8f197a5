"""`threepigs compare`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import threepigs
from threepigs.cli.errors import Mistake
from threepigs.cli.options import GameName, game_in_file
from threepigs.cli.simulation import flags
from threepigs.games import rules_of
from threepigs.library.comparison import GAMES, QUICK_GAMES, USUAL_LEVEL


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
            help=f"Who plays; the last one fills any other seats. {USUAL_LEVEL} if not given.",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            "--games",
            metavar="N",
            min=1,
            max=flags.MOST_GAMES,
            help=f"Games for each file; if not given, {GAMES:,}, or {QUICK_GAMES:,} where"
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
    from threepigs.cli.simulation.comparison_text import show_comparison
    from threepigs.cli.simulation.entrants import read_bots
    from threepigs.cli.simulation.progress import Watcher
    from threepigs.cli.simulation.sweep import games_for, settings_in, show_sweep

    name, watcher = rules_of(game.lower()).name, Watcher()
    makers = None if entrants is None else read_bots(entrants, name, engine)
    seats = len(makers) if makers else 1
    if sweep is not None and not second:
        key, labels = "setting", settings_in(sweep)
        rules = games_for(name, labels, first, max(2, seats))
    elif first and second and sweep is None:
        if str(first) == str(second) == "-":
            raise Mistake("Only one of the two files can come from standard input.")
        key, labels = "file", [str(first), str(second)]
        rules = [game_in_file(name, path, seats) for path in (first, second)]
    else:
        raise Mistake("Give two rules files, or else --sweep and at most one.")
    with watcher.watching():
        threepigs.compare(
            *rules,
            bots=makers,
            games=games,
            seed=seed,
            jobs=flags.jobs_for(jobs, cluster),
            cluster=cluster,
            engine=engine,
            fixed_seats=fixed_seats,
            progress=watcher.note,
        )
    if watcher.latest:
        result = watcher.latest.details
        result["sides"] = [{key: it, **result["sides"][n]} for n, it in enumerate(labels)]
        if as_json:
            print(json.dumps(result))
        else:
            (show_sweep if sweep else show_comparison)(result)
    watcher.leave()
