"""`threepigs simulate`."""

import json
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

import threepigs
from threepigs import bots
from threepigs._interrupts import interrupts_held
from threepigs.cli.errors import Mistake
from threepigs.cli.options import GameName, RulesFile, Settings, load_game
from threepigs.cli.simulation import flags
from threepigs.cli.simulation.atomic_output import Draft
from threepigs.engine.words import printable


def simulate(
    game: GameName,
    entrants: Annotated[
        str,
        typer.Option(
            "--bots",
            metavar="A,B",
            help=f"One bot for each player: {', '.join(bots.in_short(bots.LEVELS))},"
            " an installed bot, or your own as FILE.py:NAME.",
        ),
    ],
    games: Annotated[
        int,
        typer.Option("--games", metavar="N", min=1, max=flags.MOST_GAMES, help="How many games."),
    ],
    seed: flags.Seed = None,
    jobs: flags.Jobs = None,
    cluster: flags.ClusterAddress = None,
    engine: flags.EngineChoice = None,
    as_json: flags.AsJson = False,
    csv: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Write a row for each game.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option("--report", metavar="FILE.html", help="Write a page of plots.")
    ] = None,
    settings: Settings = None,
    rules_file: RulesFile = None,
    fixed_seats: flags.FixedSeats = False,
    pigs: Annotated[
        str | None,
        typer.Option("--pigs", metavar="A,B", help="Each seat's pig, in a game that has them."),
    ] = None,
) -> None:
    """Play bots against each other many times, and show who wins."""
    from threepigs.cli.simulation.entrants import read_bots
    from threepigs.cli.simulation.progress import Watcher
    from threepigs.cli.simulation.result_text import show_result

    makers, watcher = read_bots(entrants, game, engine), Watcher()
    rules = load_game(game, settings, rules_file, seats=len(makers))
    read = [("--rules", rules_file), *(("--bots", maker.file) for maker in makers)]
    _check_apart([*read, ("--csv", csv), ("--report", report)])
    if report:
        flags.need_extra("--report", "matplotlib", "report")
    with ExitStack() as stack:
        sheet, page = (stack.enter_context(Draft(path)) if path else None for path in (csv, report))
        with watcher.watching():
            threepigs.simulate(
                rules,
                makers,
                games,
                seed=seed,
                jobs=flags.jobs_for(jobs, cluster),
                cluster=cluster,
                engine=engine,
                fixed_seats=fixed_seats,
                pigs=() if pigs is None else pigs.split(","),
                csv=sheet,
                progress=watcher.note,
            )
        if isinstance(result := watcher.latest, threepigs.Simulation):
            try:
                # A second Ctrl-C must not cost the games that the first one saved.
                with interrupts_held():
                    _keep(sheet, failed=bool(watcher.failure))
                    if page:
                        page.write(result.report().encode())
                    _keep(page, failed=bool(watcher.failure))
            finally:
                if as_json:
                    print(json.dumps(result.details))
                else:
                    show_result(result.details)
    watcher.leave()


def _check_apart(paths: list[tuple[str, Path | None]]) -> None:
    claimed: dict[str, str] = {}
    for flag, path in paths:
        if path and (first := claimed.setdefault(os.path.realpath(path), flag)) != flag:
            raise Mistake(f"{first} and {flag} both name {path}; give each its own file.")


def _keep(draft: Draft | None, *, failed: bool) -> None:
    if draft and not draft.is_spoiled and (kept := draft.keep(replacing=not failed)) != draft.path:
        news = f"{draft.path} was left as it was; the games so far are in {kept}."
        print(printable(news), file=sys.stderr)
