"""Arithmetic and comparisons."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import combinations
from typing import Any

from paddle2ov.builder.allowance import MOST_BITS, MOST_STEPS, TOO_MANY_BITS, bits_of_power
from paddle2ov.core.dtypes import COMPLEXES, FLOATS, DType
from paddle2ov_codegen.faults import near_miss
from paddle2ov_codegen.inference.facts import (
    MASK,
    TRUTH,
    UNKNOWN,
    Fact,
    concatenated,
    constant,
    decided,
    dtype_names,
    join,
    list_of,
    tensor,
)
from paddle2ov_codegen.inference.findings import Operand, Site, advice_on
from paddle2ov_codegen.vocabulary import Kind

_OPERATORS: dict[type, tuple[str, Callable[[Any, Any], Any]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.FloorDiv: ("//", operator.floordiv),
    ast.Mod: ("%", operator.mod),
    ast.Pow: ("**", operator.pow),
    ast.BitAnd: ("&", operator.and_),
    ast.BitOr: ("|", operator.or_),
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("<=", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: (">=", operator.ge),
    ast.Eq: ("==", operator.eq),
    ast.NotEq: ("!=", operator.ne),
}
_FRACTIONAL = frozenset((*FLOATS, *COMPLEXES))


def one_dtype(site: Site, role: str, operands: Sequence[Operand]) -> frozenset[DType] | None:
    """Return the dtypes of an element-wise result, in which numbers follow the tensors."""
    typed = [item for item in operands if item.fact.is_surely(Kind.tensor) and item.fact.dtypes]
    sets = [item.fact.dtypes or frozenset() for item in typed]
    if any(not dtypes.isdisjoint(COMPLEXES) for dtypes in sets):
        return None  # which combine with real tensors, and whose `abs` is real
    for (first, ones), (second, others) in combinations(zip(typed, sets, strict=True), 2):
        if ones.isdisjoint(others):
            site.slip(
                second.node,
                f"{role} takes tensors of one dtype, and {first.quoted} is {dtype_names(ones)} "
                f"while {second.quoted} is {dtype_names(others)}; `cast` one of them",
            )
            return None
    dtypes = reduce(operator.and_, sets) if sets else None
    for item in operands if dtypes and dtypes.isdisjoint(_FRACTIONAL) else ():
        if isinstance(item.fact.value, float) and not item.fact.value.is_integer():
            message = f"{item.quoted} has a fraction, which a tensor of {dtype_names(dtypes)} loses"
            site.slip(item.node, f"{message}; `cast` the tensor first")
    return dtypes


def elementwise(site: Site, role: str, operands: Sequence[Operand], numbers: Kind) -> Fact:
    """Tensors give a tensor, and numbers a number of this kind."""
    facts = [item.fact for item in operands]
    if any(fact.is_surely(Kind.tensor) for fact in facts):
        return tensor(one_dtype(site, role, operands))
    return Fact(numbers | Kind.tensor if any(f.may_be(Kind.tensor) for f in facts) else numbers)


def arithmetic(site: Site, node: ast.BinOp, left: Operand, right: Operand) -> Fact:
    symbol, compute = _OPERATORS[type(node.op)]
    facts = left.fact, right.fact
    doubles = {"+": Kind.list | Kind.text, "*": Kind.whole}.get(symbol, Kind(0))
    if left.fact.is_surely(doubles) and left.quoted == right.quoted:
        site.expression.weighed.add(node)
    if any(fact.is_surely(Kind.list | Kind.text) and not fact.operation for fact in facts):
        return _of_sequences(site, node, left, right)
    sequences = {"+": Kind.list | Kind.text, "*": Kind.list | Kind.text, "|": Kind.table}
    others = sequences.get(symbol, Kind(0))
    if symbol == "+" and all(fact.may_be(Kind.list) for fact in facts):
        if left.fact.operation or right.fact.operation:
            return concatenated(facts)
    elif any(fact.operation for fact in facts):
        others = Kind(0)
    fits = [
        site.expect(side, Kind.scalable | side.fact.kind & others, f"each side of `{symbol}`")
        for side in (left, right)
    ]
    if not all(fits):
        return UNKNOWN
    if symbol == "*" and any(fact.may_be(Kind.list) and fact.common for fact in facts):
        site.expression.unbounded.add(node)
    if symbol == "**" and not _is_bounded_power(site, node, *facts):
        return UNKNOWN
    if None not in (left.fact.value, right.fact.value):
        with suppress(ArithmeticError, TypeError, KeyError):
            return _bounded(site, node, constant(compute(left.fact.value, right.fact.value)))
    result = elementwise(site, f"`{symbol}`", (left, right), _number_kind(symbol, *facts))
    if result.dtypes and symbol == "/" and result.dtypes.isdisjoint(_FRACTIONAL):
        message = f"`/` on a tensor of {dtype_names(result.dtypes)}: `cast` it first, or use `//`"
        return site.slip(node, message)
    if result.dtypes and symbol in "&|" and DType.bool not in result.dtypes:
        message = f"`{symbol}` joins tensors of bool, not of {dtype_names(result.dtypes)}"
        return site.slip(node, f"{message}; put each comparison in brackets")
    if result.kind is Kind.tensor:
        return result
    either = left.fact.kind & right.fact.kind if symbol != "*" else left.fact.kind | right.fact.kind
    return Fact(result.kind | either & others)


def _number_kind(symbol: str, left: Fact, right: Fact) -> Kind:
    if symbol in "&|":
        return Kind.integer
    if symbol == "/" or left.is_surely(Kind.real) or right.is_surely(Kind.real):
        return Kind.real
    may_be_real = symbol == "**" or (left.kind | right.kind) & Kind.real
    return Kind.whole | Kind.real if may_be_real else Kind.whole


def _is_bounded_power(site: Site, node: ast.BinOp, base: Fact, exponent: Fact) -> bool:
    if type(base.value) is int and type(exponent.value) is int:
        if bits_of_power(base.value, exponent.value) > MOST_BITS:
            site.expression.unbounded.add(node)
            site.slip(node, f"this makes {TOO_MANY_BITS}")
            return False
    elif base.may_be(Kind.whole) and exponent.may_be(Kind.whole) and exponent.value not in (2, 3):
        site.expression.unbounded.add(node)
    return True


def _bounded(site: Site, node: ast.expr, fact: Fact) -> Fact:
    if type(fact.value) is int and fact.value.bit_length() > MOST_BITS:
        return site.slip(node, f"this makes {TOO_MANY_BITS}")
    return fact


def _of_sequences(site: Site, node: ast.BinOp, left: Operand, right: Operand) -> Fact:
    symbol = _OPERATORS[type(node.op)][0]
    is_left = left.fact.is_surely(Kind.list | Kind.text)
    items, other = (left, right) if is_left else (right, left)
    kind = items.fact.kind & ~Kind.none
    site.expect(items, kind, "")
    if other.fact.is_surely(Kind.tensor) and kind is Kind.list:
        message = f"{items}, which `{symbol}` cannot combine with a tensor"
        return site.slip(items.node, f"{message}; `const` makes a tensor of it")
    if symbol == "+":
        if not site.expect(other, kind, f"what `+` joins to {items.fact}"):
            return UNKNOWN
        whole = concatenated([left.fact, right.fact]) if kind is Kind.list else Fact(kind)
        return sized(site, node, whole)
    if symbol != "*" or not other.fact.may_be(Kind.integer):
        message = f"{items}, and `{symbol}` does not work on each item"
        return site.slip(items.node, f"{message}; use a comprehension")
    site.expression.unbounded.add(node)
    if kind is not Kind.list:
        return Fact(kind)
    if type(count := other.fact.value) is not int:
        return list_of(items.fact.item, size=items.fact.size)
    length = items.fact.length and items.fact.length * max(count, 0)
    whole = list_of(items.fact.item, length, items.fact.size * max(count, 0))
    return whole if site.spend(node, whole.size) else UNKNOWN


def sized(site: Site, node: ast.expr, fact: Fact) -> Fact:
    return fact if fact.size <= MOST_STEPS or site.spend(node, fact.size) else UNKNOWN


def negated(site: Site, operand: Operand) -> Fact:
    fact = operand.fact
    if not site.expect(operand, Kind.scalable, "what `-` negates"):
        return UNKNOWN
    if fact.is_surely(Kind.number) and fact.value is not None:
        return constant(-fact.value)
    kind = fact.kind & Kind.scalable
    return Fact(kind & ~Kind.truth | Kind.whole if Kind.truth in kind else kind, dtypes=fact.dtypes)


def comparison(site: Site, node: ast.Compare, sides: list[Operand]) -> Fact:
    site.findings.tested.update(side.fact for side in sides)
    results = [_compared(site, *trio) for trio in zip(node.ops, sides, sides[1:], strict=False)]
    if len(results) == 1:
        return results[0]
    if MASK in results[:-1]:
        return site.slip(node, "comparisons of tensors cannot be chained; join them with `&`")
    return join([TRUTH, Fact(results[-1].kind)])


def _compared(site: Site, how: ast.cmpop, left: Operand, right: Operand) -> Fact:
    if isinstance(how, ast.Is | ast.IsNot | ast.In | ast.NotIn):
        holds = (
            _is_none(site, left)
            if isinstance(how, ast.Is | ast.IsNot)
            else _is_in(site, left, right)
        )
        return decided(holds if holds is None else holds == isinstance(how, ast.Is | ast.In))
    symbol, compute = _OPERATORS[type(how)]
    if symbol in ("==", "!="):
        if not _can_be_equal(site, left, right):
            return constant(symbol == "!=")
    elif not all(side.fact.may_be(Kind.list | Kind.text) for side in (left, right)):
        for side in (left, right):
            site.expect(side, Kind.scalable, f"each side of `{symbol}`")
    if left.fact.values and right.fact.values:
        with suppress(TypeError):
            pairs = ((a, b) for a in left.fact.values for b in right.fact.values)
            return join([constant(compute(*pair)) for pair in pairs])
    if not all(side.fact.may_be(Kind.scalable) for side in (left, right)):
        return TRUTH
    result = elementwise(site, f"`{symbol}`", (left, right), Kind.truth)
    return replace(result, dtypes=MASK.dtypes) if result.may_be(Kind.tensor) else result


def _is_none(site: Site, operand: Operand) -> bool | None:
    fact = operand.fact
    if fact.may_be(Kind.none):
        return fact.kind is Kind.none or None
    if site.is_own and fact.parameter and ast.unparse(operand.node) == fact.parameter:
        site.slip(
            operand.node,
            f"`{fact.parameter}` is never None; mark it `optional: true`, with no `default`",
        )
    return False


def _is_in(site: Site, member: Operand, among: Operand) -> bool | None:
    if not site.expect(among, Kind.iterable, "the right side of `in`"):
        return None
    if member.fact.is_surely(Kind.tensor) and among.fact.length != 0:
        site.condition(member, "compare it with each item, and join those with `|`")
    if among.fact.kind is not Kind.list:
        return None
    if among.fact.items is None:
        return None if _can_be_equal(site, member, Operand(among.node, among.fact.item)) else False
    nodes = among.node.elts if isinstance(among.node, ast.List) else []
    if len(nodes) != len(among.fact.items):
        nodes = [among.node] * len(among.fact.items)
    listed = map(Operand, nodes, among.fact.items)
    possible = [item.fact for item in listed if _can_be_equal(site, member, item)]
    if member.fact.values and member.fact.values <= {fact.value for fact in possible} - {None}:
        return True
    return None if possible else False


def _can_be_equal(site: Site, left: Operand, right: Operand) -> bool:
    kinds = [side.fact.kind for side in (left, right)]
    if all(kind & Kind.scalable for kind in kinds) or kinds[0] & kinds[1] & ~Kind.none:
        ones, others = left.fact.values, right.fact.values
        if not ones or not others or not ones.isdisjoint(others):
            return True
        for given, written in ((left, right), (right, left)):
            if site.is_own and given.fact.parameter and isinstance(written.fact.value, str):
                allowed = sorted(filter(None, given.fact.values or ()))
                hint = near_miss(written.fact.value, allowed) or f": {', '.join(allowed)}"
                name = given.fact.parameter
                site.slip(written.node, f"{written.quoted} is not among `only` of `{name}`{hint}")
        return False
    mixes_dtype_and_text = Kind.dtype | Kind.text in kinds[0] | kinds[1]
    if Kind.none not in kinds and (site.is_own or mixes_dtype_and_text):
        advice = advice_on(right.fact, kinds[0]) or advice_on(left.fact, kinds[1])
        message = f"{left} and {right}, so they are never equal"
        site.slip(left.node, f"{message}; {advice}" if advice else message)
    return bool(kinds[0] & kinds[1])
