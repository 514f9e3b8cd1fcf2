"""SoftPlus has noise of up to 8e-6, which far below 0 is more than its value, of either sign."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, constant, make, replace
from paddle2ov.cpu.survey import Survey
from paddle2ov.cpu.switches import fires

ROOTS = ("SoftPlus",)
_TAIL = -4  # below which three terms of the logarithm's series are right to 2e-6 of it
_MARK = ".without_tail"


def detour(node: ov.Node, graph: Survey) -> None:
    x, result = node.input_value(0), node.output(0)
    readers = [item.get_node() for item in graph.readers(result)]
    is_in_a_mish = all(reader.get_type_name() == "Tanh" for reader in readers)
    is_mended = any(reader.friendly_name.endswith(_MARK) for reader in readers)
    if not is_in_a_mish and not is_mended and fires(__name__):
        replace(result, lambda: _without_tail(x, result))


def _without_tail(x: ov.Output, result: ov.Output) -> ov.Output:
    def step(name: str, port: ov.Output, number: float) -> ov.Output:
        return make(name, port, constant(number, like=x))

    excess = step("Add", barrier(step("Add", make("Exp", x), 1)), -1)  # rounded as Paddle's is
    series = step("Multiply", excess, 1 / 3)
    for term in (-1 / 2, 1):
        series = make("Multiply", step("Add", series, term), excess)
    mended = make("Select", step("Less", x, _TAIL), series, result)
    mended.get_node().set_friendly_name(result.get_node().friendly_name + _MARK)
    return mended
