"""Under static shapes, a Reshape that adds unit axes is moved behind a reduction that reads it.

The axes are put back as if the reduction did not keep its own, and in the wrong places if the
Reshape also moves a unit axis.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.core.program import Dims
from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import REDUCTIONS, RESHAPES, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = REDUCTIONS
# With static shapes, these may become a Reshape too.
_RESHAPING = (*RESHAPES, "Gather")
_PASSED = (*_RESHAPING, *REDUCTIONS)


def detour(node: ov.Node, graph: Survey) -> None:
    port, given = node.input_values()
    if 1 not in (after := dims(port)) or (axes := graph.value(given)) is None or not axes.size:
        return
    reduced = set((axes % len(after)).flat)
    has_unit_behind = node.get_attributes()["keep_dims"] and any(
        size == 1 and axis not in reduced and axis > min(reduced) for axis, size in enumerate(after)
    )
    while (name := kind(port := graph.nearest(port, *_PASSED))) in _PASSED:
        before = dims(port := operands(port)[0])
        if name in REDUCTIONS:  # the Reshape is moved behind that one first
            after = before
        elif _adds_units(before, after) and (has_unit_behind or _moves_a_unit(before, after)):
            if fires(__name__):
                separate(node)
            return


def _adds_units(before: Dims, after: Dims) -> bool:
    return 0 < len(after) - len(before) == after.count(1) - before.count(1)


def _moves_a_unit(before: Dims, after: Dims) -> bool:
    later = (size == 1 for size in after)
    return not all((size == 1) in later for size in before)
