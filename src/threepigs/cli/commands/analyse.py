"""`threepigs analyse`."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

import threepigs
from threepigs.cli.errors import Mistake
from threepigs.cli.files import record_in
from threepigs.cli.output import console
from threepigs.cli.progress import showing_progress
from threepigs.cli.terminal import hints, narration
from threepigs.cli.terminal.board import board
from threepigs.cli.terminal.seats import names_of
from threepigs.games import GAMES
from threepigs.library.analysis import MOST_ROLLOUTS
from threepigs.records import Record


def analyse(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="POSITION_OR_FILE",
            help='A position such as "dice rolled=door,door,wolf,roof,door", a file with'
            " a position or a .pigs record in it, or - for standard input.",
        ),
    ],
    move: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="In a record, look before move N, not at the end."),
    ] = None,
    rollouts: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=MOST_ROLLOUTS, help="Play the best three out N times each."
        ),
    ] = 0,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Make the rollouts repeatable.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the analysis as JSON. Its keys are provisional.")
    ] = False,
) -> None:
    """Rank every move in a position, with its chance, odds and reason."""
    record = _record_of(" ".join(words))
    if move and move > len(record.moves):
        raise Mistake(f"--move is {move}, and there are {len(record.moves)} moves.")
    state = replace(record, moves=record.moves[: move - 1 if move else None]).replay()
    names, chances = names_of(record.seats), threepigs.win_chances(state)
    with showing_progress("Analysing") as progress:
        ranked = threepigs.analyse(state, rollouts=rollouts, seed=seed, progress=progress)
    if as_json:
        facts = {"position": state.notation(), "to_move": state.to_move, "chances": chances}
        print(json.dumps({**facts, "moves": [it.details for it in ranked]}))
        return
    screen = console()
    screen.print(state.notation(), soft_wrap=True, style="dim")
    screen.print(board(state, names, screen.width))
    if state.is_over:
        screen.print(narration.result(state, names))
        if record.moves:
            screen.print("To look at an earlier position, add --move N.")
        return
    each = (f"{narration.percent(it)} for {name}" for name, it in zip(names, chances, strict=True))
    screen.print(f"\nChances of winning: {', '.join(each)}.\n")
    screen.print(hints.ranking(state, ranked, names) if ranked else "Chance moves next.")


def _record_of(text: str) -> Record:
    """A single word that could not begin a position is taken for a file."""
    is_a_word = "=" not in text and text.strip().lower() not in GAMES
    if os.path.isfile(text) or is_a_word:  # noqa: PTH113 (a long line is too long for a Path)
        return record_in(Path(text))
    state = threepigs.position(text)
    return Record(state.game, start=state)
