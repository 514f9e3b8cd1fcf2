"""Find what is well formed, but cannot be what its author meant."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

from paddle2ov_codegen.faults import Fault, near_miss
from paddle2ov_codegen.inference import Inference
from paddle2ov_codegen.model import Macro, Mapping, Spec
from paddle2ov_codegen.suites import Group

_BY_VARIABLE = ("draw", "dynamic", "fed", "weights")


def slips_in(
    macros: Iterable[Macro], specs: dict[Spec, list[Group]]
) -> Iterator[tuple[Fault, int]]:
    """Yield each slip, with the format version of its file."""
    inference = Inference()
    owners: list[Spec | Macro] = [*macros, *(m for s in specs for m in s.macros.values()), *specs]
    for owner in owners:
        found = [*inference.slips_in(owner), *_repeated_conditions(owner.mapping)]
        if isinstance(owner, Spec):
            found += [*_overriding_macros(owner), *_idle_test_settings(owner, specs[owner])]
        yield from ((fault, owner.mapping.version) for fault in found)


def _repeated_conditions(mapping: Mapping) -> Iterator[Fault]:
    first: dict[str, str] = {}
    for rule in mapping.rules:
        earlier = first.setdefault(ast.dump(rule.when.tree), rule.name) if rule.when else rule.name
        if rule.when and earlier != rule.name:
            message = f"`{rule.name}` can never apply: `{earlier}` before it has the same `when`"
            yield Fault(rule.when.text.position, message)


def _overriding_macros(spec: Spec) -> Iterator[Fault]:
    for macro, has_namesake in spec.idle_macros().items():
        if has_namesake:
            yield Fault(
                macro.name.position,
                f"`{macro.name}` is never used: the signature calls the built-in one; "
                "to change a step of the signature, define that step under `let`",
            )


def _idle_test_settings(spec: Spec, groups: list[Group]) -> Iterator[Fault]:
    variables = {name for group in groups for name in group.settings["vary"]}
    for entry in [spec.tests, *spec.tests.get("examples", {}).values()] if spec.tests else ():
        for name in (name for key in _BY_VARIABLE for name in entry.get(key, ())):
            if name not in variables and name.position.path == spec.path:
                message = f"no call has a variable `{name}`{near_miss(name, variables)}"
                yield Fault(name.position, message)
