"""`paddle2ov spec show --graph`: what one use of an operator becomes."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import openvino as ov

from paddle2ov.builder import Parameter, Translator
from paddle2ov.builder.graph import partial_shape
from paddle2ov.conversion.converting import registry_with
from paddle2ov.conversion.rewrites import chosen_rewrites
from paddle2ov.core.cases import Case, Data, Group
from paddle2ov.core.dtypes import DType
from paddle2ov.core.errors import OptionError, SpecError
from paddle2ov.core.program import Array, Dims, Operator, Program, Variable
from paddle2ov.lowering import lower
from paddle2ov.lowering.packs import Registry
from paddle2ov.preparation.options import Options
from paddle2ov.testing.literal import imitate
from paddle2ov_codegen.faults import near_miss
from paddle2ov_codegen.model import TENSOR_TYPES
from paddle2ov_codegen.tools.graph_text import graph_text

_RELEASES = {"pir": "3.3", "legacy": "2.6"}
_TENSOR = re.compile(r"(weight:)?(\w*)\[((?:\d{1,9}|\?)(?:,(?:\d{1,9}|\?))*)?\]")
_LARGEST_WEIGHT = 1 << 26
_SINGLE = {"bool": bool, "int": int, "float": float, "str": str, "number": bool | int | float}
_TYPES: dict[str, Any] = _SINGLE | {f"{name}s": list[kind] for name, kind in _SINGLE.items()}  # type: ignore[valid-type]


def emitted(name: str, given: list[str], own: list[Path], rewrites: bool = True) -> str:
    """`given` has items such as `x=f32[?,4]`, `y=weight:[4,8]` and `axis=1`."""
    registry = registry_with(own)
    translator, release = _find(name, registry)
    use = _Use(translator)
    for item in given:
        use.add(*item.partition("=")[::2])
    group = Group(name, release=release, op=name, expect=dict.fromkeys(translator.outputs))
    program, _ = imitate(translator, Case(group, 0, use.data, {}, False), use.values)
    choice = chosen_rewrites(Options(rewrites=rewrites), registry)
    lowering = partial(lower, registry=registry, shapes=use.shapes, rewrites=choice)
    lowered = lowering(program := _with_lists(program, use.counts))
    # Which outputs there are may depend on the attributes.
    absent = [end for item in lowered.unsupported if item.op == "fetch" for end in item.layers]
    if absent and (kept := [end for end in program.outputs if end[0] not in absent]):
        lowered = lowering(replace(program, outputs=kept))
    model = lowered.require_model()
    rules = (rule for firing in lowered.firings for rule in firing.rules)
    fired = f"; rewrites: {', '.join(lowered.rewrites)}" * bool(lowered.rewrites)
    return f"# rules: {', '.join(rules)}{fired}\n{graph_text(model)}"


def _with_lists(program: Program, counts: dict[str, int]) -> Program:
    """Give some outputs several tensors."""
    [operator] = program.body
    assert isinstance(operator, Operator)
    for variables in operator.outputs.values():
        if count := counts.get(name := variables[0].name):
            variables[:] = [Variable(f"{name}{index}") for index in range(count)]
    ends = [(item.name, item) for variables in operator.outputs.values() for item in variables]
    return replace(program, outputs=ends)


def _find(name: str, registry: Registry) -> tuple[Translator, str]:
    for format, release in _RELEASES.items():
        if translator := registry.find(format, name):
            return translator, release
    raise SpecError(f"neither format has an operator `{name}`; give a name under its `names`")


class _Use:
    """The operands and attributes of the one operator."""

    def __init__(self, translator: Translator) -> None:
        self.parameters, self.outputs = translator.parameters, translator.outputs
        self.counts: dict[str, int] = {}
        self.values: dict[str, Any] = {}
        self.data: dict[str, Any] = {}
        self.shapes: dict[str, ov.PartialShape] = {}

    def add(self, name: str, text: str) -> None:
        if name in self.outputs and re.fullmatch(r"[1-9]\d{0,3}", text):
            self.counts[name] = int(text)
            return
        if (parameter := self.parameters.get(name)) is None or not text:
            raise OptionError(
                f"--graph takes NAME=VALUE for {', '.join(self.parameters)}, "
                f"not `{name}`{near_miss(name, set(self.parameters) - {name})}"
            )
        if parameter.type not in TENSOR_TYPES:
            self.values[name] = _attribute(name, text, parameter)
            return
        is_weight, dtype, dims = _tensor(name, text)
        arrays = self.values.setdefault(name, [])
        if arrays and parameter.type == "tensor":
            raise OptionError(f"--graph gives {name} twice, and it is one tensor")
        self.data[name] = Data(weight=is_weight)
        self.shapes[f"{name}{len(arrays)}"] = partial_shape(dims)
        arrays.append(
            _weight(name, dtype, dims) if is_weight else np.empty([0] * len(dims), dtype.numpy)
        )


def _tensor(name: str, text: str) -> tuple[bool, DType, Dims]:
    found = _TENSOR.fullmatch(text.replace(" ", ""))
    if not found or (found[2] or "f32") not in DType.__members__:
        raise OptionError(f"{name} is a tensor, such as f32[?,4] or weight:f32[4,8], not {text!r}")
    sizes = found[3].split(",") if found[3] else []
    dims = tuple(None if size == "?" else int(size) for size in sizes)
    return bool(found[1]), DType[found[2] or "f32"], dims


def _weight(name: str, dtype: DType, dims: Dims) -> Array:
    sizes = [size for size in dims if size is not None]
    if len(sizes) < len(dims) or np.prod(sizes, dtype=float) > _LARGEST_WEIGHT:
        raise OptionError(f"the weight {name} needs fixed sizes, and at most 2^26 elements")
    # Neither 0 nor 1, which rules may drop.
    return np.random.default_rng(0).uniform(0.5, 0.9, sizes).astype(dtype.numpy)


def _attribute(name: str, text: str, parameter: Parameter) -> Any:
    if parameter.type == "dtype" and text in DType.__members__:
        return DType[text].paddle_name
    if parameter.type == "str":
        return text
    try:
        return msgspec.json.decode(text, type=_TYPES[parameter.type])
    except (KeyError, msgspec.DecodeError) as error:
        raise OptionError(f"{name} takes a value of type {parameter.type}, not {text!r}") from error
