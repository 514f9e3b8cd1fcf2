"""Build the typed signature of a spec: its parameters and its names."""

from __future__ import annotations

import keyword
from collections.abc import Iterable
from typing import Any

from paddle2ov.core.dtypes import COMPLEXES, REALS, DType
from paddle2ov.core.program import Release
from paddle2ov_codegen.faults import Faults, Position, near_miss
from paddle2ov_codegen.located import Entries, Text, plain
from paddle2ov_codegen.model import TENSOR_TYPES, Names, Parameter
from paddle2ov_codegen.schema import boolean_hint, definition, describe_value

_PYTHON_TYPES = {
    "bool": (bool,),
    "int": (int,),
    "float": (int, float),
    "number": (bool, int, float),
}
_RULE_KEYS = ("when", "let", "refuse")


def check_name(name: Text, faults: Faults) -> None:
    if keyword.iskeyword(name):
        faults.add(name.position, f"`{name}` is a keyword in expressions; choose another name")


def build_parameters(document: Entries, faults: Faults) -> dict[str, Parameter]:
    parameters: dict[str, Parameter] = {}
    taken: set[str] = set()
    for section in ("inputs", "attrs", "outputs", "flags"):
        for name, entry in document.get(section, {}).items():
            check_name(name, faults)
            if name in taken:
                faults.add(name.position, f"`{name}` already names an input, attribute or output")
            elif name in _entry_keys() or (section == "outputs" and name in _RULE_KEYS):
                faults.add(
                    name.position,
                    f"`{name}` is a key of the spec format; rename it, and map it in `names`",
                )
            taken.add(name)
            if section in ("inputs", "attrs"):
                partwise = document.get("partwise", False)
                parameters[name] = _parameter(name, entry, section == "inputs", partwise, faults)
    return parameters


def _entry_keys() -> Iterable[str]:
    keys: Iterable[str] = definition("names")["items"]["properties"]
    return keys


def _parameter(
    name: Text, entry: Entries, is_input: bool, partwise: bool, faults: Faults
) -> Parameter:
    kind = str(entry.get("type", "tensor"))
    listed = entry.get("dtypes", [])
    dtypes = REALS if listed == "any" else tuple(DType[dtype] for dtype in listed)
    if kind in TENSOR_TYPES and not dtypes and "ignore" not in entry:
        faults.add(name.position, f"the tensor `{name}` needs `dtypes`: a list, or `any`")
    for key in ("default", "only", "known") if kind in TENSOR_TYPES else ("dtypes",):
        if key in entry:
            faults.add(entry.key(key).position, f"`{key}` does not apply to the type {kind}")

    def typed(value: Any, position: Position) -> Any:
        return None if kind in TENSOR_TYPES else typed_value(value, kind, position, faults)

    only = list(map(typed, entry["only"], entry["only"].positions)) if "only" in entry else None
    default = typed(entry["default"], entry.positions["default"]) if "default" in entry else None
    return Parameter(
        name=name,
        is_input=is_input,
        type=kind,
        dtypes=dtypes + COMPLEXES * (partwise and DType.f32 in dtypes),
        required="default" not in entry and not entry.get("optional"),
        default=default,
        only=only,
        known=entry.get("known", False),
        ignore=entry.get("ignore"),
    )


def typed_value(value: Any, kind: str, position: Position, faults: Faults) -> Any:
    """Check a default or an allowed value against its parameter's type."""
    if kind.endswith("s"):
        if isinstance(value, list):
            return [typed_value(item, kind[:-1], position, faults) for item in value]
    elif kind == "dtype":
        if isinstance(value, str) and value in DType.__members__:
            return DType[value]
    elif kind == "str":
        if isinstance(value, str):
            return str(value)
    elif type(value) in _PYTHON_TYPES[kind]:
        return float(value) if kind == "float" else value
    hint = boolean_hint(value, ["boolean"] * (kind == "bool"))
    if kind == "str" and not isinstance(value, list | dict):
        hint = "; put it in quotes"
    faults.add(position, f"expected a value of type {kind}, not {describe_value(value)}{hint}")
    return None


def parse_release(text: str | None) -> Release | None:
    if text is None:
        return None
    major, minor = text.split(".")
    return int(major), int(minor)


def build_names(
    document: Entries, parameters: dict[str, Parameter], faults: Faults
) -> tuple[Names, ...]:
    formats = document.get("formats", ("pir", "legacy"))
    entries = [entry for entry in document.get("names", []) if entry["format"] in formats]
    if not entries:
        faults.add(
            document.key("op").position, "`names` is missing: no format spells this operator"
        )
    return tuple(_names(entry, document, parameters, faults) for entry in entries)


def _names(
    entry: Entries, document: Entries, parameters: dict[str, Parameter], faults: Faults
) -> Names:
    outputs = document.get("outputs", {})
    declared = [*parameters, *outputs]
    _check_known(
        entry.keys() - _entry_keys(),
        [*declared, *_entry_keys()],
        "input, attribute or output",
        faults,
    )
    _check_known(entry.get("sets", []), document.get("flags", {}), "flag", faults)
    _check_known(entry.get("defaults", {}), parameters, "input or attribute", faults)

    def spelled(name: str) -> tuple[str, ...]:
        given = plain(entry.get(name, name))
        return tuple(given) if isinstance(given, list) else (given,)

    sources = {str(name): spelled(name) for name in parameters}
    results = {str(name): spelled(name)[0] for name in outputs if spelled(name)}
    operands = None
    if entry["format"] == "pir":
        inputs = [s[0] for name, s in sources.items() if s and parameters[name].is_input]
        operands = tuple(plain(entry.get("operands", inputs)))
        every_source = [source for group in sources.values() for source in group]
        _check_known(entry.get("operands", []), every_source, "input", faults)
        _check_known(filter(None, [entry.get("overwrites")]), operands, "operand", faults)
        order = plain(entry.get("results", list(results.values())))
        results = {name: str(order.index(slot)) for name, slot in results.items() if slot in order}
    else:
        for key in entry.keys() & {"operands", "results", "overwrites"}:
            faults.add(entry.key(key).position, f"`{key}` applies only to the pir format")
    defaults = entry.get("defaults", {})
    return Names(
        position=entry.position,
        format=str(entry["format"]),
        op=str(entry.get("op", document["op"])),
        since=parse_release(entry.get("since")),
        until=parse_release(entry.get("until")),
        sets=tuple(plain(entry.get("sets", []))),
        defaults={
            str(name): typed_value(value, parameters[name].type, defaults.positions[name], faults)
            for name, value in defaults.items()
            if name in parameters and parameters[name].type not in TENSOR_TYPES
        },
        sources=sources,
        results=results,
        operands=operands,
        registered="unregistered" not in entry,
        overwrites=plain(entry.get("overwrites")),
    )


def _check_known(names: Iterable[Any], choices: Iterable[str], what: str, faults: Faults) -> None:
    for name in names:
        if name not in choices:
            faults.add(
                name.position, f"`{name}` is no {what} of this spec{near_miss(name, choices)}"
            )
