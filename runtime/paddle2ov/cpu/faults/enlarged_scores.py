"""Fused attention goes wrong if arithmetic between its products broadcasts the scores.

For a single key it does so with any arithmetic.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import UP_TO_A_BARRIER
from paddle2ov.cpu.sized import product_before
from paddle2ov.cpu.survey import Inputs, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import upstream

ROOTS = ("MatMul",)


def concerns(inputs: Inputs) -> bool:
    is_dense_layer = inputs.folds[1] and inputs.ranks[1] < 3
    return not is_dense_layer and inputs.kinds[0] in ("Softmax", "Broadcast", *UP_TO_A_BARRIER)


def detour(node: ov.Node, graph: Survey) -> None:
    ports = upstream(weights := node.input_value(0), UP_TO_A_BARRIER, graph)
    shares = (port for port in ports if kind(port) == "Softmax")
    if any(_is_enlarged(port, weights, graph) for port in shares) and fires(__name__):
        separate(node)


def _is_enlarged(shares: ov.Output, weights: ov.Output, graph: Survey) -> bool:
    if (scoring := product_before(operands(shares)[0], graph)) is None:
        return False
    if len(dims(weights)) > len(dims(shares)):
        return True
    pairs = zip(dims(shares)[::-1], dims(weights)[::-1], strict=False)
    return dims(scoring.output(0))[-1:] == (1,) or any(
        before == 1 != after for before, after in pairs
    )
