"""Faults of single operations, which are avoided as a node is made. No rule needs to know them.

A module lists its operations in `ROOTS`, and has `detour(name, opset, inputs, attrs)`, which gives
the results, or None to have the node made as it is. The modules are asked in the order of their
names. They build as rules do, so other detours apply to what they make.
"""

from __future__ import annotations

from typing import Any

from paddle2ov.builder.nodes import make
from paddle2ov.builder.tensor import Tensor
from paddle2ov.cpu.discovery import modules_in


def make_safely(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any], after: str = ""
) -> list[Tensor]:
    """A detour that makes its own operation again passes its `__name__` as `after`."""
    for module in modules_in(__name__).get(name, ()):
        if after and module.__name__ <= after:
            continue
        results: list[Tensor] | None = module.detour(name, opset, inputs, attrs)
        if results is not None:
            if len(results) == 1:
                results[0].stands_for((name, inputs, attrs, opset))
            return results
    return make(name, opset, inputs, attrs)
