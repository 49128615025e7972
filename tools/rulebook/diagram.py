"""The state diagram, drawn from the types of the rules core."""

from collections.abc import Iterator
from typing import Any, get_args, get_type_hints

from poker10_ref import Phase
from poker10_ref._rules import duel, game
from tools import markdown
from tools.rulebook.language import Language

_PITCH, _LEFT, _WIDTH, _HEIGHT = 70, 110, 110, 32


def _phases(result: Any) -> Iterator[Phase]:
    """The phases that a function's declared result can be in."""
    if result is duel.ToShow:
        result = get_args(get_type_hints(game.showdown)["return"])[1]
    yield from (game.PHASES[stage] for stage in get_args(result) or [result])


def transitions() -> list[tuple[Phase, str, Phase]]:
    """Each phase, action and next phase."""
    dealt = get_type_hints(duel.begin)
    doors = [(game.ToDeal, dealt["deal"].__name__, dealt["return"])]
    for step in get_args(duel.Step):
        after = get_type_hints(step.after)
        doors.append((step, after["move"].__name__, after["return"]))
    stopped = get_type_hints(game.stop)["return"]
    doors += [(stage, "Stop", stopped) for stage, _, _ in doors]
    found = [(game.PHASES[stage], by, new) for stage, by, to in doors for new in _phases(to)]
    order = list(Phase).index
    return sorted(found, key=lambda edge: (order(edge[0]), edge[1] == "Stop", order(edge[2])))


def _edge(before: Phase, action: str, after: Phase) -> str:
    """Down the middle to the next phase, round the left to go back, round the right to stop."""
    start, end = (
        10 + list(Phase).index(phase) * _PITCH + _HEIGHT // 2 for phase in (before, after)
    )
    right, middle = _LEFT + _WIDTH, _LEFT + _WIDTH // 2
    if action == "Stop":
        path, x, y = f"M{right} {start}h70V{end}H{right}", right + 18, start - 5
    elif end == start:
        path, x, y = f"M{_LEFT} {start - 8}h-25v16h25", _LEFT - 78, start + 4
    elif end < start:
        path, x, y = f"M{_LEFT} {start}H15V{end}H{_LEFT}", 35, start - 5
    else:
        path = f"M{middle} {start + _HEIGHT // 2}V{end - _HEIGHT // 2}"
        x, y = middle + 7, start + _PITCH // 2 + 3
    kind = "stop" if action == "Stop" else "move"
    label = f'<text x="{x}" y="{y}">{action}</text>'
    return f'<path class="{kind}" d="{path}" marker-end="url(#tip)"/>{label}'


def diagram(_: Language) -> Iterator[str]:
    """The picture, then the same as a table."""
    edges = transitions()
    tip = '<marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6"'
    parts = [f'{tip} orient="auto"><polygon points="0,0 8,4 0,8"/></marker>']
    parts += [_edge(*edge) for edge in edges]
    for at, phase in enumerate(Phase):
        top = 10 + at * _PITCH
        parts.append(f'<rect x="{_LEFT}" y="{top}" width="{_WIDTH}" height="{_HEIGHT}" rx="8"/>')
        parts.append(f'<text class="phase" x="{_LEFT + _WIDTH // 2}" y="{top + 21}">{phase}</text>')
    label = "The phases and the actions between them, as in the next table"
    box = f"0 0 310 {len(Phase) * _PITCH - 15}"
    tag = f'svg class="diagram" viewBox="{box}" role="img" aria-label="{label}"'
    yield f"<div><{tag}>{''.join(parts)}</svg></div>"
    rows = [(f"`{old}`", f"{{class}}`~poker10_ref.{by}`", f"`{new}`") for old, by, new in edges]
    yield markdown.table(["Phase", "Action", "Next phase"], rows)
