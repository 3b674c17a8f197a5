"""The installed bots that a server's owner offers. Their code runs only in worker processes."""

import logging
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from threepigs import records
from threepigs.bots import own
from threepigs.engine import BadOption, State
from threepigs.engine.words import printable, quoted, suggestion
from threepigs.tables.model.recording import record_of
from threepigs.tables.model.table import Table
from threepigs.tables.storage.history import History
from threepigs.tables.workers.process import Worker, WorkerDied

_SECONDS = 30
"""For one move, including the time that a bot takes to load."""
_MOST_REPORTS = 100

_log = logging.getLogger(__name__)


def offered(names: Iterable[str]) -> dict[str, own.Maker]:
    """The installed bots of these names, each tried once. Raises `BadOption`."""
    wanted = list(dict.fromkeys(name.strip().lower() for name in names))
    installed = own.installed() if wanted else {}
    for name in wanted:
        if name not in installed:
            hint = suggestion(name, list(installed)) if installed else "none is installed."
            raise BadOption(f"There is no installed bot called {quoted(name)}; {hint}")
        if refusal := _tried(installed[name]):
            raise BadOption(refusal)
    return {name: installed[name] for name in wanted}


def _tried(maker: own.Maker) -> str:
    with closing(Worker()) as worker:
        try:
            return worker.call(_refusal, (maker,), _SECONDS)
        except WorkerDied:
            how = f"it died, or took over {_SECONDS} seconds"
            return f"Cannot load the bot {quoted(maker.name)}: {how}."


def _refusal(maker: own.Maker) -> str:
    try:
        maker(0)
    except BadOption as error:
        return str(error)
    return ""


class InstalledBots:
    """Requests and records only ever pick among the names given here."""

    def __init__(self, makers: dict[str, own.Maker], history: History, reports: Path) -> None:
        self.names = tuple(makers)
        self._makers = makers
        self._history = history
        self._reports = reports

    async def choose(self, table: Table, seed: int, worker: Worker) -> str | None:
        """The due bot's move, which is legal; or `None`, once its failure has been reported."""
        name = str(table.due_bot)
        # The log is read only if the bot fails, so until then a record with no moves will do.
        blank, maker, started = record_of(table, []), self._makers[name], time.monotonic()
        try:
            return await worker.run(_choice, maker, seed, table.state, blank, seconds=_SECONDS)
        except own.BotFailed as failure:
            sentence, notes = str(failure), failure.record.removesuffix(records.write(blank))
        except WorkerDied:
            late = time.monotonic() - started >= _SECONDS
            how = f"gave no move in {_SECONDS} seconds" if late else "ended its process"
            sentence = f"The bot {quoted(name)} {how}."
            notes = f"# {sentence}\n"
        await self._report(table, sentence, f"{notes}# It was made with the seed {seed}.\n")
        return None

    async def _report(self, table: Table, sentence: str, notes: str) -> None:
        # Part of the id only, since the whole of it is enough to watch the table.
        path = self._reports / f"{table.id[:6]}-{table.seq}-{table.due_bot}.pigs"
        text = notes + records.write(await self._history.record(table))
        try:
            self._reports.mkdir(exist_ok=True)
            earlier = sorted(self._reports.glob("*.pigs"), key=lambda it: -it.stat().st_mtime)
            for old in earlier[_MOST_REPORTS - 1 :]:
                old.unlink()
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            _log.error("%s Its record could not be saved: %s.\n%s", sentence, error.strerror, text)
        else:
            _log.error("%s The game up to there is in %s.", sentence, printable(str(path)))


def _choice(maker: own.Maker, seed: int, state: State, blank: records.Record) -> str:
    try:
        bot = maker(seed)
    except BadOption as error:
        raise own.BotFailed(str(error), f"# {error}\n") from None
    return str(own.ask(bot, state, lambda: blank))
