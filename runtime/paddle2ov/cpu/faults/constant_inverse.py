"""The inverse of a constant counts as weights, which are packed before it has been computed."""

from __future__ import annotations

from contextlib import suppress

import numpy as np
import openvino as ov

from paddle2ov.cpu.edits import constant, make, replace
from paddle2ov.cpu.survey import Survey
from paddle2ov.cpu.switches import fires

ROOTS = ("Inverse",)


def detour(node: ov.Node, graph: Survey) -> None:
    matrix = node.input_value(0)
    if not graph.may_fold(matrix) or not fires(__name__):
        return
    if (value := graph.value(matrix)) is not None:
        with suppress(np.linalg.LinAlgError):
            inverse = np.linalg.inv(value.astype(np.float64)).astype(value.dtype)
            replace(node.output(0), lambda: constant(inverse))
            return
    for parameter in graph.graph_of(node).get_parameters():
        if not graph.may_fold(parameter.output(0)):
            varying = make("Add", matrix, _zero_from(parameter.output(0), like=matrix))
            node.input(0).replace_source_output(varying)
            graph.forget_folding()
            return


def _zero_from(data: ov.Output, like: ov.Output) -> ov.Output:
    first = make("Slice", make("Reshape", data, [-1], special_zero=False), [0], [1], [1])
    first = make("Convert", first, destination_type="f32")
    never = make("ReduceLogicalOr", make("Less", first, first), [0], keep_dims=False)
    return make("Convert", never, destination_type=like.get_element_type().get_type_name())
