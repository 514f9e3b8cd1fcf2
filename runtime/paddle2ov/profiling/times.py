"""Time each executed node, and attribute it to the Paddle operators that it came from."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import openvino as ov

from paddle2ov.lowering.report import Origin, origin_of
from paddle2ov.running.runner import Runner

_NO_ORIGIN = "(not attributed)"
_PRODUCTS = ("Convolution", "MatMul")
_ENDS = ("feed", "fetch")


@dataclass(frozen=True)
class Executed:
    name: str
    kind: str
    microseconds: float
    origins: tuple[Origin, ...]  # the one that is charged, then those fused into it
    by_neighbour: bool  # it is the plugin's own, such as a reorder


def measured(model: ov.Model, runner: Runner) -> list[Executed]:
    """`runner` must have been compiled with counters, which average over all of its runs."""
    nodes = runner.compiled_model.get_runtime_model().get_ordered_ops()
    own = {node.friendly_name: _own_origins(node) for node in nodes}
    own = _with_lost_products(model, own)
    times = runner.node_times()
    executed = []
    for node in nodes:
        name = node.friendly_name
        if microseconds := times.get(name):
            origins = own[name] or _nearest_origin(node, own)
            executed.append(
                Executed(name, _fact(node, "layerType"), microseconds, origins, not own[name])
            )
    return executed


def _fact(node: ov.Node, key: str) -> str:
    return str(node.rt_info[key].astype(str))


def _own_origins(node: ov.Node) -> tuple[Origin, ...]:
    if _fact(node, "layerType") == "Const":
        return ()
    found = filter(
        None, map(origin_of, [*_fact(node, "originalLayersNames").split(","), node.friendly_name])
    )
    origins = [origin for origin in dict.fromkeys(found) if origin.op not in _ENDS]
    # A fused node runs at the speed of its head, which comes first in the file.
    return tuple(sorted(origins, key=lambda origin: origin.index))


def _with_lost_products(
    model: ov.Model, own: dict[str, tuple[Origin, ...]]
) -> dict[str, tuple[Origin, ...]]:
    """A convolution or matrix product that absorbs the scaling after it takes that one's name."""
    present = {origin for origins in own.values() for origin in origins}
    absorbed: dict[Origin | None, Origin] = {}
    for node in model.get_ordered_ops():
        origin = origin_of(node.friendly_name)
        if (
            origin
            and origin not in present
            and any(kind in node.get_type_name() for kind in _PRODUCTS)
        ):
            while origin_of(node.friendly_name) not in present and (consumers := _consumers(node)):
                node = consumers[0]
            absorbed[origin_of(node.friendly_name)] = origin
    return {
        name: (*(absorbed[origin] for origin in origins if origin in absorbed), *origins)
        for name, origins in own.items()
    }


def _consumers(node: ov.Node) -> list[ov.Node]:
    found = [port.get_node() for output in node.outputs() for port in output.get_target_inputs()]
    return sorted(found, key=lambda item: item.friendly_name)


def _nearest_origin(node: ov.Node, own: Mapping[str, tuple[Origin, ...]]) -> tuple[Origin, ...]:
    """The plugin adds a node for the sake of its consumer, or at the end, of its producer."""
    neighbours = [*_consumers(node), *(value.get_node() for value in node.input_values())]
    return next((own[item.friendly_name][:1] for item in neighbours if own[item.friendly_name]), ())


def summarize(executed: list[Executed]) -> dict[str, Any]:
    """Return plain data, fit for JSON, with times in milliseconds for one run."""
    total = sum(node.microseconds for node in executed) or 1

    def table(key: str) -> list[dict[str, Any]]:
        groups: dict[str, list[Executed]] = defaultdict(list)
        for node in executed:
            groups[getattr(node.origins[0], key) if node.origins else _NO_ORIGIN].append(node)
        rows = [_row(name, nodes, total) for name, nodes in groups.items()]
        return sorted(rows, key=lambda row: -row["ms"])

    return {
        "ms": total / 1000,
        "attributed": sum(node.microseconds for node in executed if node.origins) / total,
        "by_neighbour": sum(
            node.microseconds for node in executed if node.origins and node.by_neighbour
        )
        / total,
        "operators": table("op"),
        "layers": table("place"),
    }


def _row(name: str, nodes: list[Executed], total: float) -> dict[str, Any]:
    time = sum(node.microseconds for node in nodes)
    return {
        "name": name,
        "ms": time / 1000,
        "share": time / total,
        "operators": list(dict.fromkeys(origin.op for node in nodes for origin in node.origins)),
        "nodes": dict(Counter(node.kind for node in nodes)),
    }
