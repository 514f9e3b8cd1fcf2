"""Resolve a spec's `tests` into groups of cases, with every variable given its values."""

from __future__ import annotations

import ast
import builtins
import symtable
from dataclasses import dataclass, field
from typing import Any

from paddle2ov.core.cases import Data
from paddle2ov.core.dtypes import DType
from paddle2ov_codegen.faults import Faults, Position, near_miss
from paddle2ov_codegen.located import Entries, Text, plain
from paddle2ov_codegen.model import TENSOR_TYPES, Parameter, Spec
from paddle2ov_codegen.schema import definition, validate

TEST_GLOBALS = ("F", "legacy_op", "np", "paddle")
_TESTED_DTYPES = (DType.f32, DType.f64, DType.i32, DType.i64, DType.bool)
_UNFEEDABLE = (DType.f16, DType.bf16, DType.c64, DType.c128)


@dataclass(frozen=True)
class Code:
    """Python that runs only under tests, as the body of a function of `variables`."""

    body: str
    variables: tuple[str, ...]
    globals: tuple[str, ...]


@dataclass
class Group:
    """The arguments of a `paddle2ov.core.cases.Group`, with its functions still as code."""

    name: str
    calls: dict[str, Code] = field(default_factory=dict)
    where: Code | None = None
    settings: dict[str, Any] = field(default_factory=dict)


def build_groups(spec: Spec, faults: Faults) -> list[Group]:
    if spec.tests is None:
        return []
    examples = spec.tests.get("examples", {})
    if "call" not in spec.tests and not examples:
        faults.add(spec.tests.position, "`tests` needs a `call` or `examples`")
    groups = (
        [_Builder(spec, spec.tests, None, faults).group("sample")] if "call" in spec.tests else []
    )
    return groups + [
        _Builder(spec, spec.tests, entry, faults).group(name) for name, entry in examples.items()
    ]


class _Builder:
    def __init__(self, spec: Spec, tests: Entries, example: Entries | None, faults: Faults) -> None:
        self.spec, self.tests, self.example, self.faults = spec, tests, example, faults
        self.own = tests if example is None else example
        keys = definition("tests")["properties"]["examples"]["additionalProperties"]["properties"]
        self.given = dict(self.own.get("vary", {}))
        self.given |= {name: [value] for name, value in (example or {}).items() if name not in keys}

    def setting(self, key: str, default: Any = None) -> Any:
        return self.own.get(key, self.tests.get(key, default))

    def per_variable(self, key: str, name: str, default: Any = None) -> Any:
        return plain({**self.tests.get(key, {}), **self.own.get(key, {})}.get(name, default))

    def group(self, name: str) -> Group:
        group = Group(str(name))
        is_literal = "release" in self.own
        if is_literal:
            variables = list(self.given)
            self._check_literal()
        else:
            group.calls = self._calls()
            variables = list(
                dict.fromkeys(v for code in group.calls.values() for v in code.variables)
            )
            for key in self.given:
                if key not in variables and key.position.path == self.spec.path and group.calls:
                    self.faults.add(
                        key.position, f"the call has no variable `{key}`{near_miss(key, variables)}"
                    )
        vary = {str(variable): self._values(variable) for variable in variables}
        if "where" in self.own:
            group.where = self._code(self.own["where"])
            for variable in group.where.variables if group.where else ():
                if variable not in vary:
                    self.faults.add(
                        self.own["where"].position, f"the call has no variable `{variable}`"
                    )
        group.settings = {
            "vary": vary,
            "dtypes": self._dtypes(vary),
            "fed": {}
            if is_literal
            else {v: forms for v in vary if (forms := self._fed(v, vary[v]))},
            "options": plain(self.setting("options", [])),
            "random": self.setting("random", False),
            "thorough": self.example is None or "vary" in self.own,
            **{
                key: plain(self.own.get(key))
                for key in ("release", "op", "attrs", "expect", "refused", "raises")
            },
        }
        return group

    def _check_literal(self) -> None:
        if not any(key in self.own for key in ("expect", "refused", "raises")):
            self.faults.add(
                self.own.position, "an example with `release` needs `expect`, `refused` or `raises`"
            )
        for names, choices in (
            (self.given, self.spec.parameters),
            (self.own.get("expect", {}), self.spec.outputs),
        ):
            for name in names:
                if name not in choices:
                    self.faults.add(
                        name.position, f"the spec has no `{name}`{near_miss(name, choices)}"
                    )

    def _calls(self) -> dict[str, Code]:
        for key in self.own.keys() & {"op", "attrs"}:
            self.faults.add(
                self.own.key(key).position,
                f"`{key}` goes with `release`; for a variable, use `vary`",
            )
        call = self.setting("call")
        if call is None:
            self.faults.add(self.own.position, "this example needs a `call` or a `release`")
            return {}
        spelled = {names.format for names in self.spec.names}
        formats = [f for f in self.setting("formats", ("pir", "legacy")) if f in spelled]
        texts = call if isinstance(call, dict) else dict.fromkeys(formats, call)
        codes = {str(format): self._code(texts[format]) for format in formats if format in texts}
        return {format: code for format, code in codes.items() if code}

    def _code(self, text: Text) -> Code | None:
        declared = {*self.spec.parameters, *self.tests.get("vary", {}), *self.given}
        return code_of(text, declared, self.faults)

    def _values(self, name: str) -> list[Any]:
        parameter = self.spec.parameters.get(name)
        values = self.given.get(name) or self.tests.get("vary", {}).get(name, [])[:1]
        values = values or _automatic(parameter)
        if not values:
            message = f"the variable `{name}` has no values; give it some under `vary`"
            self.faults.add(self.own.positions.get("call", self.own.position), message)
        kind = parameter.type if parameter else ""
        return [self._value(name, value, kind) for value in values]

    def _value(self, name: str, value: Any, kind: str) -> Any:
        if isinstance(value, list) and (
            kind == "tensors" or any(isinstance(v, dict) for v in value)
        ):
            return [self._value(name, item, kind.removesuffix("s")) for item in value]
        if isinstance(value, dict) or (kind == "tensor" and isinstance(value, list)):
            return self._data(name, value, value.position)  # type: ignore[union-attr]
        if kind == "dtype" and isinstance(value, str) and value in DType.__members__:
            return DType[value].paddle_name
        return plain(value)

    def _data(self, name: str, value: Any, position: Position) -> Data | None:
        data = definition("data")
        whole = data["properties"]["shape"] if isinstance(value, list) else data
        if not validate(value, whole, position, self.faults):
            return None
        entry = {"shape": plain(value)} if isinstance(value, list) else plain(value)
        if "shape" not in entry and "values" not in entry:
            self.faults.add(position, "a tensor needs `shape` or `values`")
        return Data(
            shape=entry.get("shape"),
            values=entry.get("values"),
            dtype=entry.get("dtype"),
            draw=entry.get("draw", self.per_variable("draw", name)),
            dynamic=self.per_variable("dynamic", name),
            weight=name in self.setting("weights", []),
        )

    def _dtypes(self, vary: dict[str, list[Any]]) -> list[tuple[list[str], dict[str, list[str]]]]:
        """Tensors whose specs list the same dtypes get the same one. Others follow the first."""
        untyped = [name for name, values in vary.items() if _has_untyped(values)]
        tensors = [p for p in self.spec.parameters.values() if p.type in TENSOR_TYPES and p.dtypes]
        first = tensors[0].dtypes if tensors else (DType.f32,)
        declared: dict[str, tuple[DType, ...]] = {tensor.name: tensor.dtypes for tensor in tensors}
        sharing: dict[tuple[DType, ...], list[str]] = {}
        for name in untyped:
            sharing.setdefault(declared.get(name, first), []).append(name)
        axes = []
        for dtypes, names in sharing.items():
            tested = (
                _TESTED_DTYPES
                if DType.bf16 in dtypes
                else [d for d in dtypes if d not in _UNFEEDABLE]
            )
            choices = [dtype.name for dtype in tested if dtype in dtypes] or ["f32"]
            chosen = plain(self.setting("dtypes", choices)) if dtypes == first else choices
            by_format = {
                f: chosen.get(f, choices) if isinstance(chosen, dict) else chosen
                for f in ("pir", "legacy")
            }
            if self.example is not None and "dtypes" not in self.own:
                by_format = {format: listed[:1] for format, listed in by_format.items()}
            axes.append((names, by_format))
        return axes

    def _fed(self, name: str, values: list[Any]) -> list[str]:
        parameter = self.spec.parameters.get(name)
        either_stage = parameter and parameter.is_input and parameter.type not in TENSOR_TYPES
        default = []
        if parameter and either_stage and not parameter.known:
            default = ["tensor", "list"] if parameter.type.endswith("s") else ["tensor"]
        has_numbers = any(
            isinstance(value, int | float | list) and not _has_data(value) for value in values
        )
        forms: list[str] = self.per_variable("fed", name, default) if has_numbers else []
        return forms


def code_of(text: Text, declared: set[str], faults: Faults) -> Code | None:
    try:
        statements = ast.parse(text).body
        if not statements or not isinstance(last := statements[-1], ast.Expr):
            raise SyntaxError("it must end in an expression")
        body = ast.unparse(ast.Module([*statements[:-1], ast.Return(last.value)], []))
        table = symtable.symtable(text, "call", "exec")
    except (SyntaxError, ValueError) as error:
        faults.add(text.position, f"this is not a call: {getattr(error, 'msg', error)}")
        return None
    names = [n for n in _free_names(table, declared) if n in declared or not hasattr(builtins, n)]
    variables = tuple(name for name in names if name not in TEST_GLOBALS)
    return Code(body, variables, tuple(name for name in names if name in TEST_GLOBALS))


def _free_names(table: symtable.SymbolTable, declared: set[str]) -> list[str]:
    """List the names that code reads from outside, and the declared ones that it rebinds."""
    assigned = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_local()} - declared
    pending, names = [table], []
    for scope in pending:
        names += [symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global()]
        pending += scope.get_children()
    return sorted(set(names) - assigned)


def _automatic(parameter: Parameter | None) -> list[Any]:
    if parameter is None:
        return []
    if parameter.only:
        return [value.name if isinstance(value, DType) else value for value in parameter.only]
    return [False, True] if parameter.type == "bool" else []


def _has_data(value: Any) -> bool:
    return any(map(_has_data, value)) if isinstance(value, list) else isinstance(value, Data)


def _has_untyped(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_has_untyped, value))
    return isinstance(value, Data) and value.dtype is None
