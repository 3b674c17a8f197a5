"""A game in sentences."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from threepigs.engine import Event, Game, State
from threepigs.engine.words import listed, phrase


def sentences(game: Game, events: Iterable[Event], names: Sequence[str]) -> list[str]:
    told = (phrase(game.EVENTS[event["type"]], event, names) for event in events)
    return [sentence for sentence in told if sentence]


def result(state: State, names: Sequence[str], stopped: bool = False) -> Text:
    """The scores, and who has won or whose turn it is."""
    scores = ", ".join(
        f"{score} for {name}" for name, score in zip(names, state.scores(), strict=True)
    )
    winners = [names[seat] for seat in (state.leaders() if stopped else state.winners())]
    if not winners and not state.is_over:
        verdict = f"The game is not over: it is {names[state.view()['turn']]}'s turn."
    elif state.game.COOPERATIVE:
        verdict = "Everybody wins!" if winners else "Nobody wins this time."
    elif len(winners) == 1:
        verdict = f"{winners[0]} wins!"
    else:
        verdict = f"{listed(winners)} share the win!"
    early = "The game was finished early. " * stopped
    told = f"Score: {state.scores()[0]}" if state.game.COOPERATIVE else f"Scores: {scores}"
    return Text.assemble(f"{early}{told}.\n", (verdict, "bold"))


def percent(chance: float) -> str:
    """Only a certainty is called 0% or 100%."""
    text = f"{chance:.0%}"
    return text if chance in (0, 1) else {"0%": "<1%", "100%": ">99%"}.get(text, text)
