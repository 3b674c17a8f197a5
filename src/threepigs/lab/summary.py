"""What a tally shows: win shares with their uncertainty, how long games last, and scores."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

from threepigs.engine import Json
from threepigs.lab.tally import Group, Histogram, Tally

_Z = NormalDist().inv_cdf(0.975)


def summary(tally: Tally, bots: Sequence[str]) -> Json:
    """A tally of at least one game, as JSON-ready data. `bots` names the match's bots."""
    by_bot = [{"bot": name, **_share(tally, ("bot", bot))} for bot, name in enumerate(bots)]
    pigs = sorted(str(name) for kind, name in tally.played if kind == "pig")
    scores = {"all": tally.all_scores, "winning": tally.winning_scores}
    return {
        **({"together": _share(tally, ("seat", 0))} if tally.is_team else {}),
        "games": tally.games,
        "moves": _total(tally.moves),
        "win_share": [row["share"] for row in by_bot],
        "by_bot": by_bot,
        "by_seat": [{"seat": seat, **_share(tally, ("seat", seat))} for seat in range(len(bots))],
        "by_pig": [{"pig": pig, **_share(tally, ("pig", pig))} for pig in pigs],
        "by_order": [
            {"order": order, **_share(tally, ("order", order))}
            for order in range(len(bots) if pigs else 0)
        ],
        "by_match_up": [
            {"pigs": name.split()[:-1], "order": int(name[-1]), **_share(tally, ("match_up", name))}
            for name in sorted(str(name) for kind, name in tally.played if kind == "match_up")
        ],
        "lengths": {"turns": _spread(tally.turns), "moves": _spread(tally.moves)},
        "scores": {name: _range(it) for name, it in scores.items() if it},
        "ties": {"games": tally.ties, **_estimate(tally.ties / tally.games, tally.games)},
    }


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Split ties vary less than whole wins, so with them it errs wide."""
    slack = _Z**2 / games
    middle = (share + slack / 2) / (1 + slack)
    reach = sqrt(slack * share * (1 - share) + slack**2 / 4) / (1 + slack)
    # Rounding must not push an end past the share itself, or out of range.
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))


def percentile(values: Histogram, percent: int) -> int:
    """The least value that so many games in a hundred do not exceed."""
    ordered = sorted(values)
    so_far = accumulate(values[value] for value in ordered)
    enough = percent * values.total()
    return next(it for it, games in zip(ordered, so_far, strict=True) if 100 * games >= enough)


def mean(values: Histogram) -> float:
    return _total(values) / values.total()


def bot_labels(bots: Sequence[str]) -> list[str]:
    """What to call each bot. Those with one name are told apart by their place in the list."""
    return [
        f"{name} bot {number}" if bots.count(name) > 1 else f"{name} bot"
        for number, name in enumerate(bots, start=1)
    ]


def labelled(result: Json) -> dict[str, list[tuple[str, Json]]]:
    """A summary's named rows of win shares, for `bot`, `seat` and `pig` or for `together`."""
    if "together" in result:
        return {"together": [("the team", result["together"])]}
    bots = bot_labels([row["bot"] for row in result["by_bot"]])
    return {
        "bot": list(zip(bots, result["by_bot"], strict=True)),
        "seat": [(f"seat {row['seat'] + 1}", row) for row in result["by_seat"]],
        "pig": [(f"{row['pig']} pig", row) for row in result["by_pig"]],
    }


def _share(tally: Tally, group: Group) -> Json:
    games = tally.played[group]
    share = float(tally.wins[group] / games)
    return {"games": games, **_estimate(share, games), "mean_score": mean(tally.scores[group])}


def _estimate(share: float, games: int) -> Json:
    return {"share": share, "interval": list(interval(share, games))}


def _total(values: Histogram) -> int:
    return sum(value * games for value, games in values.items())


def _spread(values: Histogram, least: str = "shortest", most: str = "longest") -> Json:
    return {
        "mean": mean(values),
        least: min(values),
        "median": percentile(values, 50),
        "p95": percentile(values, 95),
        most: max(values),
    }


def _range(scores: Histogram) -> Json:
    return _spread(scores, "lowest", "highest")
