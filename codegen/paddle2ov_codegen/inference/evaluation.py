"""Evaluate one expression on facts rather than values."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from paddle2ov_codegen import opsets
from paddle2ov_codegen.inference import access, operators, primitives
from paddle2ov_codegen.inference.facts import (
    UNKNOWN,
    Fact,
    concatenated,
    constant,
    decided,
    join,
    list_of,
    list_with,
)
from paddle2ov_codegen.inference.findings import Operand, Site
from paddle2ov_codegen.inference.operations import operation
from paddle2ov_codegen.model import Macro, Target
from paddle2ov_codegen.vocabulary import CONSTANTS, OF_OUTPUTS, Kind

_MOST_APPLICATIONS = 2000  # each `fold` within another doubles the checker's work

Names: TypeAlias = Mapping[str, Fact]
MacroCaller: TypeAlias = Callable[[Site, ast.Call, Macro, tuple[Fact, ...]], Fact]


@dataclass(frozen=True)
class Evaluation:
    """Code that the facts show to be dead is passed over, as conversion will pass over it."""

    site: Site
    targets: Mapping[str, Target]
    call_macro: MacroCaller
    repeats: bool = False  # in a comprehension or a lambda

    def operand(self, node: ast.expr, names: Names) -> Operand:
        return Operand(node, self.fact(node, names))

    def fact(self, node: ast.expr, names: Names) -> Fact:
        self.site.findings.seen.append((node, fact := self._fact(node, names)))
        return fact

    def _fact(self, node: ast.expr, names: Names) -> Fact:
        site = self.site
        match node:
            case ast.Constant():
                return constant(None if node.value is ... else node.value)
            case ast.Name():
                return self._name(node, names)
            case ast.Attribute():
                return access.property_of(site, node, self.operand(node.value, names))
            case ast.Call():
                return self._call(node, names)
            case ast.Starred():
                return access.item_of(self._iterated(node.value, names))
            case ast.List():
                return self._list(node, names)
            case ast.Dict():
                return self._table(node, names)
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node, node.generators, names)
            case ast.Subscript():
                parts = [self.operand(part, names) for part in _index_parts(node.slice)]
                copies = self.repeats and isinstance(node.slice, ast.Slice)
                owner = replace(self, repeats=copies).operand(node.value, names)
                return access.subscript(site, node, owner, parts)
            case ast.IfExp():
                return self._choice(node, names)
            case ast.BoolOp():
                return self._logic(node, names)
            case ast.UnaryOp(op=ast.Not()):
                truth = self.truth(node.operand, names, "use LogicalNot")
                return decided(truth if truth is None else not truth)
            case ast.UnaryOp():
                return operators.negated(site, self.operand(node.operand, names))
            case ast.BinOp():
                left, right = self.operand(node.left, names), self.operand(node.right, names)
                return operators.arithmetic(site, node, left, right)
        assert isinstance(node, ast.Compare)
        sides = [self.operand(side, names) for side in (node.left, *node.comparators)]
        return operators.comparison(site, node, sides)

    def _name(self, node: ast.Name, names: Names) -> Fact:
        fact = names[node.id] if node.id in names else constant(CONSTANTS[node.id])
        if self.repeats and fact.is_surely(Kind.list) and fact.items is None:
            self.site.expression.weighed.add(node)
        return fact

    @contextmanager
    def _apart(self) -> Iterator[list[int]]:
        """Count a block's steps by themselves, since it may run often or never."""
        findings = self.site.findings
        counted: list[int] = []
        before, findings.steps = findings.steps, 0
        yield counted
        counted.append(findings.steps)
        findings.steps = before

    def _iterated(self, node: ast.expr, names: Names) -> Fact:
        operand = self.operand(node, names)
        advice = "`range` counts up to it" if operand.fact.is_surely(Kind.whole) else ""
        fits = self.site.expect(operand, Kind.iterable, "what is iterated over", advice)
        return operand.fact if fits else UNKNOWN

    def _list(self, node: ast.List, names: Names) -> Fact:
        parts = [
            self._iterated(item.value, names)
            if isinstance(item, ast.Starred)
            else list_with([self.fact(item, names)])
            for item in node.elts
        ]
        lists = [part if part.is_surely(Kind.list) else list_of(UNKNOWN) for part in parts]
        return operators.sized(self.site, node, concatenated(lists))

    def _table(self, node: ast.Dict, names: Names) -> Fact:
        keys = tuple(self.fact(key, names).value for key in filter(None, node.keys))
        entries = list_with([self.fact(value, names) for value in node.values])
        return replace(entries, kind=Kind.table, keys=None if None in keys else keys)

    def _choice(self, node: ast.IfExp, names: Names) -> Fact:
        truth = self.truth(node.test, names)
        if truth is not None:
            return self.fact(node.body if truth else node.orelse, names)
        with self._apart() as first:
            chosen = self.fact(node.body, names)
        with self._apart() as second:
            otherwise = self.fact(node.orelse, names)
        self.site.spend(node, min(first + second))
        return join([chosen, otherwise])

    def truth(self, node: ast.expr, names: Names, advice: str = "") -> bool | None:
        if isinstance(node, ast.BoolOp):
            return self._logic(node, names, is_condition=True).truth
        return self.site.condition(self.operand(node, names), advice)

    def _logic(self, node: ast.BoolOp, names: Names, is_condition: bool = False) -> Fact:
        """The last value is handed on as it is, so outside a condition it may be a tensor."""
        stops_at, results = isinstance(node.op, ast.Or), []
        for value in node.values:
            with self._apart():
                if is_condition and isinstance(value, ast.BoolOp):
                    operand = Operand(value, self._logic(value, names, is_condition))
                else:
                    operand = self.operand(value, names)
            is_last = value is node.values[-1]
            self.site.findings.tested.add(operand.fact)
            if is_condition or not is_last:
                self.site.condition(operand, "use `&` and `|`, or `is None` for an optional input")
            truth = operand.fact.truth
            if is_last or truth in (None, stops_at):
                results.append(operand.fact)
            if truth is stops_at:
                if is_condition or all(fact.kind is Kind.truth for fact in results):
                    return constant(stops_at)
                break
        return join(results)

    def _comprehension(
        self, node: ast.ListComp | ast.GeneratorExp, clauses: list[ast.comprehension], names: Names
    ) -> Fact:
        clause, *inner = clauses
        source = replace(self, repeats=False)._iterated(clause.iter, names)  # a pass is paid for
        repeated = replace(self, repeats=True)
        if source.length == 0:
            return list_with([])
        names = {**names, **self._bound(clause.target, access.item_of(source))}
        truths = []
        with self._apart() as steps:
            for test in clause.ifs:
                truths.append(repeated.truth(test, names))
                if truths[-1] is False:
                    return list_with([])
            each = (
                self._comprehension(node, inner, names)
                if inner
                else list_with([repeated.fact(node.elt, names)])
            )
        if source.length is None or not all(truths):
            return list_of(each.item)
        if not self.site.spend(node, source.length * steps[0]):
            return UNKNOWN
        length = each.length and each.length * source.length
        return operators.sized(
            self.site, node, list_of(each.item, length, each.size * source.length)
        )

    def _bound(self, target: ast.expr, fact: Fact) -> dict[str, Fact]:
        if isinstance(target, ast.Name):
            return {target.id: fact}
        assert isinstance(target, ast.Tuple)
        parts = access.unpacked(self.site, Operand(target, fact), len(target.elts))
        return {n: f for pair in map(self._bound, target.elts, parts) for n, f in pair.items()}

    def _call(self, node: ast.Call, names: Names) -> Fact:
        assert isinstance(node.func, ast.Name)
        name, expression = node.func.id, self.site.expression
        macro = expression.macros.get(name)
        operands = [
            Operand(item, UNKNOWN)
            if isinstance(item, ast.Lambda) or (name in OF_OUTPUTS and not macro)
            else self.operand(item, names)
            for item in node.args
        ]
        named = {str(item.arg): self.operand(item.value, names) for item in node.keywords}
        if macro:
            operands += [named[param] for param in macro.params[len(operands) :]]
            return self.call_macro(self.site, node, macro, tuple(item.fact for item in operands))
        if name in expression.operations:
            described = opsets.described(name, self.targets[name].opset)
            assert described is not None
            return operation(self.site, node, described, operands, named)
        apply = partial(self._apply, node, names)
        return primitives.primitive(primitives.Call(self.site, node, name, operands, apply))

    def _apply(
        self, call: ast.Call, names: Names, position: int, arguments: Sequence[Fact]
    ) -> tuple[Fact, int]:
        function = call.args[position]
        assert isinstance(function, ast.Lambda)
        given = {param.arg: fact for param, fact in zip(function.args.args, arguments, strict=True)}
        self.site.findings.applications += 1
        if self.site.findings.applications > _MOST_APPLICATIONS:
            return UNKNOWN, 0
        with self._apart() as steps:
            fact = replace(self, repeats=True).fact(function.body, {**names, **given})
        return fact, steps[0]


def _index_parts(index: ast.expr) -> list[ast.expr]:
    if isinstance(index, ast.Tuple):
        return [part for item in index.elts for part in _index_parts(item)]
    if isinstance(index, ast.Slice):
        return list(filter(None, (index.lower, index.upper, index.step)))
    return [index]
