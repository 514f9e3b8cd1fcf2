"""Read PIR JSON, the format of Paddle 3."""

from __future__ import annotations

import itertools
import json
from collections import Counter
from pathlib import Path
from typing import Any, TypeAlias

from paddle2ov.dtypes import DType
from paddle2ov.errors import ModelFileError
from paddle2ov.program import (
    ArrayAccess,
    ArrayAction,
    Block,
    Copy,
    Format,
    If,
    Operator,
    Program,
    Variable,
    While,
    recorded_dims,
)
from paddle2ov.readers import limits

Json: TypeAlias = dict[str, Any]

_RELEASES = {1: (3, 0), 2: (3, 1), 3: (3, 2), 4: (3, 3)}
NEWEST_VERSION = max(_RELEASES)
_ELEMENTS = {f"0.t_{dtype.name}": dtype for dtype in DType} | {"0.t_ui8": DType.u8}
_DIALECTS = {"0": "builtin.", "1": "", "2": "cf.", "3": "", "4": "dist."}
_ARRAY_ACTIONS = {
    "create_array": ArrayAction.create,
    "array_write_": ArrayAction.write,
    "array_read": ArrayAction.read,
    "slice_array_dense": ArrayAction.read,
    "array_length": ArrayAction.length,
    "array_to_tensor": ArrayAction.to_tensor,
    "slice_array": ArrayAction.slice,
    "array_pop": ArrayAction.pop,
}


def read_pir(path: Path, content: bytes) -> Program:
    document = json.loads(content)
    if not isinstance(document, dict) or document.get("base_code", {}).get("magic") != "pir":
        raise ModelFileError(
            f"{path} is JSON, but not a Paddle model; give the exported graph file"
        )
    version = document["base_code"]["version"]
    if type(version) is not int:
        raise TypeError("its version is not a number")
    reader = _Reader(path)
    body, _ = reader.block(document["program"]["regions"][0])
    return Program(
        path=path,
        format=Format.pir,
        release=_RELEASES.get(version, _RELEASES[NEWEST_VERSION]),
        unknown_version=None if version in _RELEASES else version,
        inputs={item.name: item for _, item in sorted(reader.inputs, key=lambda pair: pair[0])},
        outputs=[reader.outputs[column] for column in sorted(reader.outputs)],
        body=body,
        parameters=list(reader.parameters.values()),
    )


def value_ids(document: Json) -> dict[str, int]:
    """Return the id that the file has for each variable."""
    reader = _Reader(Path())
    reader.block(document["program"]["regions"][0])
    return {
        items[0].name: number for number, items in reader.values.items() if number in reader.tensors
    }


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path, self.depth = path, 0
        self.tensors: set[int] = set()  # the ids that are not lists
        self.uses: Counter[str] = Counter()
        # A list of tensors has a fixed length, so every id stands for some variables.
        self.values: dict[int, list[Variable]] = {}
        self.inputs: list[tuple[int, Variable]] = []
        self.outputs: dict[int, tuple[str, Variable]] = {}
        self.parameters: dict[str, Variable] = {}
        self.indices = itertools.count()

    def block(self, region: Json) -> tuple[Block, list[Variable]]:
        """Return a region's statements, and what it yields."""
        statements: Block = []
        yielded: list[Variable] = []
        limits.check_depth(self.path, self.depth)
        self.depth += 1
        for position, op in enumerate(region["blocks"][0]["ops"] if region["blocks"] else []):
            index = next(self.indices)
            if op["#"] == "p":
                self._parameter(op["A"][3], op["O"], stored=op.get("OA", [1])[0])
            elif op["#"] == "2.yield":
                yielded = self._operands(op)
            elif op["#"] in ("0.combine", "0.split", "0.slice"):
                self._regroup(op)
            else:
                statements += self._statements(op, self._operator(op, index, position))
        self.depth -= 1
        return statements, yielded

    def _operands(self, op: Json) -> list[Variable]:
        return [item for operand in op["I"] for item in self.values[operand["%"]]]

    def _define(self, number: int, recorded: Json, name: str) -> list[Variable]:
        if recorded["#"] == "0.t_vec":
            variables = [_variable(f"{name}.{i}", item) for i, item in enumerate(recorded["D"])]
        else:
            variables = [_variable(name, recorded)]
            self.tensors.add(number)
        self.values[number] = variables
        return variables

    def _parameter(self, name: str, result: Json, stored: bool) -> None:
        variable = _variable(name, result["TT"])
        self.values[result["%"]] = [
            self.parameters.setdefault(name, variable) if stored else variable
        ]

    def _regroup(self, op: Json) -> None:
        items = self._operands(op)
        if op["#"] == "0.combine":
            groups = [items]
        elif op["#"] == "0.split":
            groups = [[item] for item in items]
        else:
            groups = [[items[_attributes(op["A"])["index"]]]]
        for result, group in zip(op["O"], groups, strict=True):
            self.values[result["%"]] = group
            if op["#"] != "0.combine":
                self.tensors.add(result["%"])

    def _operator(self, op: Json, index: int, position: int) -> Operator:
        dialect, _, name = op["#"].partition(".")
        attrs = _attributes(op["A"])
        # Values have no names, so they get the kind that legacy files have: conv2d_3.tmp_0.
        plain = name.rstrip("_")
        stem = f"{plain}_{self.uses[plain]}.tmp_"
        self.uses[plain] += 1
        return Operator(
            type=_DIALECTS.get(dialect, f"{dialect}.") + name,
            inputs={
                str(slot): self.values[operand["%"]] if operand["%"] else []
                for slot, operand in enumerate(op["I"])
            },
            outputs={
                str(slot): self._define(result["%"], result["TT"], f"{stem}{slot}")
                if result["%"]
                else []
                for slot, result in enumerate(op["O"])
            },
            layer=attrs.pop("struct_name", "").strip("/"),
            attrs=attrs,
            index=index,
            position=position,
            in_place=name.endswith("_"),
        )

    def _statements(self, op: Json, operator: Operator) -> Block:
        operands = [item for slot in operator.inputs.values() for item in slot]
        results = [item for slot in operator.outputs.values() for item in slot]
        match operator.type:
            case "data" | "feed":
                self._input(op, operator, results[0])
            case "fetch":
                # A later in-place operator must not change what was fetched.
                self.outputs[operator.attrs["col"]] = str(operator.attrs["name"]), results[0]
                results[0].dtype, results[0].dims = operands[0].dtype, operands[0].dims
                return [Copy(operands, results)]
            case "assign_array":
                return [Copy(operands, results)]
            case "builtin.shadow_output":
                pass  # only names a value
            case "if":
                branches = [self.block(region) for region in op["regions"]]
                then, otherwise = ([*body, Copy(last, results)] for body, last in branches)
                return [If(operator, operands[0], then, otherwise)]
            case "select_input" if len(operands) == 3:
                mask, *choices = operands
                return [
                    If(operator, mask, [Copy(choices[1:], results)], [Copy(choices[:1], results)])
                ]
            case "while":
                return self._while(op["regions"][0], operator, operands, results)
            case name if name in _ARRAY_ACTIONS:
                return [self._array_access(op, operator, operands, results)]
            case _:
                return [operator]
        return []

    def _input(self, op: Json, operator: Operator, variable: Variable) -> None:
        variable.name = operator.attrs["name"]
        if any(_attributes(op.get("OA", [])).get("persistable", [])):
            self.values[op["O"][0]["%"]] = [self.parameters.setdefault(variable.name, variable)]
        else:
            self.inputs.append((operator.attrs.get("col", len(self.inputs)), variable))

    def _while(
        self, region: Json, origin: Operator, operands: list[Variable], results: list[Variable]
    ) -> Block:
        arguments = region["blocks"][0]["args"]
        carried = [
            item
            for entry in arguments
            for item in self._define(entry["#"], entry["TT"], f"while@{origin.index}{entry['#']}")
        ]
        condition = Variable(f"while@{origin.index}.condition", DType.bool)
        body, yielded = self.block(region)
        body.append(Copy(yielded, [condition, *carried]))
        return [
            Copy(operands, [condition, *carried]),
            While(origin, condition, body),
            Copy(carried, results),
        ]

    def _array_access(
        self, op: Json, origin: Operator, operands: list[Variable], results: list[Variable]
    ) -> ArrayAccess:
        action = _ARRAY_ACTIONS[origin.type]
        if action in (ArrayAction.write, ArrayAction.pop):
            # The first result is the array itself, and later operators read either id.
            results[0] = operands[0]
            self.values[op["O"][0]["%"]] = operands[:1]
        return ArrayAccess(origin, action, operands, results, origin.attrs)


def _variable(name: str, recorded: Json) -> Variable:
    if recorded["#"] == "0.t_dtensor":
        element, dims = recorded["D"][:2]
        return Variable(name, _ELEMENTS.get(element["#"]), recorded_dims(dims))
    return Variable(name, is_array=recorded["#"] == "1.t_dense_tensor_array")


def _attributes(entries: list[Json]) -> dict[str, Any]:
    return {str(entry["N"]): _attribute(entry["AT"]) for entry in entries}


def _attribute(attribute: Json) -> Any:
    if "VD" in attribute:
        return float(attribute["VD"])
    data = attribute.get("D")
    match attribute["#"], data:
        case "0.a_array", list():
            return [_attribute(item) for item in data]
        case "1.a_scalar", [_, value]:
            return value
        case (("1.a_scalar" | "0.a_c64" | "0.a_c128"), [*_, real, imag]):
            return complex(real, imag)
    return data
