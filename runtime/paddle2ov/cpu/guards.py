"""Put a check of sizes into a finished graph."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.assertions import asserted
from paddle2ov.cpu.survey import Survey
from paddle2ov.cpu.varying import make_varying


def guarded(
    value: ov.Output, holds: ov.Output, cause: str, user: ov.Node, mark: str, graph: Survey
) -> ov.Output:
    """As `asserted`, with nodes that are named after the value's user and the mark."""
    if graph.graph_of(user) is not graph.model:  # see faults/untaken_check.py
        make_varying(holds.get_node().input(0), graph)
    return asserted(value, holds, cause, user.friendly_name + mark)
