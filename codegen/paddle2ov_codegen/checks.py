"""Check that specs and macros account for everything that they declare."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import combinations

from paddle2ov_codegen import opsets
from paddle2ov_codegen.expressions import Scope, check_expression
from paddle2ov_codegen.faults import Faults, near_miss
from paddle2ov_codegen.loading import UNPARSED
from paddle2ov_codegen.located import Text
from paddle2ov_codegen.model import (
    Expression,
    Let,
    Library,
    Macro,
    Mapping,
    Names,
    Omission,
    Rule,
    Spec,
    Target,
)
from paddle2ov_codegen.vocabulary import CONSTANTS


def check_macros(macros: Collection[Macro], library: Library, faults: Faults) -> None:
    beside = {str(macro.name): macro for macro in macros if macro.owner}
    for macro in macros:
        seen = library.files[macro.name.position.path]
        scope = Scope(
            frozenset(), macro.mapping.targets, seen.macros | beside, internal=seen.internal
        )
        scope = _defining(macro.params, scope, faults)
        _check_mapping(macro.mapping, scope, ["result"], faults)
        used = macro.mapping.expressions()
        if _all_parsed(macro.mapping):
            _check_use(macro.name, macro.mapping, used, faults)
            _check_read(macro.params, used, faults)
    for macro in macros:
        if macro in macro.mapping.macros():
            faults.add(macro.name.position, f"`{macro.name}` calls itself; use `fold` or `loop`")


def check_spec(spec: Spec, library: Library, faults: Faults) -> None:
    check_macros(spec.macros.values(), library, faults)
    seen = library.files[spec.path]
    scope = Scope(
        frozenset(),
        spec.mapping.targets,
        seen.macros | spec.macros,
        spec.outputs,
        internal=seen.internal,
        files_beneath=library.files_beneath,
    )
    parameters = [parameter.name for parameter in spec.parameters.values()]
    scope = _defining([*parameters, *spec.flags], scope, faults)
    scope = _check_mapping(spec.mapping, scope, list(spec.outputs), faults)
    for rule in spec.outputs.values():
        check_expression(rule, scope, faults)
    _check_spellings(spec.names, faults)
    if _all_parsed(spec.mapping):
        _check_use(spec.op, spec.mapping, spec.expressions(), faults)
        _check_declarations(spec, faults)


def check_together(specs: list[Spec], ledger: list[Omission], faults: Faults) -> None:
    """No two specs may have one name or claim one spelling, and the ledger lists only the rest."""
    owners: dict[tuple[str, str], Spec] = {}
    for spec in specs:
        claims = [(("the spec", str(spec.op)), spec.op.position)]
        claims += [
            ((f"the {names.format} operator", names.op), names.position) for names in spec.names
        ]
        for claim, position in claims:
            if (owner := owners.setdefault(claim, spec)) is not spec:
                faults.add(
                    position, f"{claim[0]} `{claim[1]}` is already defined at {owner.op.position}"
                )
    listed = {claim: spec.op.position for claim, spec in owners.items()}
    for omission in ledger:
        for format, ops in omission.ops.items():
            for op in ops:
                first = listed.setdefault((f"the {format} operator", op), op.position)
                if first != op.position:
                    faults.add(
                        op.position,
                        f"the {format} operator `{op}` is already accounted for at {first}",
                    )


def _defining(names: Iterable[Text], scope: Scope, faults: Faults) -> Scope:
    for name in names:
        if name in scope.values or name in CONSTANTS:
            faults.add(name.position, f"`{name}` already has a meaning here; choose another name")
        if name != "_":
            scope = replace(scope, values=scope.values | {name})
    return scope


def _check_lets(lets: Iterable[Let], scope: Scope, faults: Faults) -> Scope:
    for let in lets:
        check_expression(let.value, scope, faults)
        scope = _defining(let.names, scope, faults)
    return scope


def check_target(target: Target, faults: Faults) -> None:
    if opsets.defining_opset(target.name, target.opset) != target.opset:
        versions = opsets.versions(target.name)
        hint = f"; it has {', '.join(versions)}" if versions else ""
        faults.add(target.text.position, f"OpenVINO defines no {target.text}{hint}")
    elif instead := opsets.written()["replaced"].get(target.text):
        faults.add(target.text.position, f"no rule can call {target.text}: {instead}")


def _check_mapping(mapping: Mapping, scope: Scope, outputs: list[str], faults: Faults) -> Scope:
    for target in mapping.targets.values():
        check_target(target, faults)
    scope = _check_lets(mapping.lets, scope, faults)
    unconditional = None
    for rule in mapping.rules:
        if unconditional:
            faults.add(
                rule.name.position,
                f"`{rule.name}` can never apply: `{unconditional}` before it has no `when`",
            )
        elif rule.when is None:
            unconditional = rule.name
        _check_rule(rule, scope, outputs, faults)
    if not unconditional:
        faults.add(
            mapping.rules[-1].name.position,
            "the last rule has a `when`; end with one that has none, or that says `refuse`",
        )
    for expression in mapping.expressions() if mapping.version > 1 else ():
        call = re.search(r"\bmade_by\(", expression.text)
        if call and "made_by" not in expression.macros:
            faults.add(
                expression.text.position_of(call.start()),
                "`made_by` is for version 1; what depends on other operators is a rewrite",
            )
    return scope


def _check_rule(rule: Rule, scope: Scope, outputs: list[str], faults: Faults) -> None:
    if rule.when:
        check_expression(rule.when, scope, faults)
    scope = _check_lets(rule.lets, scope, faults)
    for name, value in rule.results.items():
        check_expression(value, scope, faults)
        if rule.refusal:
            faults.add(name.position, "a rule that refuses has no outputs")
        elif name not in outputs:
            hint = near_miss(name, [*outputs, "when", "let", "refuse"])
            faults.add(name.position, f"`{name}` is not an output{hint}")
    if not rule.refusal:
        for output in outputs:
            if output not in rule.results:
                faults.add(rule.name.position, f"the rule `{rule.name}` does not give `{output}`")


def _all_parsed(mapping: Mapping) -> bool:
    """What an expression that did not parse would have used is unknown, so nothing is unused."""
    written = [*(let.value for let in mapping.lets), *mapping.expressions()]
    return all(expression.tree is not UNPARSED for expression in written)


def _check_read(names: Iterable[Text], expressions: list[Expression], faults: Faults) -> None:
    read = {name for expression in expressions for name in expression.reads}
    for name in names:
        if name not in read and name != "_":
            faults.add(name.position, f"`{name}` is never used")


def _check_use(owner: Text, mapping: Mapping, used: list[Expression], faults: Faults) -> None:
    """A spec need not use all that its signature offers, but must use all that it adds."""

    def is_own(text: Text) -> bool:
        return text.position.path == owner.position.path

    _check_read((name for let in mapping.lets for name in let.names if is_own(name)), used, faults)
    for rule in mapping.rules:
        _check_read((name for let in rule.lets for name in let.names), rule.body(), faults)
    written = [*used, *(let.value for let in mapping.lets)]
    called = {name for expression in written for name in expression.operations}
    for target in mapping.targets.values():
        if target.name not in called and is_own(target.text):
            faults.add(target.text.position, f"{target.text} is in `targets`, but no rule calls it")


def _check_declarations(spec: Spec, faults: Faults) -> None:
    read = spec.reads()
    for name, parameter in spec.parameters.items():
        own = parameter.name.position.path == spec.path
        position = parameter.name.position if own else spec.op.position
        if name in read and parameter.ignore:
            faults.add(position, f"`{name}` is marked `ignore`, but a rule reads it")
        elif name in read and not name[0].islower():
            faults.add(
                position, f"`{name}` is read, so it needs a lower-case name; map it in `names`"
            )
        elif name not in read and not parameter.ignore and parameter.only is None:
            faults.add(
                position,
                f"no rule reads `{name}`; use it, limit it with `only`, or give `ignore` a reason",
            )
    for given in spec.suppresses:
        if given not in spec.parameters:
            faults.add(
                given.position,
                f"`{given}` is no input of this spec{near_miss(given, spec.parameters)}",
            )
    for flag in spec.flags:
        if flag not in read:
            faults.add(flag.position, f"no rule reads the flag `{flag}`")
        if not any(flag in names.sets for names in spec.names):
            faults.add(flag.position, f"no `names` entry sets the flag `{flag}`")
    idle = spec.idle_macros()
    if not any(idle.values()):  # that is a slip, which version 1 allowed
        for macro in idle:
            faults.add(macro.name.position, f"`{macro.name}` is never used")


def _check_spellings(entries: tuple[Names, ...], faults: Faults) -> None:
    def form(names: Names) -> tuple[str, str, int]:
        return names.format, names.op, len(names.operands or ())

    for first, second in combinations(entries, 2):
        start = max(names.since or (0, 0) for names in (first, second))
        if form(first) == form(second) and all(
            not n.until or start < n.until for n in (first, second)
        ):
            faults.add(
                second.position,
                f"this entry covers releases that the one on line {first.position.line} covers; "
                "separate them with `since` and `until`",
            )
