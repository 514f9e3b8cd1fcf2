"""Draft a spec from the installed Paddle's definitions of an operator, in both formats."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import numpy as np

from paddle2ov.core.dtypes import BY_CODE, BY_PADDLE_NAME, REALS
from paddle2ov.core.errors import SpecError
from paddle2ov.lowering import packs
from paddle2ov.testing.definitions import Definition, definition, legacy_operators, pir_operators
from paddle2ov.testing.oracle import paddle
from paddle2ov_codegen.faults import near_miss
from paddle2ov_codegen.tools.new import Draft, snake_case

_LEGACY_TYPES = {
    0: "int",
    1: "float",
    2: "str",
    3: "ints",
    4: "floats",
    5: "strs",
    6: "bool",
    7: "bools",
    9: "int",
    11: "ints",
    12: "floats",
    15: "float",
    16: "number",
    17: "numbers",
}
# The first that an annotation matches. Stubs spell a type in several ways, and as unions.
_STUB_TYPES = {
    "DTypeLike": "dtype",
    r"(list|Sequence)\[int|ShapeLike": "ints",
    r"(list|Sequence)\[float": "floats",
    **{rf"\b{kind}\b": kind for kind in ("float", "int", "bool", "str")},
    r"(list|Sequence)\[.*Tensor": "tensors",
    "Tensor": "tensor",
}


def draft_from_paddle(op: str) -> Draft:
    pir_op, legacy_op = _twins(op)
    pir, legacy = definition("pir", pir_op), definition("legacy", legacy_op)
    if pir is None and legacy is None:
        hint = near_miss(op, [*pir_operators(), *legacy_operators()])
        raise SpecError(f"Paddle defines no `{op}`; for a custom operator, use --from MODEL{hint}")
    draft = Draft(pir_op if pir else legacy_op)
    dtypes = _kernel_dtypes(pir_op, legacy_op)
    if pir:
        _add_pir(draft, pir, dtypes)
    if legacy:
        _add_legacy(draft, legacy_op, legacy, dtypes)
    draft.names = [
        {key: value for key, value in entry.items() if key != value} for entry in draft.names
    ]
    return draft


def _twins(op: str) -> tuple[str, str]:
    """Return the PIR and the legacy name. The two share their kernel's name, mostly PIR's."""
    kernel_of = paddle.base.core._get_phi_kernel_name
    if definition("pir", op) is None:
        return kernel_of(op), op
    renamed = [name for name in legacy_operators() if name != op and kernel_of(name) == op]
    return op, max(renamed, default=op if kernel_of(op).startswith(op) else "")


def _kernel_dtypes(pir_op: str, legacy_op: str) -> list[str] | str:
    registered = paddle.base.core._get_all_register_op_kernels("phi")
    kernels = registered.get(legacy_op) or registered.get(pir_op, [])
    spelled = {
        re.sub(r"\W.*", "", kernel.partition("data_type[")[2])
        for kernel in kernels
        if "cpu" in kernel.lower()
    }
    names = {"float": "float32", "double": "float64", "int": "int32"}
    found = {BY_PADDLE_NAME.get(names.get(name, name.removesuffix("_t"))) for name in spelled}
    return [dtype.name for dtype in REALS if dtype in found] or "any"


def _stub_types(op: str) -> dict[str, str]:
    """PIR's definitions have no types, but the stubs of its Python builders do."""
    stubs = Path(paddle.__file__).parent / "_typing/libs/libpaddle/pir/ops.pyi"
    found = re.search(
        rf"^def {re.escape(op)}\((.*)\)", stubs.read_text(encoding="utf-8"), re.MULTILINE
    )
    pairs = re.findall(r"(\w+): ('[^']*'|[\w.\[\]]+)", found[1]) if found else []
    return {
        name: next(
            (kind for pattern, kind in _STUB_TYPES.items() if re.search(pattern, annotation)),
            "number",
        )
        for name, annotation in pairs
    }


def _add_pir(draft: Draft, found: Definition, dtypes: list[str] | str) -> None:
    types, entry = _stub_types(draft.op), {"format": "pir"}
    common = packs.installed().common_attributes()
    for operand in found.inputs:
        kind = types.get(operand, "tensor")
        entry[name := draft.fresh_name(operand)] = operand
        draft.inputs[name] = (
            _tensor(kind == "tensors", dtypes) if "tensor" in kind else {"type": kind}
        )
    for attribute in found.attrs:
        if attribute not in common:
            entry[name := draft.fresh_name(attribute)] = attribute
            draft.attrs[name] = {"type": types.get(attribute, "number")}
    for result in found.outputs:
        draft.add_output(result)
    draft.names.append(entry)


def _tensor(several: bool, dtypes: list[str] | str) -> dict[str, Any]:
    return ({"type": "tensors"} if several else {}) | {"dtypes": dtypes}


def _add_legacy(draft: Draft, op: str, found: Definition, dtypes: list[str] | str) -> None:
    """Match by name. What has no twin by name is added, optional, for the author to merge."""
    has_twin = bool(draft.names)
    sources: dict[str, list[str]] = {}
    tensors = [name for name, entry in draft.inputs.items() if "dtypes" in entry]
    for index, slot in enumerate(found.proto.inputs):
        stem = re.sub(r"_tensor(_list)?$", "", snake_case(slot.name))
        name = (
            stem
            if stem in draft.inputs | draft.attrs
            else tensors[0]
            if tensors and not index
            else None
        )
        if name in draft.attrs:  # what PIR fixes, a legacy file may compute
            name = None
        if name is None:
            name = draft.fresh_name(slot.name)
            draft.inputs[name] = _tensor(slot.duplicable, dtypes) | (
                {"optional": True} if has_twin else {}
            )
            for entry in draft.names:
                entry.setdefault(
                    "operands", [entry[item] for item in draft.inputs if item in entry]
                )
        if slot.dispensable and "dtypes" in draft.inputs[name]:
            draft.inputs[name]["optional"] = True
        sources.setdefault(name, []).append(slot.name)
    common = packs.installed().common_attributes()
    for attribute in found.proto.attrs:
        if attribute.name in common:
            continue
        name = snake_case(attribute.name)
        entry = (draft.inputs | draft.attrs).get(name, {})
        if not entry or "dtypes" in entry:
            name = draft.fresh_name(attribute.name)
            kind = (
                "dtype" if name.endswith("dtype") else _LEGACY_TYPES.get(attribute.type, "number")
            )
            entry = draft.attrs[name] = {"type": kind}
        entry |= _default(entry["type"], found.defaults.get(attribute.name))
        sources.setdefault(name, []).append(attribute.name)
    unmatched = list(draft.outputs)
    for slot in found.proto.outputs:
        name = snake_case(slot.name)
        if name not in unmatched and has_twin and (slot.intermediate or not unmatched):
            continue
        name = (
            name if name in unmatched else unmatched[0] if has_twin else draft.add_output(slot.name)
        )
        unmatched = [output for output in unmatched if output != name]
        sources[name] = [slot.name]
    spelled = {name: items[0] if len(items) == 1 else items for name, items in sources.items()}
    absent: dict[str, list[str]] = {name: [] for name in unmatched}
    draft.names.append(
        {"format": "legacy", **({"op": op} if op != draft.op else {}), **spelled, **absent}
    )


def _default(kind: str, value: Any) -> dict[str, Any]:
    if kind == "dtype" and value is not None:
        return {"default": BY_CODE[value].name} if value in BY_CODE else {"optional": True}
    if isinstance(value, float):
        value = float(str(np.float32(value)))  # 0.2, not 0.20000000298
    return (
        {}
        if value is None
        else {"default": [value] if kind.endswith("s") and not isinstance(value, list) else value}
    )
