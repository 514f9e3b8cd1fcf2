"""The inverse of a constant counts as weights, which are packed before it has been computed."""

from __future__ import annotations

from contextlib import suppress

import numpy as np
import openvino as ov

from paddle2ov.cpu.edits import constant, replace
from paddle2ov.cpu.survey import Survey
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import make_varying

ROOTS = ("Inverse",)


def detour(node: ov.Node, graph: Survey) -> None:
    matrix = node.input_value(0)
    if not graph.may_fold(matrix) or not fires(__name__):
        return
    if (value := graph.value(matrix)) is not None:
        with suppress(np.linalg.LinAlgError):
            inverse = np.linalg.inv(value.astype(np.float64)).astype(value.dtype)
            replace(node.output(0), lambda: constant(inverse))
            return
    make_varying(node.input(0), graph)
