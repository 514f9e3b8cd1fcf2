"""A Loop holds every pass to the bounds that inference found for a state's first shape."""

from __future__ import annotations

import openvino as ov

from paddle2ov.builder.graph import current_graph
from paddle2ov.builder.tensor import Tensor
from paddle2ov.cpu.regions.copying import gathered_anew
from paddle2ov.cpu.switches import fires


def unbounded(state: Tensor) -> Tensor:
    for axis, known in enumerate(current_graph().output(state).get_partial_shape()):
        if known.is_dynamic and not known.same_scheme(ov.Dimension()) and fires(__name__):
            state = gathered_anew(state, axis)
    return state
