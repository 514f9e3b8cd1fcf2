"""Draft a spec from how a model uses an operator. This needs no Paddle."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from paddle2ov.core.dtypes import DType
from paddle2ov.core.errors import SpecError
from paddle2ov.core.program import Format, Variable
from paddle2ov.lowering import packs
from paddle2ov.readers import read_program
from paddle2ov_codegen.faults import near_miss
from paddle2ov_codegen.tools.new import Draft, snake_case


def draft_from_model(op: str, model: Path) -> Draft:
    program = read_program(model)
    uses = [operator for operator in program.operators() if operator.type == op]
    if not uses:
        present = {operator.type for operator in program.operators()}
        raise SpecError(f"{program.path} does not use `{op}`{near_miss(op, present)}")
    draft = Draft(snake_case(op))
    entry: dict[str, Any] = {"format": program.format.value} | (
        {"op": op} if op != draft.op else {}
    )
    named_slots = program.format == Format.legacy
    for slot in dict.fromkeys(slot for use in uses for slot in use.inputs):
        filled = [use.inputs.get(slot, []) for use in uses]
        name = draft.fresh_name(slot if named_slots else {"0": "x", "1": "y"}.get(slot, f"x{slot}"))
        draft.inputs[name] = {
            **({"type": "tensors"} if any(len(items) > 1 for items in filled) else {}),
            "dtypes": _dtypes(filled) or "any",
            **({} if all(filled) else {"optional": True}),
        }
        entry |= {name: slot} if named_slots else {}
    common = packs.installed().common_attributes()
    for attribute in dict.fromkeys(key for use in uses for key in use.attrs if key not in common):
        values = [use.attrs[attribute] for use in uses if attribute in use.attrs]
        name = draft.fresh_name(attribute)
        kind = "dtype" if name.endswith("dtype") else type_of(values)
        draft.attrs[name] = {"type": kind} | (
            {} if len(values) == len(uses) else {"optional": True}
        )
        entry |= {name: attribute}
    first = next((entry["dtypes"] for entry in draft.inputs.values()), None)
    for slot in dict.fromkeys(slot for use in uses for slot in use.outputs):
        dtypes = _dtypes([use.outputs.get(slot, []) for use in uses])
        fixed = dtypes[0] if dtypes and dtypes != first else None
        name = draft.add_output(slot if named_slots else f"out{slot.lstrip('0')}", fixed)
        entry |= {name: slot} if named_slots else {}
    draft.names = [{key: value for key, value in entry.items() if key != value}]
    return draft


def _dtypes(slots: list[list[Variable]]) -> list[str]:
    seen = {variable.dtype for slot in slots for variable in slot}
    return [dtype.name for dtype in DType if dtype in seen]


def type_of(values: list[Any]) -> str:
    """Name the spec type that fits all of some values."""
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    kinds = {type(item).__name__ for item in items}
    kind = kinds.pop() if len(kinds) == 1 and kinds <= {"bool", "int", "float", "str"} else "number"
    return kind + "s" * any(isinstance(value, list) for value in values)
