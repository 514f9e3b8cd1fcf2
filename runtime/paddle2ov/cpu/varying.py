"""Keep the plugin from taking a node for a constant that it has not computed yet."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import make
from paddle2ov.cpu.survey import Survey


def make_varying(reader: ov.Input, graph: Survey) -> None:
    """Add to a number a zero that seems to depend on the values of an input, if there is one."""
    number = reader.get_source_output()
    for parameter in graph.graph_of(reader.get_node()).get_parameters():
        if not graph.may_fold(data := parameter.output(0)):
            first = make("Slice", make("Reshape", data, [-1], special_zero=False), [0], [1], [1])
            first = make("Convert", first, destination_type="f32")
            never = make("ReduceLogicalOr", make("Less", first, first), [0], keep_dims=False)
            dtype = number.get_element_type().get_type_name()
            zero = make("Convert", never, destination_type=dtype)
            adding = "LogicalOr" if dtype == "boolean" else "Add"
            reader.replace_source_output(make(adding, number, zero))
            graph.forget_folding()
            return
