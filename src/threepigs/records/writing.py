"""Writing a record as `.pigs` text."""

from threepigs.records.record import Record
from threepigs.records.seats import PIGS


def write(record: Record) -> str:
    """Every option is put down, so that a later change of default cannot change this game.

    The format is the oldest that can hold it, for the sake of older readers.
    """
    game, options = record.game, record.game.options
    version = 2 if record.pigs or record.stand_ins or record.stopped else 1
    lines = [f"format: {version}", f"game: {game.name}"]
    lines += [f"{option.name}: {option.write(options[option.name])}" for option in game.OPTIONS]
    for number, seat in enumerate(record.seats, start=1):
        lines += [f"{key} {number}: {value}" for key, value in seat._asdict().items() if value]
    lines += [f"pig {number}: {PIGS[pig]}" for number, pig in enumerate(record.pigs, start=1)]
    lines += ["stopped: true"] * record.stopped
    moves = list(map(str, record.moves))
    for index, player in record.stand_ins.items():
        moves[index] += f" by {player}"
    return "\n".join([*lines, "", *moves, ""])
