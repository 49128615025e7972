"""Small SVG charts, 288 units wide so that they fit a phone. ``strategy.css`` colours them.

Each value is printed beside its mark, and read out in the chart's label: nothing rests on colour.
"""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Final, NamedTuple

_WIDTH: Final = 288


class Datum(NamedTuple):
    """One mark of a chart."""

    label: str
    value: float
    text: str
    """The value, as it is printed."""
    strong: bool = True
    """Whether it is in full colour."""
    spoken: str = ""
    """What a screen reader says, if not the label and the text."""


def figure(caption: str, *charts: str) -> str:
    """Charts under one caption."""
    heading = f"<figcaption>{escape(caption)}</figcaption>"
    return f'<figure class="chart">{heading}{"".join(charts)}</figure>'


def bars(title: str, data: Sequence[Datum], top: float, margin: int = 130) -> str:
    """A row for each value: its label in the margin, then its bar. ``top`` fills the width."""
    marks, room = [], _WIDTH - margin - 48
    for row, datum in enumerate(data):
        y, length = 24 + 26 * row, room * datum.value / top
        marks += [
            _text(margin - 8, y + 14, datum.label, "end"),
            _rect(margin, y, length, 19, "strong" if datum.strong else "soft"),
            _text(margin + length + 5, y + 14, datum.text, "start", "value"),
        ]
    return _svg(title, data, 26 + 26 * len(data), marks)


def columns(title: str, data: Sequence[Datum]) -> str:
    """A column for each share, standing on a small card that bears its label."""
    marks, step, floor, height = [], _WIDTH / len(data), 100, 62
    for place, datum in enumerate(data):
        x, middle, tall = step * place + 1.5, step * (place + 0.5), height * datum.value
        size = "small" if len(datum.text) < 3 else "tiny"
        marks += [
            _rect(x, floor - height, step - 3, height, "track"),
            _rect(x, floor - tall, step - 3, tall, "strong" if datum.strong else "soft"),
            _text(middle, floor - height - 4, datum.text, "middle", f"value {size}"),
            _rect(x, floor + 4, step - 3, 26, "face"),
            _text(middle, floor + 21.5, datum.label, "middle", "rank"),
        ]
    return _svg(title, data, floor + 33, marks)


def _svg(title: str, data: Iterable[Datum], height: int, marks: Iterable[str]) -> str:
    spoken = "; ".join(one.spoken or f"{one.label}, {one.text}" for one in data)
    label = escape(f"{title}. {spoken}")
    return (
        f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{label}">'
        f"{_text(0, 14, title, 'start', 'title')}{''.join(marks)}</svg>"
    )


def _rect(x: float, y: float, width: float, height: float, kind: str) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect class="{kind}" {place} rx="3"/>'


def _text(x: float, y: float, text: str, anchor: str, kind: str = "label") -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text class="{kind}" {place}>{escape(text)}</text>'
