"""Spell a model's graph, an operation a line."""

from __future__ import annotations

import itertools
import math
import textwrap
from collections.abc import Iterator

import numpy as np
import openvino as ov

from paddle2ov.core.ports import ports_of
from paddle2ov.core.program import describe
from paddle2ov.cpu.survey import bodies

_LONGEST_LITERAL = 8
_IMPLIED = {"auto_broadcast": "numpy"}


def graph_text(model: ov.Model) -> str:
    return "".join(_lines(model, itertools.count(1)))


def _lines(model: ov.Model, numbers: Iterator[int]) -> Iterator[str]:
    names: dict[ov.Output, str] = {}
    for node in model.get_ordered_ops():
        kind, operands = node.get_type_name(), [names[port] for port in node.input_values()]
        if kind == "Constant":
            names[node.output(0)] = _constant(node)
        elif kind == "Result":
            yield f"result {operands[0]}{_label(node.output(0))}\n"
        else:
            names |= {port: f"%{next(numbers)}" for port in node.outputs()}
            results = ", ".join(f"{names[port]}: {_type(port)}" for port in node.outputs())
            if kind == "Parameter":
                yield f"input {results}{_label(node.output(0))}\n"
            elif kind in ("If", "Loop"):
                yield f"{results} = {kind}({', '.join(operands)})\n"
                for body, _ in bodies(node):
                    yield "  body:\n" + textwrap.indent("".join(_lines(body, numbers)), "    ")
            else:
                yield f"{results} = {kind}({', '.join([*operands, *_attributes(node)])})\n"


def _label(port: ov.Output) -> str:
    return f"  # {port.any_name}" if port.names else ""


def _type(port: ov.Output) -> str:
    [described] = ports_of([port])
    return describe(described.dtype, described.dims)


def _constant(node: ov.Node) -> str:
    if math.prod(node.get_output_shape(0)) > _LONGEST_LITERAL:
        return f"constant {_type(node.output(0))}"
    return np.array2string(node.data, separator=", ", formatter={"all": str}).replace("\n", "")


def _attributes(node: ov.Node) -> list[str]:
    given = node.get_attributes().items()
    return [f"{name}={value!r}" for name, value in given if _IMPLIED.get(name) != value]
