"""Writing a record as `.pigs` text."""

from threepigs.records.record import FORMAT, Record
from threepigs.records.seats import PIGS


def write(record: Record) -> str:
    """Every option that has a value is put down, so that no later default can change this game."""
    game = record.game
    written = {name: game.option(name).write(value) for name, value in game.options.items()}
    lines = [f"format: {FORMAT}", f"game: {game.name}"]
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
