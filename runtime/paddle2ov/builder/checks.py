"""The primitive by which a rule insists on a condition, at whichever stage that is known."""

from __future__ import annotations

from paddle2ov.builder.coercion import as_operand
from paddle2ov.builder.graph import current_graph
from paddle2ov.builder.tensor import Complex, Tensor, Value
from paddle2ov.core.dtypes import DType
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import is_always_empty
from paddle2ov.cpu import assertions


def require(condition: Value, value: Value, cause: str) -> Value:
    """Return a tensor that can be read only if all of a condition, or of a list of them, holds."""
    if isinstance(value, Complex):
        return Complex(*(require(condition, part, cause) for part in (value.real, value.imag)))
    unknown = []
    for part in condition if isinstance(condition, list) else [condition]:
        holds = as_operand(part)
        if holds.dtype is not DType.bool:
            raise Refusal(f"`require` takes a boolean condition, not {holds}")
        if holds.array is None:
            unknown.append(holds)
        elif not holds.array.all():
            raise Refusal(cause)
    tensor = as_operand(value)
    if not unknown or is_always_empty(tensor.dims):  # it has nothing to read
        return tensor
    graph = current_graph()
    check = assertions.assertion(graph.output(tensor), list(map(graph.output, unknown)), cause)
    graph.trace.nodes += check.nodes
    graph.trace.checks.append(check)
    guarded = Tensor.at(check.output, tensor.dtype)
    guarded.lengths = tensor.lengths
    return guarded
