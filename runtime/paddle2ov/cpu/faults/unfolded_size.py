"""A constant node of dynamic shape does not compile.

One remains where a size comes from constants by an operation that OpenVINO cannot fold.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.kinds import COMPARISONS
from paddle2ov.cpu.survey import Inputs, Survey, dims, is_real, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import make_varying

ROOTS = (
    *("Broadcast", "Eye", "Interpolate", "NonZero", "OneHot", "Pad", "Range", "Reshape", "Slice"),
    *("StridedSlice", "Tile", "TopK", "Unique", "VariadicSplit"),
)
_BY_FIRST_INPUT = ("Eye", "NonZero", "Range", "Unique")
# What OpenVINO folds in every dtype. Of the rest, some lack a reference kernel for some or all.
_FOLDED = frozenset(
    (
        *("Abs", "Add", "Broadcast", "Ceiling", "Clamp", "Concat", "Convert", "Divide", "Floor"),
        *("FloorMod", "Gather", *COMPARISONS),
        *("LogicalAnd", "LogicalNot", "LogicalOr", "Maximum", "Minimum", "Multiply"),
        *("Power", "Range", "ReduceLogicalAnd", "ReduceLogicalOr", "ReduceMax", "ReduceMin"),
        *("ReduceProd", "ReduceSum", "Reshape", "Round", "Select", "Sign", "Slice", "Split"),
        *("Sqrt", "Squeeze", "Subtract", "Tile", "Transpose", "Unsqueeze", "VariadicSplit"),
        *("Cos", "Exp", "Log", "NonZero", "Pad", "Sin"),
    )
)


def concerns(inputs: Inputs) -> bool:
    return all(inputs.folds)


def detour(node: ov.Node, graph: Survey) -> None:
    if not graph.may_fold(port := node.output(0)) or None not in dims(port):
        return
    # The values that these move around have no say in their shapes.
    sizes = operands(port)[0 if node.get_type_name() in _BY_FIRST_INPUT else 1 :]
    if any(_stays_unfolded(size, graph) for size in sizes) and fires(__name__):
        make_varying(node.input(0), graph)  # and not a list of sizes, of which some may be known


def _stays_unfolded(start: ov.Output, graph: Survey) -> bool:
    folded = graph.notes.setdefault(__name__, set())
    waiting, seen = [start], set()
    while waiting:
        key = (port := waiting.pop()).get_node().get_instance_id()
        if key in folded or key in seen or (name := kind(port)) in ("Constant", "ShapeOf"):
            continue
        seen.add(key)
        if name == "Parameter":
            waiting.append(graph.behind(port))
        elif name in _FOLDED or (name == "Mod" and not is_real(port)):
            waiting += operands(port)
        else:
            return True
    folded |= seen
    return False
