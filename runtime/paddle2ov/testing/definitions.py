"""Read operator definitions from the installed Paddle."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from paddle2ov.core.program import Format
from paddle2ov.files.scratch import scratch_folder
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.oracle import paddle

_GRADIENT = re.compile(r"_grad\d?(_|$)")
_PIR_HEADERS = ("pd_op.h", "manual_op.h", "control_flow_op.h")


@dataclass(frozen=True)
class Definition:
    inputs: list[str]
    attrs: list[str]
    outputs: list[str]
    # Only the legacy registry tells these:
    defaults: dict[str, Any] = field(default_factory=dict)
    proto: Any = None


def definition(format: str, op: str) -> Definition | None:
    if format == Format.legacy:
        return _legacy(op)
    return _pir(op) if paddle_format() == Format.pir else None


def legacy_operators() -> list[str]:
    """List the forward operators that the installed Paddle registers for legacy files."""
    protos = paddle.base.framework.get_all_op_protos()
    return sorted(proto.type for proto in protos if not _GRADIENT.search(proto.type))


def pir_operators() -> list[str]:
    """List the forward operators of PIR, which only the wheel's C++ headers name."""
    folder = Path(paddle.sysconfig.get_include(), "paddle/fluid/pir/dialect/operator/ir")
    headers = (path for name in _PIR_HEADERS for path in folder.glob(name))
    names = {
        name
        for path in headers
        for name in re.findall(r'return "pd_op\.(\w+)"', path.read_text("utf-8"))
    }
    return sorted(name for name in names if not _GRADIENT.search(name))


def _legacy(op: str) -> Definition | None:
    core, registry = paddle.base.core, paddle.base.framework.OpProtoHolder.instance()
    if (proto := registry.op_proto_map.get(op)) is None:
        return None
    return Definition(
        inputs=[slot.name for slot in proto.inputs],
        attrs=[*(attribute.name for attribute in proto.attrs), *core.get_op_extra_attrs(op)],
        outputs=[slot.name for slot in proto.outputs],
        defaults=core.get_op_attrs_default_value(op.encode()),
        proto=proto,
    )


def _pir(op: str) -> Definition | None:
    """The wheel lists no PIR operators, but Paddle describes any that it has loaded from a file."""
    block = {"#": "block_0", "args": [], "ops": [{"#": f"1.{op}", "A": [], "I": [], "O": []}]}
    document = {
        "base_code": {"magic": "pir", "version": 4, "trainable": False},
        "program": {"regions": [{"#": "region_0", "blocks": [block]}]},
    }
    program = paddle.static.Program()
    with scratch_folder() as folder:
        path = folder / "op.json"
        path.write_text(json.dumps(document))
        paddle.base.core.deserialize_pir_program(str(path), program)
    [loaded] = program.global_block().ops
    try:
        return Definition(
            loaded.get_input_names(), loaded.get_attr_names(), loaded.get_output_names()
        )
    except ValueError:  # it loads unknown operators too
        return None
