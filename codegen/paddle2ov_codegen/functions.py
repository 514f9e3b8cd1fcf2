"""Lay out a mapping as the body of a Python function, for the templates to print."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from paddle2ov_codegen.faults import Position
from paddle2ov_codegen.model import TENSOR_TYPES, Let, Mapping, Parameter
from paddle2ov_codegen.python import Naming


@dataclass(frozen=True)
class Case:
    label: str
    before: list[str]  # the shared steps that its condition is the first to need
    condition: str | None
    steps: list[str]
    results: list[str]
    refusal: str | None
    positions: list[Position]  # of its parts, as `paddle2ov.lowering.places` counts them


class Steps:
    """Spells `let`s, and declares each name's type once for the function."""

    def __init__(self, naming: Naming) -> None:
        self.naming = naming
        self.declared: set[str] = {"_"}

    def lines(self, lets: Iterable[Let]) -> list[str]:
        lines = []
        for let in lets:
            names = [self.naming.variable(name) for name in let.names]
            new = [name for name in names if name not in self.declared]
            self.declared.update(new)
            value = self.naming.expression(let.value)
            if len(names) == 1:
                lines.append(f"{names[0]}{': b.Value' * len(new)} = {value}")
            else:
                lines += [*(f"{name}: b.Value" for name in new), f"{', '.join(names)} = {value}"]
        return lines


def cases(label: str, mapping: Mapping, outputs: Iterable[Any], naming: Naming) -> list[Case]:
    """A shared step is computed only where a rule needs it, so it may assume that rule's `when`."""
    steps, done, laid_out = Steps(naming), set(), []
    for rule in mapping.rules:
        before = [
            let for let in mapping.lets_for([rule.when] if rule.when else []) if let not in done
        ]
        done.update(before)
        shared = [let for let in mapping.lets_for(rule.body()) if let not in done]
        results = {str(name): naming.expression(value) for name, value in rule.results.items()}
        texts = [
            *(let.value.text for let in before),
            *([rule.when.text] if rule.when else []),
            rule.name,
            *(let.value.text for let in (*shared, *rule.lets)),
            *([rule.refusal] if rule.refusal else [rule.results[name].text for name in outputs]),
        ]
        laid_out.append(
            Case(
                label=f"{label}/{rule.name}",
                before=steps.lines(before),
                condition=naming.expression(rule.when) if rule.when else None,
                steps=steps.lines([*shared, *rule.lets]),
                results=[] if rule.refusal else [results[name] for name in outputs],
                refusal=rule.refusal,
                positions=[text.position for text in texts],
            )
        )
    return laid_out


def annotation(parameter: Parameter) -> str:
    """Name the parameter's type where it has just one; `b.Value` is either stage's, or None."""
    may_be_none = not parameter.required and parameter.default is None
    if (
        parameter.type == "tensor"
        and not may_be_none
        and all("c" not in d.name for d in parameter.dtypes)
    ):
        return "b.Tensor"
    if may_be_none:
        return "b.Value"
    if parameter.type.endswith("s"):
        return "list[b.Value]"
    if parameter.type in TENSOR_TYPES or parameter.type == "number" or parameter.is_input:
        return "b.Value"
    return "b.DType" if parameter.type == "dtype" else parameter.type
