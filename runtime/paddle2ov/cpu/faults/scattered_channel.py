"""An image of one channel or one pixel is the same in each layout, so its readers share it.

With fixed shapes that does not compile if one of them is a scatter, which works in place.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import ALL_CONVOLUTIONS, SCATTERS
from paddle2ov.cpu.survey import Inputs, Survey, dims, kind
from paddle2ov.cpu.switches import fires

ROOTS = SCATTERS
BESIDE = ALL_CONVOLUTIONS


def concerns(inputs: Inputs) -> bool:
    return inputs.result_rank >= 3 and not inputs.folds[0]


def detour(node: ov.Node, graph: Survey) -> None:
    _, channels, *sides = dims(port := node.input_value(0))
    if channels != 1 and not set(sides) <= {1, None}:
        return
    while graph.only_reader(port) is not None:
        if (port := graph.behind(port)) is None:
            return
    if kind(port) != "Parameter" and fires(__name__):
        separate(node)
