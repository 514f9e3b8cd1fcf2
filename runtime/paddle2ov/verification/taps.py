"""The tensors of a deployed model that both Paddle and OpenVINO can be asked for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from paddle2ov.core.dtypes import FLOATS, REALS
from paddle2ov.core.program import Copy, If, Operator, Statement, Variable, While
from paddle2ov.cpu.survey import Survey, is_real
from paddle2ov.lowering.report import origin_of
from paddle2ov.preparation.sites import Site, sites
from paddle2ov.verification.dataflow import operator_of, reads, statements
from paddle2ov.verification.deployment import Deployment

STEPS = frozenset(("Ceiling", "FakeQuantize", "Floor", "Round", "Sign"))
REGIONS = frozenset(("If", "Loop"))
RANDOM = frozenset(("Multinomial", "RandomUniform"))
_CHOICES = ("TopK", "Nms", "NonMaxSuppression", "NonZero", "Proposals")


class Taps:
    def __init__(self, deployment: Deployment) -> None:
        program, lowered = deployment.program, deployment.conversion.lowered
        self.firings = {firing.operator: firing for firing in lowered.firings}
        # For each operator's index, the operations that it does on real data.
        self.operations: dict[int, set[str]] = defaultdict(set)
        graph, gated = Survey(lowered.require_model()), set()
        for name, node in graph.nodes:
            on_data = any(is_real(p) and not graph.may_fold(p) for p in node.input_values())
            counts = name != "ShapeOf" and (on_data or name in RANDOM | REGIONS | {"TopK"})
            if counts and (origin := origin_of(node.friendly_name)):
                self.operations[origin.index].add(name)
                if name == "If" and not graph.may_fold(node.input_value(0)):
                    gated.add(origin.index)

        live = {
            operator: statement
            for statement in program.body
            if (operator := operator_of(statement)) and self._is_live(statement)
        }
        self.regions = [item for item in live.values() if isinstance(item, If | While)]
        # The branches that go by the data, and not by shapes alone.
        self.forks = [r for r in self.regions if isinstance(r, If) and r.origin.index in gated]
        ends = {variable for _, variable in program.outputs}
        copies = [item for item in program.body if isinstance(item, Copy)]
        ends.update(v for item in copies if ends.intersection(item.targets) for v in item.sources)
        read = {v for item in statements([*live.values(), *copies]) for v in reads(item)}
        names = set(map(deployment.old_name, deployment.ports[1]))
        self.all = [
            site
            for site in sites(program)
            if site.operator in live and site.variable.dtype in REALS
            if site.variable in read or site.variable in ends or site.variable.name in names
            if site.variable not in program.weights
        ]
        self._writers: dict[Variable, list[Site]] = defaultdict(list)
        for site in self.all:
            self._writers[site.variable].append(site)
        # A PIR loop reads its first state through the copy before it.
        before = dict(zip(map(operator_of, program.body[1:]), program.body, strict=False))
        self._operands = {
            operator: [v for item in statements([statement]) for v in reads(item)]
            + (reads(earlier) if isinstance(earlier := before.get(operator), Copy) else [])
            for operator, statement in live.items()
        }
        self.ends = [
            writers[-1]
            for variable, writers in self._writers.items()
            if variable in ends or variable.name in names
        ]
        self.deciding = {site.operator for site in self.all if self._decides(site)}

    def _is_live(self, statement: Statement) -> bool:
        if isinstance(statement, If | While):
            return bool(self.operations[statement.origin.index] & REGIONS) or any(
                item in self.firings for item in statements([statement])
            )
        return statement in self.firings if isinstance(statement, Operator) else True

    def _decides(self, site: Site) -> bool:
        """Tell whether the least change in the operator's real operands can change its result."""
        return bool(self.operations[site.operator.index]) and (
            site.variable.dtype not in FLOATS
            or self.does(site, STEPS | REGIONS | RANDOM)
            or any(
                part in name for name in self.operations[site.operator.index] for part in _CHOICES
            )
        )

    def is_decision(self, site: Site) -> bool:
        return site.operator in self.deciding

    def does(self, site: Site, operations: Collection[str]) -> bool:
        return not self.operations[site.operator.index].isdisjoint(operations)

    def operands(self, site: Site) -> list[Site]:
        """Return where each tensor that the site's operator reads was last written."""
        found = []
        for variable in dict.fromkeys(self._operands[site.operator]):
            writers = self._writers.get(variable, [])
            found += [item for item in writers if item.ready < site.ready][-1:]
        return found

    @cached_property
    def around_decisions(self) -> list[Site]:
        """Between these tensors the model is continuous, so small errors stay small."""
        results = [site for site in self.all if site.operator in self.deciding]
        chosen = {*results, *self.ends, *(item for site in results for item in self.operands(site))}
        return [site for site in self.all if site in chosen]
