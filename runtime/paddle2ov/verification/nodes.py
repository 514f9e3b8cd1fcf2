"""Look into a finished model, saved IR for one, by the names of its nodes."""

from __future__ import annotations

import re

import openvino as ov

from paddle2ov.core.dtypes import BY_OPENVINO_NAME
from paddle2ov.core.errors import DataError
from paddle2ov.core.program import Array
from paddle2ov.cpu.survey import Survey
from paddle2ov.lowering.report import Origin, origin_of
from paddle2ov.running.runner import Runner
from paddle2ov.verification.alone import OPERATOR_TOLERANCE, difference_alone
from paddle2ov.verification.calls import Trial

_QUOTED = re.compile(r"'([^'\n]*@\d+[^'\n]*)'")


def failing_node(error: DataError) -> Origin | None:
    """Return the operator that the plugin's own error names."""
    names = _QUOTED.findall(str(error.__cause__))
    return next(filter(None, map(origin_of, names)), None)


def unfused(model: ov.Model) -> tuple[ov.Model, list[tuple[str, int]]]:
    """Return a copy in which every node's result is an output, and the nodes and ports of those."""
    copy = model.clone()
    graph = Survey(copy)
    ports = [
        port
        for node in copy.get_ordered_ops()
        if node.get_type_name() not in ("Parameter", "Result")
        for port in node.outputs()
        if port.get_target_inputs() and not graph.may_fold(port)
        if port.get_element_type().get_type_name() in BY_OPENVINO_NAME
        if port.get_partial_shape().rank.is_static
    ]
    results = copy.get_results() + list(map(ov.op.Result, ports))
    names = [(port.get_node().friendly_name, port.get_index()) for port in ports]
    return ov.Model(results, copy.get_parameters()), names


def first_differing_node(model: ov.Model, right: ov.Model, trial: Trial) -> str | None:
    """Name the first node whose result differs, or one before it that `right` does not have."""
    got, expected = _node_values(model, trial), _node_values(right, trial)
    differing = (
        key[0]
        for key, array in got.items()
        if key in expected
        and not difference_alone(array, expected[key], OPERATOR_TOLERANCE).matches
    )
    first = next(differing, None)
    nodes = [node for node in model.get_ops() if node.friendly_name == first] or model.get_results()
    added = {name for name, _ in got} - {node.friendly_name for node in right.get_ops()}
    for node in nodes:
        sources = [port.get_node() for port in node.input_values()]
        nodes += [source for source in sources if source.friendly_name in added]
        added.difference_update(source.friendly_name for source in sources)
    reached = {node.friendly_name for node in nodes}
    ordered = [name for name, _ in got if name in reached]
    return next(filter(origin_of, ordered), ordered[0] if ordered else None)


def _node_values(model: ov.Model, trial: Trial) -> dict[tuple[str, int], Array]:
    opened, names = unfused(model)
    return dict(zip(names, Runner(opened)(trial.given)[len(model.outputs) :], strict=True))
