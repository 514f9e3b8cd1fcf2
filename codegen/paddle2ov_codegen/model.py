"""Specs as typed values. Every name and expression is a `Text`, which knows its position."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from paddle2ov.core.dtypes import DType
from paddle2ov.core.program import Release
from paddle2ov_codegen.faults import Position
from paddle2ov_codegen.located import Entries, Text

TENSOR_TYPES = ("tensor", "tensors")


@dataclass(eq=False)
class Expression:
    text: Text
    tree: ast.expr
    # What the checker finds in it:
    reads: set[str] = field(default_factory=set)
    recorded: set[str] = field(default_factory=set)  # outputs whose recorded rank it asks for
    operations: set[str] = field(default_factory=set)
    macros: dict[str, Macro] = field(default_factory=dict)
    unbounded: set[ast.BinOp] = field(default_factory=set)  # repeated lists, and whole powers
    weighed: set[ast.expr] = field(default_factory=set)  # values whose size counts as work


@dataclass(frozen=True, eq=False)
class Let:
    names: tuple[Text, ...]  # several unpack a list
    value: Expression


@dataclass(frozen=True, eq=False)
class Rule:
    name: Text
    when: Expression | None
    lets: tuple[Let, ...]
    results: dict[Text, Expression]
    refusal: Text | None

    def body(self) -> list[Expression]:
        return [*(let.value for let in self.lets), *self.results.values()]


@dataclass(frozen=True)
class Target:
    name: str
    opset: int
    text: Text


@dataclass(frozen=True, eq=False)
class Mapping:
    """The logic of an operator or a macro."""

    targets: dict[str, Target]
    lets: tuple[Let, ...]
    rules: tuple[Rule, ...]
    version: int  # of the format, in the file that holds it

    def lets_for(self, expressions: list[Expression]) -> list[Let]:
        """Return the shared steps that these expressions need, in order."""
        wanted = {name for expression in expressions for name in expression.reads}
        needed = []
        for let in reversed(self.lets):
            if wanted.intersection(let.names):
                needed.append(let)
                wanted |= let.value.reads
        return needed[::-1]

    def expressions(self) -> list[Expression]:
        """Return every expression that some rule evaluates."""
        own = [e for rule in self.rules for e in (rule.when, *rule.body()) if e is not None]
        return [*(let.value for let in self.lets_for(own)), *own]

    def macros(self) -> list[Macro]:
        """Return the macros that it calls, and those that they call."""
        found: dict[Macro, None] = {}
        pending = [self]
        while pending:
            for expression in pending.pop().expressions():
                new = [macro for macro in expression.macros.values() if macro not in found]
                found.update(dict.fromkeys(new))
                pending += [macro.mapping for macro in new]
        return list(found)


@dataclass(frozen=True, eq=False)
class Macro:
    name: Text
    summary: Text
    params: tuple[Text, ...]
    mapping: Mapping
    owner: str | None  # the spec that keeps it to itself

    @property
    def label(self) -> str:
        return f"{self.owner}.{self.name}()" if self.owner else f"{self.name}()"


@dataclass(frozen=True)
class Parameter:
    name: Text
    is_input: bool
    type: str
    dtypes: tuple[DType, ...]
    required: bool
    default: Any
    only: list[Any] | None
    known: bool
    ignore: Text | None


@dataclass(frozen=True)
class Names:
    """One `names` entry, with everything that it leaves out filled in."""

    position: Position
    format: str
    op: str
    since: Release | None
    until: Release | None
    sets: tuple[str, ...]
    defaults: dict[str, Any]
    sources: dict[str, tuple[str, ...]]
    results: dict[str, str]
    operands: tuple[str, ...] | None
    overwrites: str | None
    registered: bool


@dataclass(frozen=True, eq=False)
class Spec:
    op: Text
    summary: Text
    parameters: dict[str, Parameter]
    outputs: dict[Text, Expression]  # each with its dtype rule
    flags: dict[Text, Text]
    names: tuple[Names, ...]
    mapping: Mapping
    macros: dict[str, Macro]
    partwise: bool
    suppresses: tuple[Text, ...]
    limits: tuple[Text, ...]
    tests: Entries | None

    @property
    def path(self) -> Path:
        return self.op.position.path

    def expressions(self) -> list[Expression]:
        dtype_rules = list(self.outputs.values())
        steps = [let.value for let in self.mapping.lets_for(dtype_rules)]
        return [*self.mapping.expressions(), *steps, *dtype_rules]

    def idle_macros(self) -> dict[Macro, bool]:
        """Return its macros that nothing calls, and whether its signature calls a namesake."""
        names = {name for expression in self.expressions() for name in expression.macros}
        called = self.mapping.macros()
        return {macro: name in names for name, macro in self.macros.items() if macro not in called}

    def reads(self) -> set[str]:
        return {name for expression in self.expressions() for name in expression.reads}


@dataclass(frozen=True)
class CommonAttribute:
    reason: Text
    only: list[Any] | None


@dataclass(frozen=True)
class Omission:
    """Operators that have no spec, for one reason."""

    kind: Text
    reason: Text
    ops: dict[str, list[Text]]  # by format


@dataclass(frozen=True)
class Visible:
    """The shared names that one file can use, and those that are kept from it."""

    macros: dict[str, Macro]
    signatures: dict[str, Entries]
    internal: frozenset[str] = frozenset()


@dataclass
class Library:
    """What the specs of a pack can use. Its own entries hide those of the library beneath it."""

    macros: dict[str, Macro] = field(default_factory=dict)
    signatures: dict[str, Entries] = field(default_factory=dict)
    attributes: dict[str, CommonAttribute] = field(default_factory=dict)
    ledger: list[Omission] = field(default_factory=list)
    public: dict[str, list[Text]] = field(default_factory=dict)  # by topic
    files: dict[Path, Visible] = field(default_factory=dict)  # its own
    files_beneath: dict[Path, Visible] = field(default_factory=dict)

    def offered_to(self, document: Entries) -> tuple[Library, Visible]:
        """Return what a file of a pack above this one may use, and the library that holds it."""
        return self, Visible(self.macros, self.signatures)
