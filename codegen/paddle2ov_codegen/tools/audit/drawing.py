"""Lay out a rule's sketch in rows, from its inputs down to its outputs."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean

from paddle2ov_codegen.emissions.steps import Sketch, Step

# In pixels, for a monospace font of 12.
_LETTER, _PADDING, _GAP, _HEIGHT, _ROW = 7.3, 12, 10, 20, 38
_MOST_BOXES = 120


@dataclass(eq=False)
class Box:
    """One without a step keeps a lane free for an edge that passes its row."""

    step: Step | None
    row: int
    above: list[Box] = field(default_factory=list)
    below: list[Box] = field(default_factory=list)
    x: float = 0  # of its middle

    @property
    def width(self) -> int:
        return round(len(self.step.label) * _LETTER) + _PADDING if self.step else 0

    @property
    def top(self) -> int:
        return self.row * _ROW + 1


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    boxes: list[Box]
    edges: str  # an SVG path


def drawn(sketch: Sketch) -> Drawing | None:
    """Return None for a graph too large to take in."""
    inputs = _visible(sketch)
    if len(inputs) > _MOST_BOXES:
        return None
    rows = _rows(inputs)
    _place(rows)
    boxes = [box for row in rows for box in row]
    left = min(box.x - box.width / 2 for box in boxes) - 1
    for box in boxes:
        box.x = round(box.x - left)
    return Drawing(
        round(max(box.x + box.width / 2 for box in boxes)) + 2,
        rows[-1][0].top + _HEIGHT + 1,
        [box for box in boxes if box.step],
        "".join(_edges_into(box) for box in boxes),
    )


def _visible(sketch: Sketch) -> dict[Step, list[Step]]:
    """Numbers are left out. A step that reads only those hangs from the tensors behind them."""
    behind: dict[Step, list[Step]] = {}
    for step in sketch.steps:
        direct = [item for item in step.inputs if item.kind != "number"]
        measured = (source for item in step.inputs for source in behind[item])
        behind[step] = direct or list(dict.fromkeys(measured))
    needed = set(sketch.outputs)
    for step in reversed(sketch.steps):
        needed.update(behind[step] if step in needed else ())
    return {step: behind[step] for step in sketch.steps if step in needed}


def _rows(inputs: dict[Step, list[Step]]) -> list[list[Box]]:
    """Each step stands just above its first reader."""
    heights: dict[Step, int] = defaultdict(int)
    for step in reversed(inputs):
        for source in inputs[step]:
            heights[source] = max(heights[source], heights[step] + 1)
    last = max(heights.values(), default=0)
    rows: list[list[Box]] = [[] for _ in range(last + 1)]
    lanes: dict[Step, list[Box]] = {}
    for step, sources in inputs.items():
        box = Box(step, last - heights[step])
        lanes[step] = [box]
        for source in sources:
            lane = lanes[source]
            while lane[-1].row < box.row - 1:
                lane.append(Box(None, lane[-1].row + 1))
                _link(*lane[-2:])
                rows[lane[-1].row].append(lane[-1])
            _link(lane[box.row - 1 - lane[0].row], box)
        rows[box.row].append(box)
    return rows


def _link(upper: Box, lower: Box) -> None:
    upper.below.append(lower)
    lower.above.append(upper)


def _place(rows: list[list[Box]]) -> None:
    """Sweep up, down and up, and move each box towards its neighbours in the row before."""
    for side in ("below", "above", "below"):
        for row in rows[::-1] if side == "below" else rows:
            wanted = {box: fmean([o.x for o in getattr(box, side)] or [box.x]) for box in row}
            row.sort(key=wanted.__getitem__)
            edge = float("-inf")
            for box in row:
                box.x = max(wanted[box], edge + _GAP + box.width / 2)
                edge = box.x + box.width / 2
            shift = fmean([box.x - wanted[box] for box in row])
            for box in row:
                box.x -= shift


def _edges_into(box: Box) -> str:
    drop = _ROW - _HEIGHT
    curves = (
        f"M{upper.x} {box.top - drop}c0 {drop // 2} {box.x - upper.x} {drop // 2} "
        f"{box.x - upper.x} {drop}"
        for upper in box.above
    )
    return "".join(curves) + ("" if box.step else f"v{_HEIGHT}")
