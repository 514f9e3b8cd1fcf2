"""Constants after a dense layer are fused as if they had a value for each column.

That befalls those along axis 1 of a result of rank 4 or more, such as a batch norm's. A factor
after another product also gets there, through that one's second operand.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.core.program import Dims
from paddle2ov.cpu.edits import fence, replace
from paddle2ov.cpu.followers import fused_after
from paddle2ov.cpu.kinds import PRODUCTS
from paddle2ov.cpu.sized import product_before
from paddle2ov.cpu.survey import Inputs, Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = PRODUCTS


def concerns(inputs: Inputs) -> bool:
    return inputs.result_rank >= 4


def detour(node: ov.Node, graph: Survey) -> None:
    product = node.output(0)
    inputs = node.input_values()
    if not any(map(graph.may_fold, inputs)):
        second = graph.source(inputs[-1], ("Transpose",))  # which the product may take in
        if product_before(second, graph) is None:
            return
    constants = [port for ports in fused_after(product, graph) for port in ports]
    if any(_is_misplaced(port, dims(product), graph) for port in constants) and fires(__name__):
        replace(product, lambda: fence(product))


def _is_misplaced(constant: ov.Output, sizes: Dims, graph: Survey) -> bool:
    own = dims(constant)
    readers = {reader.get_node().get_type_name() for reader in graph.readers(constant)}
    if len(own) == 1 and readers & {"BatchNormInference", "PRelu"}:  # they lay it along axis 1
        return own != (1,)
    return [len(sizes) - len(own) + at for at, size in enumerate(own) if size != 1] == [1]
