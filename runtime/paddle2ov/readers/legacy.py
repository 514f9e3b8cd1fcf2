"""Read a ProgramDesc, the protobuf format of Paddle 1 and 2."""

from __future__ import annotations

import itertools
from collections import ChainMap
from collections.abc import Callable
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeAlias

from paddle2ov.dtypes import BY_CODE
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
from paddle2ov.readers.legacy_branches import merge_branches
from paddle2ov.readers.messages import ProgramMessage

Scope: TypeAlias = ChainMap[str, Variable]

_TENSOR_KIND, _ARRAY_KIND = 7, 13
_UNSTORED_KINDS = (9, 10, 15, 17)  # feed and fetch holders, readers, raw data
_VARIABLE_ATTRIBUTE, _VARIABLES_ATTRIBUTE = 13, 14
_NO_VARIABLE = "@EMPTY@"
# The action, the slots of its operands and those of its results.
_ARRAY_ACTIONS = {
    "write_to_array": (ArrayAction.write, ["Out", "X", "I"], ["Out"]),
    "read_from_array": (ArrayAction.read, ["X", "I"], ["Out"]),
    "lod_array_length": (ArrayAction.length, ["X"], ["Out"]),
    "tensor_array_to_tensor": (ArrayAction.to_tensor, ["X"], ["Out", "OutIndex"]),
}


def read_legacy(path: Path, content: bytes) -> Program:
    message = ProgramMessage.FromString(content)
    reader = _Reader(path, message.blocks)
    body = reader.block(0, ChainMap())
    version = message.version.number
    inputs = [reader.inputs[column] for column in sorted(reader.inputs)]
    return Program(
        path=path,
        format=Format.legacy,
        # Paddle 1.x wrote small format numbers here, which name no release.
        release=divmod(version // 1000, 1000) if version >= 1_000_000 else None,
        inputs={variable.name: variable for variable in inputs},
        outputs=[reader.outputs[column] for column in sorted(reader.outputs)],
        body=body,
        parameters=list(reader.parameters.values()),
    )


class _Reader:
    def __init__(self, path: Path, blocks: Any) -> None:
        self.path, self.blocks = path, blocks
        self.inputs: dict[int, Variable] = {}
        self.outputs: dict[int, tuple[str, Variable]] = {}
        self.indices = itertools.count()
        self.entered: set[int] = set()
        self.sequences: set[Variable] = set()
        self.parameters = {
            declared.name: _variable(declared)
            for block in blocks
            for declared in block.variables
            if declared.persistable and declared.type.kind not in _UNSTORED_KINDS
        }

    def block(self, index: int, outer: Scope) -> Block:
        scope = outer.new_child()
        if index in self.entered:
            raise ValueError(f"block {index} is used twice")
        self.entered.add(index)
        limits.check_depth(self.path, len(outer.maps) - 1)
        statements: Block = []
        for declared in self.blocks[index].variables:
            variable = self.parameters.get(declared.name) or _variable(declared)
            scope[declared.name] = variable
            if declared.type.tensor.lod_level:
                self.sequences.add(variable)
            if variable.is_array:  # no operator creates one: it starts empty with its block
                origin = Operator("create_array", {}, {}, {}, layer=variable.name)
                statements.append(ArrayAccess(origin, ArrayAction.create, [], [variable]))
        names = dict(scope)
        for position, op in enumerate(self.blocks[index].operators):
            statements += self._statements(self._operator(op, position, names), scope)
        return merge_branches(statements)

    def _operator(self, op: Any, position: int, names: dict[str, Variable]) -> Operator:
        def variables(spelled: Any) -> list[Variable]:
            # Exports prune the declarations of outputs that nothing reads.
            return [
                names.get(name) or names.setdefault(name, Variable(name))
                for name in spelled
                if name != _NO_VARIABLE
            ]

        inputs = {slot.name: variables(slot.variables) for slot in op.inputs if slot.variables}
        outputs = {slot.name: variables(slot.variables) for slot in op.outputs if slot.variables}
        attrs = {}
        # Protobuf gives bytes for a name that is not UTF-8.
        if not all(
            isinstance(name, str)
            for name in (op.type, *inputs, *outputs, *(a.name for a in op.attrs))
        ):
            raise ValueError("a name is not text")
        for attribute in op.attrs:
            if attribute.kind == _VARIABLE_ATTRIBUTE:
                inputs[attribute.name] = variables([attribute.variable])
            elif attribute.kind == _VARIABLES_ATTRIBUTE:
                inputs[attribute.name] = variables(attribute.variables)
            elif attribute.name != "op_callstack":
                attrs[attribute.name] = _ATTRIBUTE_VALUES[attribute.kind](attribute)
        # The file has no layer names, but Paddle names each output after its layer.
        main = outputs.get("Out") or outputs.get("Y") or next(iter(outputs.values()), [])
        layer = main[0].name.partition(".tmp_")[0] if main else ""
        return Operator(op.type, inputs, outputs, attrs, layer, next(self.indices), position)

    def _statements(self, operator: Operator, scope: Scope) -> Block:
        slots = operator.inputs | operator.outputs
        match operator.type:
            case "feed":
                self._input(operator.attrs["col"], slots["Out"][0])
            case "fetch":
                self.outputs[operator.attrs["col"]] = slots["X"][0].name, slots["X"][0]
            case "while":
                body = self.block(operator.attrs["sub_block"], scope)
                return [While(operator, slots["Condition"][0], body)]
            case "conditional_block" | "conditional_block_infer" if operator.attrs.get(
                "is_scalar_condition"
            ):
                then = self.block(operator.attrs["sub_block"], scope)
                return [If(operator, slots["Cond"][0], then, [])]
            case "select_input" if len(slots["X"]) == 2:
                if_zero, if_one = (Copy([choice], slots["Out"]) for choice in slots["X"])
                return [If(operator, slots["Mask"][0], [if_one], [if_zero])]
            case name if name in _ARRAY_ACTIONS:
                action, *groups = _ARRAY_ACTIONS[name]
                operands, results = (
                    [v for slot in group for v in slots.get(slot, [])] for group in groups
                )
                return [ArrayAccess(operator, action, operands, results, operator.attrs)]
            case "assign" if slots["X"][0].is_array:
                return [Copy(slots["X"], slots["Out"])]
            case "slice" if slots["Input"][0].is_array:
                return [_array_slice(operator)]
            case _:
                return [operator]
        return []

    def _input(self, column: int, variable: Variable) -> None:
        if variable in self.sequences:
            raise ModelFileError(
                f"{self.path} takes {variable.name} as LoD sequences, which OpenVINO cannot "
                "represent. Export the model with padded inputs and their lengths"
            )
        self.inputs[column] = variable


def _array_slice(operator: Operator) -> ArrayAccess:
    """`array[i]` and `array[i:j]` are the tensor operator, with each bound in one of its forms."""
    operands, options = list(operator.inputs["Input"]), {}
    result = operator.outputs["Out"]
    for bound in ("starts", "ends") if result[0].is_array else ("starts",):
        slot = f"{bound.capitalize()}Tensor"
        if given := operator.inputs.get(slot) or operator.inputs.get(f"{slot}List"):
            operands += given
        else:
            options[bound] = operator.attrs[bound]
    action = ArrayAction.slice if result[0].is_array else ArrayAction.read
    return ArrayAccess(operator, action, operands, result, options)


def _variable(declared: Any) -> Variable:
    if declared.type.kind != _TENSOR_KIND:
        return Variable(declared.name, is_array=declared.type.kind == _ARRAY_KIND)
    recorded = declared.type.tensor.type
    return Variable(declared.name, BY_CODE.get(recorded.dtype), recorded_dims(recorded.dims))


def _scalar(scalar: Any) -> Any:
    pair = complex(scalar.pair.real, scalar.pair.imag)
    return {1: scalar.bool, 2: scalar.long, 3: scalar.double, 4: pair}[scalar.kind]


_ATTRIBUTE_VALUES: dict[int, Callable[[Any], Any]] = {
    0: attrgetter("int"),
    1: attrgetter("float"),
    2: lambda attribute: attribute.string.decode(errors="replace"),
    3: lambda attribute: list(attribute.ints),
    4: lambda attribute: list(attribute.floats),
    5: lambda attribute: [text.decode(errors="replace") for text in attribute.strings],
    6: attrgetter("bool"),
    7: lambda attribute: list(attribute.bools),
    8: attrgetter("block"),
    9: attrgetter("long"),
    10: lambda attribute: list(attribute.blocks),
    11: lambda attribute: list(attribute.longs),
    12: lambda attribute: list(attribute.doubles),
    15: attrgetter("double"),
    16: lambda attribute: _scalar(attribute.scalar),
    17: lambda attribute: [_scalar(scalar) for scalar in attribute.scalars],
}
