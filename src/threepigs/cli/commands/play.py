"""`threepigs play`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from threepigs import records
from threepigs.bots.own import BotFailed
from threepigs.cli.bot_failure import save_failed_game
from threepigs.cli.errors import Mistake
from threepigs.cli.files import record_bytes, record_in
from threepigs.cli.options import GAME_HELP, RulesFile, Settings, load_game
from threepigs.cli.saving import SaveFile, unused_path
from threepigs.cli.terminal.game_loop import GameLoop
from threepigs.cli.terminal.hints import hinted_seats
from threepigs.cli.terminal.match import Match
from threepigs.cli.terminal.seats import assign_opponents, default_seats, read_seats
from threepigs.decoding import text_of
from threepigs.engine.words import listed, printable, quoted
from threepigs.games import GAMES, position


def play(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME", help=f"{GAME_HELP} Or a position to play on from, in quotes."
        ),
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="Ana,Ben,bot:normal",
            help="Who plays, in order. Without it, you play easy bots.",
        ),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(
            "--bots",
            metavar="A,B",
            help="Play against these: levels, installed bots, or your own as mybot.py:Clever.",
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Make chance and the bots repeatable.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game in this new .pigs file.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Carry on a saved game.")
    ] = None,
    hints: Annotated[
        str,
        typer.Option(
            metavar="on|off|Ana,2", help='Who may type "hint": everyone, nobody, or these seats.'
        ),
    ] = "on",
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Type in what your own dice and spinner show.")
    ] = False,
    settings: Settings = None,
    rules_file: RulesFile = None,
) -> None:
    """Play a game in the terminal."""
    if "-" in map(str, (save, resume, rules_file)):
        raise Mistake('play needs a file in place of "-", because it reads your moves from there.')
    if game and game.lower().endswith(".pigs"):
        raise Mistake(f"To carry on a saved game, put --resume before {quoted(game)}.")
    opponents = [] if against is None else against.split(",")
    seated = None if seats is None else read_seats(seats, opponents)
    if opponents and not (seated or resume):
        seated = (records.Seat(), *(records.Seat(bot=it) for it in opponents))
    known = b""
    if resume:
        if settings or rules_file:
            raise Mistake("A saved game keeps its options, so leave out --option and --rules.")
        known = record_bytes(resume)
        record = _resumed(record_in(resume, known), game, seated)
    elif game is not None and "=" in game:
        if settings or rules_file:
            raise Mistake("A position has its own options, so leave out --option and --rules.")
        start = position(game)
        if seated and len(seated) != start.game.players:
            raise Mistake(f"The position has {start.game.players} seats, not {len(seated)}.")
        record = records.Record(
            start.game, seated or default_seats(start.game.players), start=start
        )
    elif game is not None:
        loaded = load_game(game, settings, rules_file, len(seated) if seated else None)
        record = records.Record(loaded, seated or default_seats(loaded.players))
    else:
        raise Mistake(f"Name a game ({listed(GAMES, 'or')}), or carry one on with --resume FILE.")
    if seated:
        typed = {number: seat.bot for number, seat in enumerate(seated) if seat.bot is not None}
    else:
        typed = assign_opponents(record.seats, opponents)
    match = Match(record, seed, typed, real_dice)
    hinted = hinted_seats(hints, match.seats)
    if save and not (resume and save.absolute() == resume.absolute()):
        file: SaveFile | None = SaveFile(save)
    else:
        file = _file_to_resume_in(resume, known) if resume and not match.state.is_over else None
    if file:
        file.write(match.record)
    try:
        GameLoop(match, file, hinted).run()
    except BotFailed as failure:
        raise save_failed_game(failure) from None


def _resumed(
    record: records.Record, game: str | None, seats: tuple[records.Seat, ...] | None
) -> records.Record:
    if game is not None and game.lower() != record.game.name:
        raise Mistake(f"The saved game is {record.game.name}, not {quoted(game)}.")
    if record.stopped:
        raise Mistake('The saved game was finished early; to play on, delete its "stopped" line.')
    if seats and len(seats) != record.game.players:
        raise Mistake(f"The saved game has {record.game.players} seats, not {len(seats)}.")
    return replace(record, seats=seats or record.seats)


def _file_to_resume_in(path: Path, known: bytes) -> SaveFile:
    """A resumed game goes back into its own file, unless that would lose someone's comments."""
    if not records.has_comments(text_of(known)):
        return SaveFile(path, known)
    beside = unused_path(path)
    print(printable(f"To keep the comments in {path}, this game carries on in {beside}."))
    return SaveFile(beside)
