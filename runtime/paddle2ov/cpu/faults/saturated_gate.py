"""HSigmoid stops at 0.99999994, also where it is fused from `relu6(x + 3) / 6`.

That is only rounding, until a step, a comparison, a logarithm or a narrow dtype reads it.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, constant, make, replace, separate
from paddle2ov.cpu.kinds import COMPARISONS
from paddle2ov.cpu.survey import AFFINE, MOVES, Inputs, Survey, is_all, is_real, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import kind_of_reader, readers_after

ROOTS = ("Clamp", "HSigmoid", "Maximum", "Relu")
_SELECTING = MOVES | {
    *("Abs", "Clamp", "Concat", "MaxPool", "Maximum", "Minimum", "ReduceMax", "ReduceMin", "Relu"),
    *("Convert", "Select"),
}
_STEPS = COMPARISONS | {"Ceiling", "Floor", "FloorMod", "Log", "Mod", "Round", "Sign"}
_SLOPE = 0.1666667  # Paddle's


def concerns(inputs: Inputs) -> bool:
    return inputs.name == "HSigmoid" or inputs.kinds[0] == "Add"


def detour(node: ov.Node, graph: Survey) -> None:
    x, result = node.input_value(0), node.output(0)
    if node.get_type_name() == "HSigmoid":
        if _is_read_exactly(result, graph) and fires(__name__):
            replace(result, lambda: _written_out(x))
    elif _adds_three(x, graph) and _is_read_exactly(result, graph) and fires(__name__):
        separate(node)


def _adds_three(port: ov.Output, graph: Survey) -> bool:
    return kind(port) == "Add" and any(is_all(graph.value(term), 3) for term in operands(port))


def _written_out(x: ov.Output) -> ov.Output:
    scaled = make("Multiply", barrier(x), constant(_SLOPE, like=x))
    return barrier(make("Clamp", make("Add", scaled, constant(0.5, like=x)), min=0.0, max=1.0))


def _is_read_exactly(gate: ov.Output, graph: Survey) -> bool:
    def keeps_its_level(port: ov.Output) -> bool:
        if (name := kind(port)) in AFFINE:
            return sum(not graph.may_fold(item) for item in operands(port)) <= 1
        return name in _SELECTING and is_real(port)

    def is_a_step(reader: ov.Input) -> bool:
        name, node = kind_of_reader(reader), reader.get_node()
        if name == "Convert":
            return not is_real(node.output(0))
        is_a_test_for_nan = name == "NotEqual" and node.input_value(0) == node.input_value(1)
        return name in _STEPS and not is_a_test_for_nan

    return any(map(is_a_step, readers_after(gate, graph, keeps_its_level)))
