"""With AVX-512 and dynamic shapes, a convolution of one channel may vanish from a fused sum.

A second channel of zeros costs less than leaving the sum unfused.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import is_fence, make
from paddle2ov.cpu.kinds import CONVOLUTIONS
from paddle2ov.cpu.survey import ELEMENT_WISE, Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = CONVOLUTIONS


def detour(node: ov.Node, graph: Survey) -> None:
    if node.get_input_partial_shape(0)[1] != 1:
        return
    port, kernel = node.output(0), dims(node.input_value(1))
    if None not in (sizes := dims(port)) or set(kernel[2 - len(sizes) :]) == {1}:
        return
    while (reader := graph.only_reader(port)) is not None:
        name = reader.get_type_name()
        others = [item for item in reader.input_values() if item != port]
        if name in ("Add", "Subtract") and not all(map(graph.may_fold, others)):
            if fires(__name__):
                _add_a_channel(node)
            return
        if name == "Result" or is_fence(reader):
            return
        if name not in ELEMENT_WISE and not graph.hands_on(reader, port):
            return
        port = reader.output(0)


def _add_a_channel(convolution: ov.Node) -> None:
    rank = len(convolution.get_output_partial_shape(0))
    for item in convolution.inputs():
        after = [int(axis == 1 - rank) for axis in range(-len(item.get_partial_shape()), 0)]
        padded = make("Pad", item.get_source_output(), [0] * len(after), after, pad_mode="constant")
        item.replace_source_output(padded)
