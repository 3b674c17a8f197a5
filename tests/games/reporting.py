"""What moves did, in forms that are easy to compare."""

from tests.games.playouts import listed_moves


def told(state, move):
    return {event.pop("type"): event for event in state.step(move)[1]}


def commentary(record):
    """Each move, with how many there were to pick from and where it left the game."""
    state = record.game.start()
    for move in record.moves:
        choices, state = len(listed_moves(state)), state.play(move)
        yield f"{move}  # 1 of {choices}; scores {state.scores()}; next {state.to_move}"
    yield f"# winners {state.winners()}"
