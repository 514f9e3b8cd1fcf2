"""An image of one channel or one pixel is the same in each layout, so its readers share it.

With fixed shapes that does not compile if one of them is a scatter, which works in place.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import IN_OTHER_LAYOUTS, SCATTERS
from paddle2ov.cpu.survey import Inputs, Survey, fits_any_layout, is_view, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = SCATTERS
BESIDE = IN_OTHER_LAYOUTS


def concerns(inputs: Inputs) -> bool:
    return not inputs.folds[0]


def detour(node: ov.Node, graph: Survey) -> None:
    port: ov.Output | None = node.input_value(0)
    while port is not None and kind(port) != "Parameter":
        if fits_any_layout(port) and graph.only_reader(port) is None and fires(__name__):
            separate(node)
            return
        port = operands(port)[0] if is_view(port) else graph.behind(port)
