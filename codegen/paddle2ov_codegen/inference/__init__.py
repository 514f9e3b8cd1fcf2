"""Infer what each expression gives, and find the slips that this shows.

It takes specs whose names and grammar are sound. A slip is reported only where no value that the
facts allow would do, so a value that nothing is known of passes everywhere.
"""

from __future__ import annotations

from dataclasses import replace

from paddle2ov.core.dtypes import COMPLEXES, DType
from paddle2ov_codegen.faults import Fault
from paddle2ov_codegen.inference.facts import (
    TRUTH,
    Fact,
    dtype_names,
    is_optional,
    of_parameter,
)
from paddle2ov_codegen.inference.findings import Findings, Operand, Site, advice_on
from paddle2ov_codegen.inference.mappings import Macros, Walk
from paddle2ov_codegen.model import Macro, Rule, Spec
from paddle2ov_codegen.vocabulary import Kind


class Inference:
    def __init__(self) -> None:
        self.macros = Macros()

    def slips_in(self, owner: Spec | Macro) -> list[Fault]:
        self.macros.visits = 0
        try:
            if isinstance(owner, Macro):
                slips = self.macros.by_itself(owner).findings.confirmed()
            else:
                slips = self._walk(owner).findings.confirmed()
        except RecursionError:
            first = owner.mapping.rules[0].name
            return [Fault(first.position, "its expressions and macros nest too deeply to check")]
        return [Fault(slip.position, slip.message) for slip in slips]

    def findings_in(self, spec: Spec) -> Findings:
        self.macros.visits = 0
        return self._walk(spec).findings

    def _walk(self, spec: Spec) -> Walk:
        parameters = spec.parameters.items()
        optional = frozenset(name for name, parameter in parameters if is_optional(parameter))
        walk = Walk(spec.mapping, self.macros, optional, spec.op)
        names = {str(flag): replace(TRUTH, parameter=str(flag)) for flag in spec.flags}
        for name, parameter in parameters:
            # The rules of a partwise spec see each part, and its dtype rules the whole.
            parts = {DType.f64} if spec.partwise and set(COMPLEXES) & set(parameter.dtypes) else ()
            names[name] = of_parameter(parameter, {*parameter.dtypes, *parts})
        rules = walk.rules(names)
        if not walk.findings.slips:  # which would be the cause
            _check_reach(walk, [rule for rule, *_ in rules])
        walk.share(list(spec.outputs.values()), names)
        for output, written in spec.outputs.items():
            dtype = walk.operand(written, names)
            walk.site(written).expect(dtype, Kind.dtype, f"the dtype of `{output}`")
            for rule, results, _ in rules:
                _check_result(walk.site(rule.results[output]), results[output], dtype.fact)
        return walk


def _check_reach(walk: Walk, live: list[Rule]) -> None:
    """A refusal that nothing reaches is mere caution."""
    for rule in walk.mapping.rules:
        if rule not in live and not rule.refusal:
            written = rule.when or next(iter(rule.results.values()))
            if (site := walk.site(written)).is_own:
                site.slip(
                    written.tree,
                    f"`{rule.name}` can never apply to what `dtypes` and `only` allow; "
                    "check its `when`, and those before it",
                )


def _check_result(site: Site, result: Operand, dtype: Fact) -> None:
    fact = result.fact
    if fact.operation and fact.items:  # a Split's parts may be an output's tensors
        site.expect(result, Kind.tensor, "an output")
    elif fact.is_surely(Kind.list):
        if fact.length != 0 and not fact.item.may_be(Kind.tensor | Kind.none):
            advice = advice_on(replace(fact, operation=""), Kind.tensor)
            site.slip(result.node, f"an output must be tensors, and {result} of others; {advice}")
    else:
        site.expect(result, Kind.operand | Kind.none, "an output")
    given = fact.dtypes if fact.is_surely(Kind.tensor) else None
    if given and dtype.kind is Kind.dtype and dtype.values and given.isdisjoint(dtype.values):
        message = f"this gives {dtype_names(given)}, and its dtype rule says "
        site.slip(
            result.node, f"{message}{dtype_names(dtype.values)}; `cast` it, or mend that rule"
        )
