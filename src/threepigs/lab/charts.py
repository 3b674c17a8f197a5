"""The report's charts, as SVG narrow enough to be read on a phone."""

import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from math import ceil
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from threepigs.engine import Json
from threepigs.lab.summary import percentile
from threepigs.lab.tally import Histogram

_INK, _SOFT_INK, _SAND = "#472a1c", "#6b4c3a", "#f0e2c0"
_COLOURS = ("#e2483d", "#3584d6", "#f2b01e", "#3d9b50", "#8a56c4")
_INCHES_WIDE = 4.2
_MOST_BARS = 60
_LONGEST_LABEL = 18
_STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "font.size": 11,
    "text.parse_math": False,
    "text.color": _INK,
    "axes.edgecolor": _SOFT_INK,
    "axes.labelcolor": _SOFT_INK,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "xtick.color": _SOFT_INK,
    "ytick.color": _SOFT_INK,
    "ytick.major.size": 0,
    "grid.color": _SAND,
    "legend.frameon": False,
}


def shares(rows: Sequence[tuple[str, Json]], fair: float | None, description: str) -> str:
    """A bar for each share with its interval, against a line at any fair share."""
    with _axes(0.8 + 0.42 * len(rows), description) as axes:
        for place, (_, row) in enumerate(rows):
            colour = _COLOURS[place % len(_COLOURS)]
            axes.barh(place, row["share"], 0.62, color=colour, alpha=0.7, linewidth=0)
            axes.plot(row["interval"], [place] * 2, "|-", color=_INK, markersize=9, clip_on=False)
        most = min(1, 1.15 * max(fair or 1, *(row["interval"][1] for _, row in rows)))
        axes.set(xlim=(0, most), ylim=(len(rows) - 0.45, -0.55))
        axes.set_yticks(range(len(rows)), [_shortened(name) for name, _ in rows], color=_INK)
        if fair:
            axes.axvline(fair, color=_INK, linestyle=(0, (2, 2)), linewidth=1)
            axes.text(fair, -0.62, "fair share", ha="center", va="bottom", color=_SOFT_INK, size=10)
        axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]))
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.grid(axis="x")
        return _svg(axes, description)


def spread(series: Mapping[str, Histogram], unit: str, description: str) -> str:
    """How often each value came up. The first series is drawn as bars, and others as outlines."""
    low = min(map(min, series.values()))
    # One endless game must not squeeze all the others into a single bar.
    high = max(min(max(it), 2 * percentile(it, 99) - low) for it in series.values())
    step = ceil((high - low + 1) / _MOST_BARS)
    starts = range(low, high + 1, step)
    edges = [start - 0.5 for start in (*starts, starts[-1] + step)]
    with _axes(2.5, description) as axes:
        for place, (name, values) in enumerate(series.items()):
            counts: Histogram = Counter()
            for value, games in values.items():
                counts[(value - low) // step] += games
            heights = [counts[bar] / values.total() for bar in range(len(starts))]
            if place:
                axes.stairs(heights, edges, color=_INK, linewidth=1.6, label=name)
            else:
                middles = [edge + step / 2 for edge in edges[:-1]]
                axes.bar(middles, heights, 0.86 * step, color=_COLOURS[1], alpha=0.7, label=name)
        if len(series) > 1:
            axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2, borderaxespad=0)
        axes.set(xlabel=unit, xlim=(edges[0] - step, edges[-1] + step))
        axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=True))
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        axes.grid(axis="y")
        return _svg(axes, description)


@contextmanager
def _axes(inches_high: float, salt: str) -> Iterator[Axes]:
    """The salt keeps one chart's ids apart from another's on the same page."""
    style = ["default", _STYLE | {"svg.hashsalt": salt}]
    with matplotlib.style.context(style), warnings.catch_warnings():  # type: ignore[arg-type]
        # The browser draws the letters, so it is no matter if Matplotlib's own font lacks one.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield Figure((_INCHES_WIDE, inches_high), layout="constrained").add_subplot()


def _shortened(name: str) -> str:
    half = _LONGEST_LABEL // 2
    return name if len(name) <= _LONGEST_LABEL else f"{name[: half - 1]}…{name[-half:]}"


def _svg(axes: Axes, description: str) -> str:
    figure, out = axes.figure, io.StringIO()
    assert isinstance(figure, Figure)
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(out, format="svg", transparent=True, metadata=unsigned)
    box, drawing = re.findall(r'<svg [^>]*(viewBox="[^"]*")[^>]*>(.*)', out.getvalue(), re.S)[0]
    drawing = re.sub(r'<g id="[^"]*"|<style.*?</style>', _without_name, drawing, flags=re.S)
    return f'<svg role="img" aria-label="{escape(description)}" {box}>{drawing}'


def _without_name(found: re.Match[str]) -> str:
    """Every chart names its groups alike, and its style sheet would apply to the whole page."""
    return "<g" if found[0].startswith("<g") else ""
