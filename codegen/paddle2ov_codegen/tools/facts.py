"""A spec as plain data, with its signature resolved. `show`, `audit` and `diff` all read this."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import Any, TypeAlias

from paddle2ov.core.dtypes import REALS, DType
from paddle2ov_codegen.located import plain
from paddle2ov_codegen.model import Expression, Let, Macro, Mapping, Names, Parameter, Rule, Spec
from paddle2ov_codegen.rewrites.loading import Rewrite

Facts: TypeAlias = dict[str, Any]


def spec_facts(spec: Spec, with_macros: bool = True) -> Facts:
    """Return the mapping in the spec format's own shape, with nothing left to look up."""
    parameters = spec.parameters.values()
    return _without_empty(
        op=str(spec.op),
        summary=str(spec.summary),
        inputs={str(item.name): _parameter(item) for item in parameters if item.is_input},
        attrs={str(item.name): _parameter(item) for item in parameters if not item.is_input},
        outputs={str(name): {"dtype": _text(rule)} for name, rule in spec.outputs.items()},
        flags={str(name): str(reason) for name, reason in spec.flags.items()},
        names=[_names(names) for names in spec.names],
        suppresses=list(map(str, spec.suppresses)),
        partwise=spec.partwise,
        **_mapping(spec.mapping, spec.expressions()),
        macros=with_macros and {str(m.name): macro_facts(m) for m in spec.mapping.macros()},
        limits=list(map(str, spec.limits)),
    )


def rewrite_facts(rewrite: Rewrite) -> Facts:
    """Return it as written, without its tests and with all the macros that it reaches."""
    written = plain(rewrite.document)
    macros = {str(macro.name): macro_facts(macro) for macro in rewrite.macros()}
    return _without_empty(**written | {"version": None, "tests": None, "macros": macros})


def operations(spec: Spec) -> list[str]:
    """Return the opset operations that the spec calls by name, through its macros too."""
    mappings = [spec.mapping, *(macro.mapping for macro in spec.mapping.macros())]
    return sorted(
        {name for mapping in mappings for name in _targets(mapping, mapping.expressions())}
    )


def _without_empty(**entries: Any) -> Facts:
    return {key: value for key, value in entries.items() if value}


def _value(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_value, value))
    return value.name if isinstance(value, DType) else value


def _text(expression: Expression) -> str:
    """Spell an expression one way, however its file wraps and spaces it."""
    return ast.unparse(expression.tree)


def _parameter(parameter: Parameter) -> Facts:
    has_default = parameter.default is not None
    return {
        "type": parameter.type,
        **({"default": _value(parameter.default)} if has_default else {}),
        **_without_empty(
            dtypes="any" if parameter.dtypes == REALS else _value(parameter.dtypes),
            optional=not parameter.required and not has_default,
            only=_value(parameter.only),
            known=parameter.known,
            ignore=str(parameter.ignore or ""),
        ),
    }


def _names(names: Names) -> Facts:
    def release(bound: tuple[int, int] | None) -> str | None:
        return bound and f"{bound[0]}.{bound[1]}"

    renamed = {name: list(sources) for name, sources in names.sources.items() if sources != (name,)}
    return {
        "format": names.format,
        "op": names.op,
        **_without_empty(
            since=release(names.since),
            until=release(names.until),
            sets=list(names.sets),
            defaults={name: _value(value) for name, value in names.defaults.items()},
            operands=list(names.operands or ()),
            overwrites=names.overwrites,
            sources=renamed,
            results=names.results,
        ),
    }


def _targets(mapping: Mapping, used: list[Expression]) -> list[str]:
    return sorted(
        {str(mapping.targets[name].text) for expression in used for name in expression.operations}
    )


def _lets(lets: Iterable[Let]) -> Facts:
    return {", ".join(let.names): _text(let.value) for let in lets}


def _mapping(mapping: Mapping, used: list[Expression]) -> Facts:
    return _without_empty(
        targets=_targets(mapping, used),
        let=_lets(let for let in mapping.lets if let.value in used),
        rules={str(rule.name): _rule(rule) for rule in mapping.rules},
    )


def _rule(rule: Rule) -> Facts:
    head = _without_empty(
        when=rule.when and _text(rule.when), let=_lets(rule.lets), refuse=str(rule.refusal or "")
    )
    return head | {str(name): _text(value) for name, value in rule.results.items()}


def macro_facts(macro: Macro) -> Facts:
    body = _mapping(macro.mapping, macro.mapping.expressions())
    return {"summary": str(macro.summary), "params": list(map(str, macro.params)), **body}
