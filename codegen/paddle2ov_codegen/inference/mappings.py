"""Follow facts through rules, and into each macro with the facts of its arguments."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from dataclasses import dataclass, replace

from paddle2ov.builder.allowance import STEPS_OF_RULE
from paddle2ov_codegen.inference import access
from paddle2ov_codegen.inference.evaluation import Evaluation, Names
from paddle2ov_codegen.inference.facts import UNKNOWN, Fact, join
from paddle2ov_codegen.inference.findings import Findings, Operand, Site
from paddle2ov_codegen.located import Text
from paddle2ov_codegen.model import Expression, Let, Macro, Mapping, Rule

# Macros that hand on ever new constants would otherwise keep the checker as busy as a conversion.
_MOST_VISITS = 2000


@dataclass(frozen=True)
class Outcome:
    result: Fact
    findings: Findings


class Macros:
    """Remembers what each macro gives for the facts that it was called with."""

    def __init__(self) -> None:
        self.outcomes: dict[tuple[Macro, tuple[Fact, ...], frozenset[str]], Outcome] = {}
        self.visits = 0

    def by_itself(self, macro: Macro) -> Outcome:
        return self._outcome(macro, (UNKNOWN,) * len(macro.params), frozenset())

    def _outcome(self, macro: Macro, facts: tuple[Fact, ...], optional: frozenset[str]) -> Outcome:
        key = macro, facts, optional
        if key not in self.outcomes:
            self.visits += 1
            is_alone = all(fact == UNKNOWN for fact in facts)
            walk = Walk(macro.mapping, self, optional, macro.name if is_alone else None)
            rules = walk.rules(dict(zip(macro.params, facts, strict=True)))
            result = join([results["result"].fact for _, results, _ in rules])
            self.outcomes[key] = Outcome(result, walk.findings)
        return self.outcomes[key]

    def call(self, site: Site, node: ast.Call, macro: Macro, facts: tuple[Fact, ...]) -> Fact:
        optional = site.optional.intersection(fact.parameter for fact in facts)
        is_spent = self.visits > _MOST_VISITS
        outcome = self.by_itself(macro) if is_spent else self._outcome(macro, facts, optional)
        site.findings.calls.append((node, outcome.findings))
        site.findings.tested |= outcome.findings.tested
        site.spend(node, outcome.findings.steps + STEPS_OF_RULE)
        slips = outcome.findings.slips
        # What is wrong with any arguments is reported in the macro.
        own = {slip.origin for slip in self.by_itself(macro).findings.slips} if slips else set()
        # One certain slip is enough, since the others mostly follow from it.
        first = {s.unless_tested: s for s in reversed(slips) if s.origin not in own}
        for slip in first.values():
            where = f"{slip.position.path.name}:{slip.position.line}"
            message = f"in `{macro.name}`, at {where}: {slip.message}"
            site.findings.slips.append(replace(slip, position=site.position(node), message=message))
        return UNKNOWN if None in first else outcome.result


class Walk:
    """One pass over a mapping."""

    def __init__(
        self, mapping: Mapping, macros: Macros, optional: frozenset[str], owner: Text | None
    ) -> None:
        self.mapping, self.macros, self.optional, self.owner = mapping, macros, optional, owner
        self.findings = Findings()
        self.done: set[Let] = set()

    def site(self, expression: Expression) -> Site:
        is_own = (
            self.owner is not None and self.owner.position.path == expression.text.position.path
        )
        return Site(expression, self.findings, self.optional, is_own)

    def _evaluation(self, expression: Expression) -> Evaluation:
        return Evaluation(self.site(expression), self.mapping.targets, self.macros.call)

    def operand(self, expression: Expression, names: Names) -> Operand:
        return self._evaluation(expression).operand(expression.tree, names)

    def share(self, expressions: list[Expression], names: dict[str, Fact]) -> None:
        """Add the shared steps that these expressions are the first to need."""
        lets = [let for let in self.mapping.lets_for(expressions) if let not in self.done]
        self.done.update(lets)
        self._define(lets, names)

    def _define(self, lets: Iterable[Let], names: dict[str, Fact]) -> None:
        for let in lets:
            operand, facts = self.operand(let.value, names), []
            if len(let.names) > 1:
                facts = access.unpacked(self.site(let.value), operand, len(let.names))
            names.update(zip(let.names, facts or [operand.fact], strict=True))

    def rules(self, names: dict[str, Fact]) -> list[tuple[Rule, dict[str, Operand], int]]:
        """Return each rule that may give results, with them and with the steps that it takes."""
        found = []
        for rule in self.mapping.rules:
            self.findings.steps = 0
            applies: bool | None = True
            if rule.when:
                self.share([rule.when], names)
                applies = self._evaluation(rule.when).truth(rule.when.tree, names)
            if applies is not False and not rule.refusal:
                self.findings.rules.append(rule)
                self.share(rule.body(), names)
                self._define(rule.lets, own := dict(names))
                results = {str(name): self.operand(e, own) for name, e in rule.results.items()}
                found.append((rule, results, self.findings.steps))
            if applies:
                break
        self.findings.steps = min((steps for *_, steps in found), default=0)
        return found
