"""Read a ProgramDesc, the protobuf format of Paddle 1 and 2."""

from __future__ import annotations

import itertools
from collections import ChainMap
from collections.abc import Callable
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from google.protobuf.message import DecodeError

from paddle2ov.core.dtypes import BY_CODE, DType
from paddle2ov.core.program import (
    ArrayAccess,
    ArrayAction,
    Block,
    Copy,
    Dims,
    Format,
    If,
    Operator,
    Program,
    Variable,
    While,
    in_line,
    recorded_dims,
)
from paddle2ov.readers import limits
from paddle2ov.readers.legacy_branches import merge_branches
from paddle2ov.readers.messages import AttributeMessage, OutlineMessage, VariableTypeMessage

Scope: TypeAlias = ChainMap[str, Variable]

_TENSOR_KIND, _ARRAY_KIND = 7, 13
_UNSTORED_KINDS = (9, 10, 15, 17)  # feed and fetch holders, readers, raw data
_VARIABLE_ATTRIBUTES = (13, 14)
_NO_VARIABLE = "@EMPTY@"
# The action, the slots of its operands and those of its results.
_ARRAY_ACTIONS = {
    "write_to_array": (ArrayAction.write, ["Out", "X", "I"], ["Out"]),
    "read_from_array": (ArrayAction.read, ["X", "I"], ["Out"]),
    "lod_array_length": (ArrayAction.length, ["X"], ["Out"]),
    "tensor_array_to_tensor": (ArrayAction.to_tensor, ["X"], ["Out", "OutIndex"]),
}
_STRUCTURE = {
    *("feed", "fetch", "while", "conditional_block", "conditional_block_infer", "select_input"),
    *("pylayer", "assign", "slice", *_ARRAY_ACTIONS),
}
# How the attributes begin that only label an operator, and differ for each.
_LABELS = (b"\n\x0cop_callstack", b"\n\x0cop_namescope")


class _Type(NamedTuple):
    dtype: DType | None
    dims: Dims | None
    kind: int
    has_levels: bool


def read_legacy(path: Path, content: bytes) -> Program:
    try:
        message = OutlineMessage.FromString(content)
        reader = _Reader(path, message.blocks)
        body = reader.block(0, ChainMap())
    except DecodeError as error:
        raise ValueError(error) from error
    # Protobuf gives bytes for a name that is not UTF-8.
    if not all(isinstance(name, str) for name in reader.names):
        raise ValueError("a name is not text")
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


class _Names(dict[str, Variable]):
    """The variables that a block sees."""

    def __missing__(self, name: str) -> Variable:
        # Exports prune the declarations of outputs that nothing reads.
        return self.setdefault(name, Variable(name))

    def of_slots(self, slots: Any) -> dict[str, list[Variable]]:
        found = {}
        for slot in slots[:]:
            if spelled := slot.variables[:]:
                is_plain = len(spelled) == 1 and spelled[0] != _NO_VARIABLE
                found[slot.name] = [self[spelled[0]]] if is_plain else self.variables(spelled)
        return found

    def variables(self, spelled: list[str]) -> list[Variable]:
        return [self[name] for name in spelled if name != _NO_VARIABLE]


class _Reader:
    def __init__(self, path: Path, blocks: Any) -> None:
        self.path, self.blocks = path, blocks
        self.inputs: dict[int, Variable] = {}
        self.outputs: dict[int, tuple[str, Variable]] = {}
        self.indices = itertools.count()
        self.entered: set[int] = set()
        self.names: set[str] = set()  # of operators, slots and attributes
        self.parameters: dict[str, Variable] = {}
        self.type_of = cache(_type)
        self.attributes_of = _attribute_parser(self.names)
        self.declared = [list(map(self._declare, block.variables[:])) for block in blocks]

    def _declare(self, declared: Any) -> Variable:
        dtype, dims, kind, has_levels = self.type_of(declared.type)
        variable = Variable(declared.name, dtype, dims, kind == _ARRAY_KIND, has_levels)
        if declared.persistable and kind not in _UNSTORED_KINDS:
            self.parameters[variable.name] = variable
        return variable

    def block(self, index: int, outer: Scope) -> Block:
        if index in self.entered:
            raise ValueError(f"block {index} is used twice")
        self.entered.add(index)
        limits.check_depth(self.path, len(outer.maps) - 1)
        own = {item.name: self.parameters.get(item.name, item) for item in self.declared[index]}
        scope = outer.new_child(own)
        # No operator creates an array: it starts empty with its block.
        statements: Block = [
            ArrayAccess(Operator("create_array", {}, {}, {}, name), ArrayAction.create, [], [item])
            for name, item in own.items()
            if item.is_array
        ]
        names = _Names()
        for level in reversed(scope.maps):
            names.update(level)
        for position, op in enumerate(self.blocks[index].operators[:]):
            operator = self._operator(op, position, names)
            if operator.type in _STRUCTURE:
                statements += self._statements(operator, scope)
            else:
                statements.append(operator)
        return merge_branches(statements)

    def _operator(self, op: Any, position: int, names: _Names) -> Operator:
        inputs, outputs = names.of_slots(op.inputs), names.of_slots(op.outputs)
        attrs, variable_attrs = self.attributes_of(*op.attrs[:])
        for name, spelled in variable_attrs:
            inputs[name] = names.variables(spelled)
        # The file has no layer names, but Paddle names each output after its layer.
        main = outputs.get("Out") or outputs.get("Y") or next(iter(outputs.values()), [])
        layer = main[0].name.partition(".tmp_")[0] if main else ""
        operator = Operator(op.type, inputs, outputs, attrs, layer, next(self.indices), position)
        self.names.update(inputs, outputs, (operator.type,))
        return operator

    def _statements(self, operator: Operator, scope: Scope) -> Block:
        slots = operator.inputs | operator.outputs
        match operator.type:
            case "feed":
                self.inputs[operator.attrs["col"]] = slots["Out"][0]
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
            case "pylayer":  # a second block would be its backward pass
                return in_line(self.block(operator.attrs["blocks"][0], scope), operator)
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


def _type(text: bytes) -> _Type:
    declared = VariableTypeMessage.FromString(text)
    if declared.kind != _TENSOR_KIND:
        return _Type(None, None, declared.kind, False)
    tensor = declared.tensor
    dtype, dims = BY_CODE.get(tensor.type.dtype), recorded_dims(tensor.type.dims[:])
    return _Type(dtype, dims, declared.kind, bool(tensor.lod_level))


def _attribute_parser(names: set[str]) -> Callable[..., tuple[dict[str, Any], list[Any]]]:
    """It gives the plain attributes, and apart from them those that name variables."""
    attribute_of = cache(_attribute)

    @cache
    def parsed(*texts: bytes) -> tuple[dict[str, Any], list[Any]]:
        items = list(map(attribute_of, texts))
        names.update([name for name, _, _ in items])
        return (
            {name: value for name, value, names_variables in items if not names_variables},
            [(name, value) for name, value, names_variables in items if names_variables],
        )

    return cache(lambda *texts: parsed(*[text for text in texts if not text.startswith(_LABELS)]))


def _attribute(text: bytes) -> tuple[str, Any, bool]:
    attribute = AttributeMessage.FromString(text)
    kind = attribute.kind
    return attribute.name, _ATTRIBUTE_VALUES[kind](attribute), kind in _VARIABLE_ATTRIBUTES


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
    13: lambda attribute: [attribute.variable],
    14: lambda attribute: list(attribute.variables),
    15: attrgetter("double"),
    16: lambda attribute: _scalar(attribute.scalar),
    17: lambda attribute: [_scalar(scalar) for scalar in attribute.scalars],
}
