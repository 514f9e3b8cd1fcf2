"""Ask the installed OpenVINO what its opsets define."""

from __future__ import annotations

from functools import cache

from openvino.utils.node_factory import NodeFactory

from paddle2ov.builder import Operation

_OPSETS = range(1, 18)


@cache
def defining_opset(name: str, opset: int) -> int | None:
    """Return the opset that defines the version of `name` that `opset` holds, if it holds one."""
    try:
        version = NodeFactory(f"opset{opset}").create(name).get_type_info().version_id
    except RuntimeError:
        return None
    return int(version.removeprefix("opset"))


def versions(name: str) -> list[str]:
    found = {defining_opset(name, opset) for opset in _OPSETS}
    return [f"{name}-{opset}" for opset in _OPSETS if opset in found]


@cache
def attribute_names(name: str, opset: int) -> list[str]:
    return list(Operation(name, opset).attribute_names)
