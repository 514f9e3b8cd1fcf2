"""An Einsum that changes nothing is replaced by its operand's node, which throws for a Split."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import SPLITS
from paddle2ov.cpu.survey import Survey
from paddle2ov.cpu.switches import fires

ROOTS = ("Einsum",)


def detour(node: ov.Node, graph: Survey) -> None:
    if node.get_input_size() != 1:
        return
    producer = graph.nearest(node.input_value(0), *SPLITS).get_node()
    if producer.get_output_size() > 1 and fires(__name__):
        separate(node)
