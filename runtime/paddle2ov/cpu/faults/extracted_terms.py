"""Two terms that are added to a reshaped product are summed first, if a Reshape then undoes that.

With fixed shapes, their new sum does not compile where an element-wise kernel computes one of them.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import PRODUCTS
from paddle2ov.cpu.survey import ELEMENT_WISE, RESHAPES, Inputs, Survey, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = tuple(RESHAPES)
BESIDE = PRODUCTS
_SUMS = ("Add", "Subtract")


def concerns(inputs: Inputs) -> bool:
    return inputs.kinds[0] in _SUMS and not inputs.folds[0]


def detour(node: ov.Node, graph: Survey) -> None:
    outer = node.input_value(0).get_node()
    for side, inner in enumerate(terms := outer.input_values()):
        parts = operands(inner) if kind(inner) in _SUMS else []
        for place, part in enumerate(parts):
            if kind(part) not in RESHAPES or kind(graph.source(part, RESHAPES)) not in PRODUCTS:
                continue
            added = (graph.source(item) for item in (parts[1 - place], terms[1 - side]))
            is_computed = any(kind(x) in ELEMENT_WISE and not graph.may_fold(x) for x in added)
            is_negated = "Subtract" in (kind(inner), outer.get_type_name())
            if (is_computed or is_negated) and fires(__name__):
                separate(outer, side)
                return
