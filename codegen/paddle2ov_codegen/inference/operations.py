"""Hold a call of an operation against the opset's description."""

from __future__ import annotations

import ast
from collections.abc import Mapping, Sequence
from dataclasses import replace

from paddle2ov.builder.allowance import STEPS_OF_OPERATION
from paddle2ov.core.dtypes import BY_OPENVINO_NAME, FLOATS, INTEGERS, DType
from paddle2ov_codegen import opsets
from paddle2ov_codegen.faults import near_miss
from paddle2ov_codegen.inference.facts import (
    OF_TYPE,
    Fact,
    dtype_names,
    list_of,
    list_with,
    tensor,
)
from paddle2ov_codegen.inference.findings import Operand, Site
from paddle2ov_codegen.inference.operators import one_dtype
from paddle2ov_codegen.opsets import Attribute, Description
from paddle2ov_codegen.vocabulary import Kind

_TAKES = OF_TYPE | {"int": Kind.integer, "float": Kind.number, "bool": Kind.integer}


def operation(
    site: Site,
    node: ast.Call,
    described: Description,
    inputs: Sequence[Operand],
    attributes: Mapping[str, Operand],
) -> Fact:
    site.spend(node, STEPS_OF_OPERATION)
    spreads = [isinstance(item.node, ast.Starred) for item in inputs]
    if message := described.miscount(spreads.count(False), not any(spreads)):
        site.slip(node, message)
    if missing := [f"`{name}`" for name in described.required if name not in attributes]:
        site.slip(node, f"{described.label} needs {' and '.join(missing)}, by keyword")

    dtypes: dict[str, frozenset[DType] | None] = {}  # of all that `outputs` may name
    placed = inputs[: spreads.index(True)] if any(spreads) else inputs
    for index, operand in enumerate(placed[: described.most]):
        _check_input(site, node, described, index, operand)
        is_typed = operand.fact.is_surely(Kind.tensor)
        dtypes[described.input_at(index)] = operand.fact.dtypes if is_typed else None
    if "auto_broadcast" in described.attributes or described.label.startswith("Concat"):
        first = int(described.inputs[0] == "condition")
        dtypes[described.input_at(first)] = one_dtype(site, described.label, inputs[first:])
    for name, operand in attributes.items():
        role = f"`{name}` of {described.label}"
        _check_attribute(site, role, described.attributes[name], operand)
        dtypes[name] = operand.fact.values if operand.fact.kind is Kind.dtype else None
    dtypes |= {dtype.name: frozenset([dtype]) for dtype in DType}
    outputs = [tensor(dtypes.get(source.rstrip("."))) for source in described.outputs]
    return _outputs(described, outputs, attributes)


def _outputs(
    described: Description, outputs: list[Fact], attributes: Mapping[str, Operand]
) -> Fact:
    name = described.label.partition("-")[0]
    if not described.outputs[0].endswith("..."):
        return outputs[0] if len(outputs) == 1 else replace(list_with(outputs), operation=name)
    if not name.endswith("Split"):  # whose one part comes in a list too
        return Fact(Kind.tensor | Kind.list)
    count = attributes["num_splits"].fact.value if "num_splits" in attributes else None
    return replace(list_of(outputs[0], count if type(count) is int else None), operation=name)


def _check_input(
    site: Site, node: ast.Call, described: Description, index: int, operand: Operand
) -> None:
    name, fact = described.input_at(index), operand.fact
    role = f"`{name}` of {described.label}"
    if fact.operation and len(node.args) > (described.most is None):
        site.expect(operand, Kind.tensor, role)
    elif fact.is_surely(Kind.list) and described.most is None and len(node.args) == 1:
        if fact.item.is_surely(Kind.tensor):
            spread = f"{ast.unparse(node.func)}(*{operand.quoted[1:-1]})"
            site.slip(operand.node, f"{operand}; spread it, as in `{spread}`")
    else:
        site.expect(
            operand, Kind.operand | Kind.none if index >= described.least else Kind.operand, role
        )
    if name in opsets.written()["vectors"] and fact.is_surely(Kind.number):
        site.expect(operand, Kind.list, role)
    element = fact.item if fact.is_surely(Kind.list) else fact
    dtypes = element.dtypes if element.is_surely(Kind.tensor) else None
    if name in opsets.written()["integers"]:
        if any(item.is_surely(Kind.real) for item in (element, *(fact.items or ()))):
            advice = "use `//` rather than `/`, or `int(...)`"
            site.slip(operand.node, f"{role} takes integers, not real numbers; {advice}")
        elif dtypes and dtypes.issubset(FLOATS):
            _wrong_dtype(site, role, "integers", operand, dtypes)
    elif name in opsets.written()["booleans"] and dtypes and dtypes.issubset(FLOATS + INTEGERS):
        _wrong_dtype(site, role, "bool", operand, dtypes)


def _wrong_dtype(
    site: Site, role: str, wanted: str, operand: Operand, dtypes: frozenset[DType]
) -> None:
    message = f"{role} takes {wanted}, and {operand.quoted} is {dtype_names(dtypes)}"
    site.slip(operand.node, f"{message}; check the order of the inputs, or `cast` it")


def _check_attribute(site: Site, role: str, attribute: Attribute, operand: Operand) -> None:
    fact = operand.fact
    if fact.is_surely(Kind.tensor):
        site.slip(operand.node, f"{role} must be known at conversion, and {operand}")
    elif isinstance(attribute, list):
        if site.expect(operand, Kind.text, role, f"it takes {', '.join(attribute)}"):
            _check_words(site, role, attribute, operand)
    elif attribute == "dtype" and fact.is_surely(Kind.text):
        if fact.values and not fact.values <= BY_OPENVINO_NAME.keys():
            site.expect(operand, Kind.dtype, role)
    elif not attribute.endswith("s"):
        site.expect(operand, _TAKES[attribute], role)
    elif site.expect(operand, Kind.list, role) and fact.length != 0:
        wanted = _TAKES[attribute[:-1]]
        for item in fact.items or [fact.item]:
            if not item.may_be(wanted):
                site.slip(operand.node, f"{role} takes {attribute}, and an item here is {item}")


def _check_words(site: Site, role: str, allowed: list[str], operand: Operand) -> None:
    words = sorted(value for value in operand.fact.values or () if isinstance(value, str))
    wrong = [word for word in words if word.lower() not in allowed]
    if wrong:
        message = f"{role} takes {', '.join(allowed)}, not {wrong[0]!r}"
        doubt = operand.fact if wrong != words else None
        site.slip(operand.node, message + near_miss(wrong[0], allowed), doubt)
