"""Keep the record of a lowering: what was refused, which rules fired, where each node came from."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from paddle2ov.builder import Spelling
from paddle2ov.builder.graph import Trace
from paddle2ov.errors import Refusal, Unsupported
from paddle2ov.lowering.plan import Call
from paddle2ov.program import Operator

FAILED = object()  # the value of whatever depends on a refused operator
_NODE_NAME = re.compile(r"(?:(.*?)/)??([\w.]+)@(\d+)(?:/\w+)?#")


@dataclass(frozen=True)
class Firing:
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
    """Read a name that `Report.lowering` gave, to which the plugin may have added."""
    found = _NODE_NAME.match(node_name)
    return Origin(found[1] or "", found[2], int(found[3])) if found else None


class Report:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._refused: dict[tuple[str, str], dict[Operator, None]] = defaultdict(dict)
        self._firings: dict[Operator, Firing] = {}

    def refuse(self, operator: Operator, cause: str) -> None:
        self._refused[operator.type, cause][operator] = None

    @contextmanager
    def lowering(self, operator: Operator, call: Call | None = None) -> Iterator[None]:
        """Note a refusal raised in the block and go on; name the nodes that it made."""
        nodes, rules = self._trace.nodes, self._trace.rules
        first_node, first_rule = len(nodes), len(rules)
        try:
            yield
        except Refusal as refusal:
            self.refuse(operator, str(refusal))
        origin = f"{operator.type}@{operator.index}"
        if call:
            fired = tuple(dict.fromkeys(rules[first_rule:]))
            self._firings[operator] = Firing(operator, call.translator.op, call.spelling, fired)
            own = f"{call.translator.op}/"
            origin += next(
                (f"/{rule.removeprefix(own)}" for rule in fired if rule.startswith(own)), ""
            )
        # An execution graph joins the names of fused nodes with commas.
        prefix = f"{operator.layer}/{origin}".lstrip("/").replace(",", ";")
        for number, node in enumerate(nodes[first_node:]):
            node.set_friendly_name(f"{prefix}#{number}")
        del nodes[first_node:], rules[first_rule:]

    def unsupported(self) -> list[Unsupported]:
        return [
            Unsupported(op, cause, len(uses), tuple(dict.fromkeys(map(_place, uses))))
            for (op, cause), uses in sorted(self._refused.items())
        ]

    def firings(self) -> list[Firing]:
        return list(self._firings.values())


def _place(operator: Operator) -> str:
    return operator.layer or f"operator {operator.index}"
