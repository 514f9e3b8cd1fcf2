"""Find out before a call whether the model can take its shapes, since a failed call is costly.

Inference takes a few milliseconds. So at first it is spent only on sizes below all that have run,
and on each new shape once a call has failed.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import openvino as ov

from paddle2ov.core.ports import ports_of
from paddle2ov.core.program import Array
from paddle2ov.cpu.survey import Survey
from paddle2ov.running.engine import cause_of

Shapes: TypeAlias = tuple[tuple[int, ...], ...]
_REMEMBERED = 4096
_TAKEN_BY_THE_PLUGIN = "'0' dimension is out of range"  # a Reshape's empty axis past the input's
_FAILING_NODE = re.compile(r"with friendly_name '(.*)':")


class ShapeCheck:
    def __init__(self, graph: Survey) -> None:
        self._model = model = graph.model
        self._computes_tensors = _computes_tensors(graph)
        self._is_wary = False
        self._least: Shapes | None = None
        self.proven: Shapes | None = None  # of the latest call that ran, which need no check
        if not any(port.partial_shape.is_dynamic for port in model.inputs):
            self._least = tuple(tuple(port.shape) for port in model.inputs)
        self._outcome = lru_cache(_REMEMBERED)(self._inferred)

    def outcome(self, shapes: Shapes) -> str | list[Array] | None:
        """Return why the call would fail, or its outputs if all are empty, or None to make it."""
        if self._is_wary or self._least is None or _lesser(self._least, shapes) != self._least:
            return self._outcome(shapes)
        return None

    def note_success(self, shapes: Shapes) -> None:
        self.proven = shapes
        if shapes != self._least and all(map(all, shapes)):
            self._least = _lesser(self._least or shapes, shapes)

    def note_failure(self, shapes: Shapes) -> None:
        self._is_wary = self._is_wary or self._outcome(shapes) is not None

    def _inferred(self, shapes: Shapes) -> str | list[Array] | None:
        if self._computes_tensors:
            return None
        try:
            trial = self._model.clone()
            trial.reshape({index: list(shape) for index, shape in enumerate(shapes)})
        except RuntimeError as error:
            if _TAKEN_BY_THE_PLUGIN in str(error):
                return None
            # A node in a branch or a loop may never run on these inputs.
            found = _FAILING_NODE.search(str(error))
            always_run = {node.friendly_name for node in self._model.get_ops()}
            return cause_of(error) if found and found[1] in always_run else None
        if all(map(all, shapes)):
            return None
        ports = ports_of(trial.outputs)
        if any(None in port.dims or 0 not in port.dims for port in ports):
            return None
        return [np.empty([size or 0 for size in port.dims], port.dtype.numpy) for port in ports]


def _computes_tensors(graph: Survey) -> bool:
    """Tell whether inference might compute a tensor of any size, such as a mask, for a number.

    OpenVINO's reference kernels write past the end of one that turns out empty.
    """
    drawn = _drawn(graph) if "RandomUniform" in graph.kinds else set()
    return any(
        (any(inputs.folds[:1]) or node in drawn)
        and inputs.name != "ShapeOf"
        and node.get_input_partial_shape(0).is_dynamic
        and (inputs.name in ("NonZero", "Unique") or node.get_output_partial_shape(0).is_static)
        for node, inputs in graph.operations.items()
    )


def _drawn(graph: Survey) -> set[ov.Node]:
    """Find the nodes that vary by random draws alone, which do not stop inference."""
    drawn: set[ov.Node] = set()
    for node, inputs in graph.operations.items():
        pairs = zip(node.input_values(), inputs.folds, strict=True)
        varying = {port.get_node() for port, folds in pairs if not folds}
        if varying <= drawn and (varying or inputs.name == "RandomUniform"):
            drawn.add(node)
    return drawn


def _lesser(first: Shapes, second: Shapes) -> Shapes:
    if first == second:
        return first
    return tuple(tuple(map(min, *pair)) for pair in zip(first, second, strict=True))
