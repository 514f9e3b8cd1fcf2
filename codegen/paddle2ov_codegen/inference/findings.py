"""The slips and the cost that are found in one mapping, and the advice that goes with a slip."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from typing import NamedTuple

from paddle2ov.builder.allowance import MOST_STEPS, TOO_MANY_STEPS
from paddle2ov.core.dtypes import BY_PADDLE_NAME, DType
from paddle2ov_codegen.faults import Position
from paddle2ov_codegen.inference.facts import UNKNOWN, Fact, in_words
from paddle2ov_codegen.model import Expression, Rule
from paddle2ov_codegen.vocabulary import Kind

_LONGEST_QUOTE = 48
_ADVICE = (  # what was found, what was wanted, and what to write
    (Kind.real, Kind.whole, "use `//` rather than `/`, or `int(...)`"),
    (Kind.list, Kind.number, "pick an item, as with `[0]`, or count them with `len`"),
    (Kind.number, Kind.list, "put it in square brackets"),
    (Kind.tensor, Kind.list, "`numbers` lists its elements, and `.shape` its dimensions"),
    (Kind.number, Kind.tensor, "`const` makes a tensor"),
    (Kind.list, Kind.tensor, "`const` makes a tensor of it"),
    (Kind.tensor, Kind.dtype, "its dtype is `.dtype`"),
    (Kind.tensor, Kind.number, "`int` and `float` make a number of a tensor of one element"),
)


class Operand(NamedTuple):
    node: ast.expr
    fact: Fact

    @property
    def quoted(self) -> str:
        text = ast.unparse(self.node)
        return f"`{text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + '...'}`"

    def __str__(self) -> str:
        return f"{self.quoted} is {self.fact}"


@dataclass(frozen=True)
class Slip:
    position: Position
    message: str
    origin: Position  # in the innermost macro
    # It holds for only some values of this, so a rule that tests that may have ruled them out.
    unless_tested: Fact | None = None


@dataclass(eq=False)
class Findings:
    slips: list[Slip] = field(default_factory=list)
    tested: set[Fact] = field(default_factory=set)
    steps: int = 0  # at the least
    applications: int = 0  # of lambdas, by the checker
    # What is not dead code: rules, parts of expressions, and the macros behind calls.
    rules: list[Rule] = field(default_factory=list)
    seen: list[tuple[ast.expr, Fact]] = field(default_factory=list)
    calls: list[tuple[ast.Call, Findings]] = field(default_factory=list)

    def confirmed(self) -> list[Slip]:
        # A switch, or another optional input, may tell that an optional input is there.
        has_switch = any(
            fact.parameter and (fact.kind is Kind.truth or Kind.none in fact.kind)
            for fact in self.tested
        )
        return [
            slip
            for slip in self.slips
            if (doubt := slip.unless_tested) is None
            or not (doubt in self.tested or (has_switch and Kind.none in doubt.kind))
        ]


@dataclass(frozen=True)
class Site:
    """An expression under inspection."""

    expression: Expression
    findings: Findings
    optional: frozenset[str]  # the spec's parameters that may be None
    # Whether it was written for just these values. Shared code may cater for others too.
    is_own: bool

    def position(self, node: ast.expr) -> Position:
        return self.expression.text.position_of(node.col_offset)

    def slip(self, node: ast.expr, message: str, unless_tested: Fact | None = None) -> Fact:
        position = self.position(node)
        self.findings.slips.append(Slip(position, message, position, unless_tested))
        return UNKNOWN

    def expect(self, operand: Operand, wanted: Kind, role: str, advice: str = "") -> bool:
        fact = operand.fact
        if not fact.may_be(wanted) or (
            not fact.kind & wanted & ~Kind.none and fact.kind != Kind.none
        ):
            advice = advice or advice_on(fact, wanted)
            message = f"{role} must be {in_words(wanted & ~Kind.none)}, and {operand}"
            self.slip(operand.node, f"{message}; {advice}" if advice else message)
            return False
        if fact.parameter in self.optional and Kind.none not in wanted:
            name = fact.parameter
            self.slip(
                operand.node, f"`{name}` is optional, and no rule asks `{name} is None`", fact
            )
        return True

    def condition(self, operand: Operand, advice: str = "") -> bool | None:
        self.findings.tested.add(operand.fact)
        value = operand.fact.value
        if operand.fact.is_surely(Kind.tensor):
            advice = advice or "use `select` or `branch`, or `is None` for an optional input"
            self.slip(operand.node, f"{operand}, which has no value at conversion; {advice}")
        elif isinstance(value, str | DType) and ast.unparse(operand.node) == repr(value):
            message = f"{operand.quoted} alone is no test; to allow several values, use `in [...]`"
            self.slip(operand.node, message)
        return operand.fact.truth

    def spend(self, node: ast.expr, steps: int) -> bool:
        self.findings.steps += steps
        if self.findings.steps <= MOST_STEPS:
            return True
        self.findings.steps = 0  # so that it is said once
        self.slip(node, f"this takes {TOO_MANY_STEPS}; work on tensors, or use `loop`")
        return False


def advice_on(fact: Fact, wanted: Kind) -> str:
    if fact.operation:
        return "unpack them in `let`, or pick one, as with `[0]`"
    if isinstance(text := fact.value, str):
        dtype = DType.__members__.get(text) or BY_PADDLE_NAME.get(text)
        if dtype and Kind.dtype in wanted:
            return f"write `{dtype}`, without quotes"
        if text.lower() in ("true", "false") and Kind.truth in wanted:
            return f"write `{text.title()}`, without quotes"
    found = (advice for had, asked, advice in _ADVICE if fact.is_surely(had) and asked & wanted)
    return next(found, "")
