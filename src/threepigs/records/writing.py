"""Writing a record as `.pigs` text."""

from threepigs.records.record import Record
from threepigs.records.seats import PIGS


def write(record: Record) -> str:
    """Every option that has a value is put down, so that no later default can change this game.

    The format is the oldest that can hold it, for the sake of older readers.
    """
    game = record.game
    is_newer = record.pigs or record.stand_ins or record.stopped or any(game.head_starts())
    is_newer = is_newer or bool(game.ADDED_OPTIONS)
    written = {name: game.option(name).write(value) for name, value in game.options.items()}
    lines = [f"format: {3 if record.start else 2 if is_newer else 1}", f"game: {game.name}"]
    lines += [f"{name}: {text}" for name, text in written.items() if text]
    lines += [f"position: {record.start.notation()}"] if record.start else []
    for number, seat in enumerate(record.seats, start=1):
        lines += [f"{key} {number}: {value}" for key, value in seat._asdict().items() if value]
    lines += [f"pig {number}: {PIGS[pig]}" for number, pig in enumerate(record.pigs, start=1)]
    lines += ["stopped: true"] * record.stopped
    moves = list(map(str, record.moves))
    for index, player in record.stand_ins.items():
        moves[index] += f" by {player}"
    return "\n".join([*lines, "", *moves, ""])
