"""Keep the record of a lowering: what was refused, which rules fired, where each node came from."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from paddle2ov.builder import Spelling
from paddle2ov.builder.graph import Trace
from paddle2ov.core.errors import Refusal, Unsupported
from paddle2ov.core.program import Operator
from paddle2ov.lowering.plan import Call

FAILED = object()  # the value of whatever depends on a refused operator
_NODE_NAME = re.compile(r"(?:(.*?)/)??([\w.]+)@(\d+)(?:/\w+)?#")


class Firing(NamedTuple):
    """One use of a spec. Rules are spelled `op/rule`, and `macro()/rule`."""

    operator: Operator
    spec: str
    spelling: Spelling
    rules: tuple[str, ...]


@dataclass(frozen=True)
class Origin:
    """The Paddle operator that a node's name leads back to."""

    layer: str
    op: str
    index: int

    @property
    def place(self) -> str:
        return self.layer or f"{self.op}@{self.index}"


def origin_of(node_name: str) -> Origin | None:
    """Read a name that `Report` gave, to which the plugin may have added."""
    found = _NODE_NAME.match(node_name)
    return Origin(found[1] or "", found[2], int(found[3])) if found else None


class Report:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self._refused: dict[tuple[str, str], dict[Operator, None]] = defaultdict(dict)
        self._places: dict[tuple[str, str], tuple[str, ...]] = {}  # in specs, of the first use
        self._fired: dict[Operator, tuple[Call, list[str]]] = {}
        self.structure: dict[Operator, None] = {}  # the operators that need no spec
        self.has_refusals = False

    def refuse(
        self, operator: Operator, cause: str, locate: Callable[[], tuple[str, ...]] = tuple
    ) -> None:
        if (operator.type, cause) not in self._places:
            self._places[operator.type, cause] = locate()
        self._refused[operator.type, cause][operator] = None
        self.has_refusals = True

    @contextmanager
    def lowering(self, operator: Operator) -> Iterator[None]:
        """Note a refusal raised in the block and go on; name the nodes that it made."""
        first_node = len(self.trace.nodes)
        self.structure[operator] = None
        try:
            yield
        except Refusal as refusal:
            self.refuse(operator, str(refusal))
        self._name_nodes(first_node, operator, "")

    def close(self, call: Call, first_node: int) -> None:
        """Take the rules that fired, and the nodes from `first_node` on, as this call's."""
        rules, self.trace.rules = self.trace.rules, []
        self._fired[call.operator] = call, rules
        if len(self.trace.nodes) > first_node:
            self._name_nodes(first_node, call.operator, next(filter(None, map(_own, rules)), ""))

    def _name_nodes(self, first: int, operator: Operator, rule: str) -> None:
        # An execution graph joins the names of fused nodes with commas.
        prefix = f"{operator.layer}/{operator.type}@{operator.index}{rule}"
        prefix = prefix.lstrip("/").replace(",", ";")
        nodes, checks = self.trace.nodes[first:], self.trace.checks
        for number, node in enumerate(nodes):
            node.set_friendly_name(f"{prefix}#{number}")
        # Those of an enclosing `if` or `while` get their names later.
        while checks and checks[-1].nodes[-1] in nodes:
            checks.pop().sign()
        del self.trace.nodes[first:]

    def repeat(self, earlier: Call, call: Call) -> None:
        """Note that `call` takes the result of an earlier one, by the same rules."""
        self._fired[call.operator] = call, self._fired[earlier.operator][1]

    def unsupported(self) -> list[Unsupported]:
        return [
            Unsupported(
                op,
                cause,
                len(uses),
                tuple(dict.fromkeys(map(_place, uses))),
                self._places[op, cause],
            )
            for (op, cause), uses in sorted(self._refused.items())
        ]

    def firings(self) -> list[Firing]:
        return [
            Firing(op, call.binding.translator.op, call.binding.spelling, (*dict.fromkeys(rules),))
            for op, (call, rules) in self._fired.items()
        ]


@lru_cache(4096)
def _own(rule: str) -> str:
    """Spell an operator's rule as a node's name has it, and a macro's not at all."""
    return "" if "()/" in rule else "/" + rule.rpartition("/")[2]


def _place(operator: Operator) -> str:
    return operator.layer or f"operator {operator.index}"
