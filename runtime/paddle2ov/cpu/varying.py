"""Keep OpenVINO from taking a value for a constant."""

from __future__ import annotations

from typing import Any

import numpy as np
import openvino as ov

from paddle2ov.cpu.edits import make
from paddle2ov.cpu.survey import Survey, dims

MAYBE_EMPTY = ".maybe_empty"
_STOP = 2


def make_varying(reader: ov.Input, graph: Survey) -> None:
    """Add to what an input reads a zero that no pass can know: an integer drawn from below 1."""
    bounds = np.int32(0), np.int32(1)
    drawn = make("RandomUniform", [1], *bounds, output_type="i32", global_seed=1, op_seed=1)
    # Folding would draw it, but for a reader that has no reference kernel.
    hidden = make("Squeeze", make("BitwiseOr", drawn, bounds[0]), [0])
    dtype = (value := reader.get_source_output()).get_element_type().get_type_name()
    zero = make("Convert", hidden, destination_type=dtype)
    reader.replace_source_output(make("LogicalOr" if dtype == "boolean" else "Add", value, zero))
    graph.forget_folding(reader.get_node())


def sliced_at_run_time(graph: Survey, *inputs: Any) -> ov.Output:
    """Make a Slice whose stop, and so whose shape, no pass can know."""
    part = make("Slice", *inputs)
    make_varying(part.get_node().input(_STOP), graph)
    part.get_node().validate_and_infer_types()
    return part


def dynamic_if_empty(port: ov.Output, user: ov.Node, graph: Survey) -> ov.Output:
    """Pad each empty axis by a length of 0. Shape inference knows only that it is at most 1."""
    key = f"{__name__}{id(graph.graph_of(user))}"
    if key not in graph.notes:
        nothing = sliced_at_run_time(graph, [0], [0], [0], [1])
        graph.notes[key] = make("ShapeOf", nothing, output_type="i64")
    is_full = make("Minimum", make("ShapeOf", port, output_type="i64"), 1)
    after = make("Multiply", make("Subtract", 1, is_full), graph.notes[key])
    same = make("Pad", port, [0] * len(dims(port)), after, pad_mode="constant")
    same.get_node().set_friendly_name(port.get_node().friendly_name + MAYBE_EMPTY)
    return same


def draws_only_zeros(node: ov.Node) -> bool:
    """Tell whether a RandomUniform is one of those."""
    bounds = [port.get_node() for port in node.input_values()[1:]]
    values = [bound.data.tolist() for bound in bounds if isinstance(bound, ov.op.Constant)]
    return values == [0, 1] and not node.get_output_element_type(0).is_real()
