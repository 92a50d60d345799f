"""The report's charts, as SVG that needs no script and no network."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import altair as alt
import vl_convert
from rich.text import Text

from bellyful.lab.measures import Unit, unit
from bellyful.lab.results import PackResults
from bellyful.lab.tally import Key
from bellyful.lab.watching import STAGES
from bellyful.packs.characters import plain

# Blue and orange stay apart in the common kinds of colour blindness. The page's style has the same two.
PACK_COLOURS = ["#1f6f8b", "#d9661f"]
INK, QUIET, GRID = "#26221e", "#6b645c", "#ebe5da"
BAND = "#e3efdc"
WIDTH = 380
MOST_BARS = 40
LONGEST_LABEL = 44


def intervals(
    packs: Sequence[PackResults],
    keys: Sequence[Key],
    label: Callable[[Key], str],
    axis: str,
    reference: float | None = None,
    band: tuple[float, float] | None = None,
    figure_unit: Unit | None = None,
) -> str:
    """A dot and its interval for each key and pack. With a reference, a dot is filled if it is beyond noise."""
    figure_unit = figure_unit or unit(keys[0])
    scale = 100 if figure_unit is Unit.EFFECT else 1
    labels = [_fitted(label(key)) for key in keys]
    rows = [
        {
            # The number orders the rows, keeps like labels apart, and keeps `constructor` from being JavaScript's.
            "label": f"{place:06}{labels[place]}",
            "pack": index,
            "value": scale * estimate.value,
            "low": scale * estimate.low,
            "high": scale * estimate.high,
            "fill": PACK_COLOURS[index] if reference is None or key in pack.found else "white",
        }
        for place, key in enumerate(keys)
        for index, pack in enumerate(packs)
        if (estimate := pack.estimates.get(key))
    ]
    step = (19 if len(keys) > 8 else 30) + 7 * (len(packs) - 1)
    names = alt.Axis(
        title=None,
        labelExpr="slice(datum.value, 6)",
        labelLimit=0,
        labelColor=INK,
        ticks=False,
        domain=False,
        labelPadding=8,
    )
    base = _chart(rows).encode(
        y=alt.Y("label:N", axis=names), yOffset=alt.YOffset("pack:N"), color=_by_pack()
    )
    values = alt.Axis(title=axis, format="~%" if figure_unit is Unit.SHARE else "~f", tickCount=5)
    layers = [
        base.mark_rule(strokeWidth=2, opacity=0.6).encode(
            # Edges of a point or two would be lost on an axis that started from 0.
            x=alt.X(
                "low:Q",
                axis=values,
                scale=alt.Scale(zero=reference is None, padding=8 * (reference is not None)),
            ),
            x2="high:Q",
        ),
        base.mark_point(size=55, opacity=1, strokeWidth=1.6).encode(
            x="value:Q", fill=alt.Fill("fill:N", scale=None)
        ),
    ]
    if reference is not None:
        layers.insert(0, _reference(reference, "x"))
    if band:
        shaded = _chart([{"from": band[0], "to": band[1]}]).mark_rect(color=BAND)
        layers.insert(0, shaded.encode(x=alt.X("from:Q", scale=alt.Scale(zero=False)), x2="to:Q"))
    # A phone shrinks the whole chart to fit, so long names take their room from the plot.
    return _svg(layers, step * len(keys), WIDTH - (180 if max(map(len, labels)) > 24 else 110))


def _fitted(label: str) -> str:
    """The renderer aborts the process on what XML cannot hold, and fails when its own cut splits an emoji."""
    text = Text(plain(label))
    text.truncate(LONGEST_LABEL, overflow="ellipsis")
    return text.plain


def lengths(packs: Sequence[PackResults]) -> str:
    """The last bar takes in the longest games, so that a few stalled ones cannot squeeze the rest."""
    shortest = min(min(pack.lengths) for pack in packs)
    longest = max(pack.length_at(0.995) for pack in packs)
    width = math.ceil((longest - shortest + 1) / MOST_BARS)
    rows = []
    for index, pack in enumerate(packs):
        bars = [0] * ((longest - shortest) // width + 1)
        for turns, games in pack.lengths.items():
            bars[(min(turns, longest) - shortest) // width] += games
        for place, games in enumerate(bars):
            start = shortest + place * width - 0.5
            rows.append({"pack": index, "from": start, "to": start + width, "share": games / sum(bars)})
    histogram = (
        _chart(rows)
        .mark_rect(opacity=0.9 if len(packs) == 1 else 0.55, stroke="white", strokeWidth=0.6)
        .encode(
            x=alt.X(
                "from:Q", axis=alt.Axis(title="Turns", grid=False, tickCount=6), scale=alt.Scale(nice=False)
            ),
            x2="to:Q",
            y=alt.Y("share:Q", axis=alt.Axis(title="Share of games", format="~%", tickCount=4)),
            y2=alt.datum(0),
            color=_by_pack(),
        )
    )
    return _svg([histogram], 160)


def leads(packs: Sequence[PackResults]) -> str:
    rows = [
        {"pack": index, "stage": stage / STAGES, "value": wins.value, "low": wins.low, "high": wins.high}
        for index, pack in enumerate(packs)
        for stage, wins in pack.under("leader wins").items()
    ]
    stages = alt.Axis(title="How far into the game", format="~%", grid=False, tickCount=5)
    base = _chart(rows).encode(x=alt.X("stage:Q", axis=stages, scale=alt.Scale(nice=False)), color=_by_pack())
    wins = alt.Axis(title="The leader goes on to win", format="~%", tickCount=4)
    band = base.mark_area(opacity=0.2).encode(
        y=alt.Y("low:Q", axis=wins, scale=alt.Scale(domain=[0, 1])), y2="high:Q"
    )
    line = base.mark_line(strokeWidth=2).encode(y="value:Q")
    return _svg([_reference(1 / packs[0].series.players, "y"), band, line], 160)


def _chart(rows: list[dict[str, Any]]) -> Any:
    return alt.Chart({"values": rows})


def _by_pack() -> Any:
    return alt.Color("pack:N", scale=alt.Scale(domain=[0, 1], range=PACK_COLOURS), legend=None)


def _reference(value: float, channel: str) -> Any:
    return _chart([{"at": value}]).mark_rule(color=QUIET, strokeDash=[4, 3]).encode(**{channel: "at:Q"})


def _svg(layers: list[Any], height: int, width: int = WIDTH) -> str:
    chart: Any = alt.layer(*layers).properties(width=width, height=height, background="transparent")
    # Arial has the same widths as the font that the layout is measured in.
    chart = chart.configure(font="Arial, Liberation Sans, Helvetica, sans-serif", aria=False)
    chart = chart.configure_view(stroke=None).configure_axis(
        labelFlush=False,
        labelFontSize=12,
        labelColor=QUIET,
        titleFontSize=12,
        titleFontWeight="normal",
        titleColor=QUIET,
        titlePadding=8,
        gridColor=GRID,
        domainColor=GRID,
        tickColor=GRID,
    )
    return vl_convert.vegalite_to_svg(chart.to_dict(validate=False), allowed_base_urls=[])
