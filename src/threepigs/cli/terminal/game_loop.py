"""The terminal game: shows a match, asks people for their moves, and saves it."""

import os
import shlex
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rich.table import Table

from threepigs import analyse, records
from threepigs.bots.compiled import Unavailable
from threepigs.cli.commands.rules import rules
from threepigs.cli.errors import Mistake
from threepigs.cli.output import console
from threepigs.cli.saving import SaveFile, unused_path
from threepigs.cli.signals import run_until_interrupted
from threepigs.cli.terminal import hints, narration
from threepigs.cli.terminal.board import board
from threepigs.cli.terminal.controls import Unclear, controls_of
from threepigs.cli.terminal.line_editing import read_line
from threepigs.cli.terminal.match import Match
from threepigs.cli.terminal.seats import names_of
from threepigs.engine import CHANCE, IllegalMove, Json, Move
from threepigs.engine.words import printable, quoted

_COMMANDS = (
    ("undo", "take back the last choice, and all that followed it"),
    ("board", "show the position again"),
    ("position", "show it on one line, to share or to analyse"),
    ("rules", "show the rules"),
    ("save [FILE]", "save now, and after every move from here on"),
    ("quit", "save and leave; so does Ctrl-C"),
)
_HINTS = (("hint", "ask the coach for the best move, and why"), ("hint all", "rank every move"))
_ANY = ("any", "let the computer throw this time")
_PAUSE = 0.5
"""Seconds to read what a bot did."""


class GameLoop:
    def __init__(self, match: Match, file: SaveFile | None, hinted: frozenset[int]) -> None:
        self._match = match
        self._file = file
        self._hinted = hinted
        self._controls = controls_of(match.game.name)
        self._names = names_of(match.seats)
        self._screen = console()
        self._has_people = not all(seat.bot for seat in match.seats) or match.real_dice
        self._worth_saving = file is not None

    def run(self) -> None:
        """Play until the game ends or the people leave."""
        run_until_interrupted(self._play, self._leave)

    def _play(self) -> None:
        match = self._match
        if self._has_people and not match.state.is_over:
            advice = ' "hint" for advice,' if self._hinted else ""
            self._screen.print(f'Type "help" to see what you can do,{advice} or "quit" to leave.')
        while not match.state.is_over:
            if move := match.automatic_move():
                self._make(move)
                continue
            if self._file:
                self._save_somewhere()
            if moves := self._ask():
                match.mark()
            for move in moves:
                self._worth_saving = True
                self._make(move)
        self._draw()
        self._screen.print(narration.result(match.state, self._names))

    def _make(self, move: Move) -> None:
        match = self._match
        by_bot = match.seats[match.state.view()["turn"]].bot
        if told := narration.sentences(match.game, match.play(move), self._names):
            self._screen.print(" ".join(told))
            if by_bot and self._has_people and self._screen.is_terminal:
                time.sleep(_PAUSE)

    def _draw(self) -> None:
        self._screen.rule(style="dim")
        self._screen.print(board(self._match.state, self._names, self._screen.width))

    def _ask(self) -> list[Move]:
        """No moves, if some were taken back."""
        match, state = self._match, self._match.state
        view, is_chance = state.view(), state.to_move == CHANCE
        actions = [it.view() for it in state.actions() or (move for move, _ in state.chances())]
        if not is_chance:
            self._draw()
        commands = [it.partition(" [")[0] for it, _ in (*_HINTS, *_COMMANDS)]
        while match.state is state:
            self._screen.print(self._prompt(view, actions), style="bold")
            name = self._names[view["turn"]]
            typed = read_line(f"{name}> ", [*(it["move"] for it in actions), *commands])
            try:
                if self._run_command(typed):
                    continue
                if not typed and len(actions) == 1:
                    return match.checked([actions[0]["move"]])
                if is_chance and typed.lower() == _ANY[0]:
                    return [match.thrown()]
                expand = self._controls.expand_chance if is_chance else self._controls.expand
                words = typed.lower().split()
                texts = expand(words, view, actions) if words else []
                # The rules' own answer to a typo would list the moves of chance as well.
                if any(text.partition(" ")[0] not in state.game.EXAMPLES for text in texts):
                    raise Unclear(f'{quoted(typed)} is not a move; type "help" to see what is.')
                if texts:
                    return match.checked(texts)
            except (IllegalMove, Unclear, Mistake, Unavailable) as error:
                self._screen.print(printable(str(error)), style="red")
        return []

    def _prompt(self, view: Json, actions: list[Json]) -> str:
        if view["to_move"] == CHANCE:
            return self._controls.ask_chance(view, actions)
        if len(actions) == 1:
            return f"Press Enter to {actions[0]['move']}."
        return self._controls.prompt(view, actions, self._screen.width)

    def _run_command(self, typed: str) -> bool:
        """Carry out a line that is a command, or say that it is not one."""
        command, *rest = typed.split(maxsplit=1) or [""]
        match command.lower():
            case "help" | "?":
                grid, seat = Table.grid(padding=(0, 3)), self._match.state.to_move
                moves = [_ANY] if seat == CHANCE else self._controls.help
                for row in (*moves, *(_HINTS if seat in self._hinted else ()), *_COMMANDS):
                    grid.add_row(*row)
                self._screen.print(grid)
            case "hint":
                self._hint(is_for_all=" ".join(rest).lower() == "all")
            case "undo":
                if not self._match.undo():
                    raise Mistake("There is no choice to take back yet.")
                self._screen.print("Taken back.")
            case "position":
                self._say(self._match.state.notation())
            case "board":
                self._draw()
            case "rules":
                rules(self._match.game.name)
            case "save":
                self._say(f"Saved to {self._save(*rest)}.")
            case "quit" | "exit" | "q":
                raise EOFError
            case _:
                return False
        return True

    def _hint(self, is_for_all: bool) -> None:
        state, names = self._match.state, self._names
        if state.to_move == CHANCE:
            raise Mistake("There is nothing to choose until you have said what came up.")
        if state.to_move not in self._hinted:
            whom = f"for {self._names[state.view()['turn']]}" if self._hinted else "in this game"
            raise Mistake(f"Hints are switched off {whom}.")
        ranked = analyse(state) if is_for_all else []
        self._screen.print(
            hints.ranking(state, ranked, names) if ranked else hints.hint(state, names)
        )

    def _save(self, name: str = "") -> Path:
        if "\0" in name:
            raise Mistake("A file name cannot contain a null character.")
        # Unlike Path.expanduser, this leaves an unknown ~user as it is.
        path = Path(os.path.expanduser(name.strip("\"'")))  # noqa: PTH111
        file = self._file
        if name and not (file and os.path.realpath(file.path) == os.path.realpath(path)):
            file = SaveFile(path)
        file = file or SaveFile(unused_path(Path(f"{self._match.game.name}.pigs")))
        file.write(self._match.record)
        self._file = file
        return file.path

    def _save_somewhere(self) -> Path | None:
        """Save to the game's own file, or failing that to a new one in this folder."""
        try:
            return self._save()
        except Mistake as mistake:
            had_file, self._file = self._file, None
            saved = self._save_somewhere() if had_file else None
            self._say(f"{mistake} Saved to {saved} instead." if saved else str(mistake))
            return saved

    def _leave(self) -> None:
        if self._file or (self._worth_saving and not self._match.state.is_over):
            with suppress(OSError):  # The window may have closed, leaving nobody to tell.
                self._report_save(self._save_somewhere())

    def _report_save(self, saved: Path | None) -> None:
        if not saved:
            self._say("Here is the game, to copy into a .pigs file:")
            print(records.write(self._match.record))
        elif self._match.state.is_over:
            self._say(f"Saved to {saved}.")
            self._say(f"To see how it was won: threepigs review {_for_shell(saved)}")
        else:
            words = [_for_shell(saved), *map(_for_shell, self._flags_to_repeat())]
            self._say(f"Saved. To carry on: threepigs play --resume {' '.join(words)}")

    def _flags_to_repeat(self) -> Iterator[str]:
        """A record keeps nothing of whose dice, where a bot's code is or who may have hints."""
        match = self._match
        if match.real_dice:
            yield "--real-dice"
        if match.own_bots:
            yield from ("--bots", ",".join(match.own_bots.values()))
        if len(self._hinted) < sum(not seat.bot for seat in match.seats):
            yield from ("--hints", ",".join(str(n + 1) for n in sorted(self._hinted)) or "off")

    def _say(self, text: str) -> None:
        """On one line however long, so that a path can be copied."""
        self._screen.print(printable(text), soft_wrap=True)


def _for_shell(word: Path | str) -> str:
    return f'"{word}"' if os.name == "nt" else shlex.quote(str(word))
