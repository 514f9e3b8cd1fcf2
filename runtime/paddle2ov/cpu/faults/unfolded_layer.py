"""OpenVINO folds no convolution of constants, nor some other layers, for want of a kernel.

Its passes then work on what follows, which the other detours take for a constant. So the plugin
computes such a layer at conversion.
"""

from __future__ import annotations

import math
from collections.abc import Hashable
from contextlib import suppress

import numpy as np
import openvino as ov

from paddle2ov.core.program import Array
from paddle2ov.cpu.edits import constant, replace
from paddle2ov.cpu.kinds import UNFOLDED
from paddle2ov.cpu.survey import ELEMENT_WISE, REDUCTIONS, Inputs, Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = tuple({*UNFOLDED, *ELEMENT_WISE, *REDUCTIONS, "MatMul", "Softmax"})  # the others in f64
_REALS = (ov.Type.f32, ov.Type.f64)
_MOST_ELEMENTS = 1 << 20
_SETTINGS = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}


def concerns(inputs: Inputs) -> bool:
    return all(inputs.folds) if inputs.name in UNFOLDED else set(inputs.kinds) == {"Constant"}


def detour(node: ov.Node, graph: Survey) -> None:
    result = node.output(0)
    is_double = result.get_element_type() == ov.Type.f64
    if node.get_type_name() not in UNFOLDED and not (is_double and graph.value(result) is None):
        return
    count = math.prod(size or 0 for size in dims(result))
    if result.get_element_type() not in _REALS or not 0 < count <= _MOST_ELEMENTS:
        return
    values = [value for port in node.input_values() if (value := graph.value(port)) is not None]
    if len(values) < node.get_input_size() or not fires(__name__):
        return
    for item, value in zip(node.inputs(), values, strict=True):
        item.replace_source_output(constant(value))
    # Compiling is slow, and each block of a model may have the same layer.
    computed, key = graph.notes.setdefault(__name__, {}), _spelled(node, values)
    with suppress(IndexError, RuntimeError):  # then compiling the model says what is wrong
        if key not in computed:
            computed[key] = _computed(node, values)
        replace(result, lambda: constant(computed[key]))


def _spelled(node: ov.Node, values: list[Array]) -> Hashable:
    inputs = [(value.dtype, value.shape, value.tobytes()) for value in values]
    return node.get_type_name(), repr(node.get_attributes()), *inputs


def _computed(node: ov.Node, values: list[Array]) -> Array:
    if node.get_type_name() == "GatherND" and not node.get_attributes()["batch_dims"]:
        table, places = values  # as Llama's angles are looked up
        return np.asarray(table[tuple(np.moveaxis(places, -1, 0))])
    alone = ov.Model(node.outputs(), [])
    array: Array = ov.compile_model(alone, "CPU", _SETTINGS)({})[0]
    return array
