"""What the primitives give, where more can be told than their entry in the vocabulary says."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from paddle2ov.builder.allowance import MOST_STEPS
from paddle2ov.core.dtypes import FLOATS, INTEGERS, DType
from paddle2ov_codegen.inference.access import item_of
from paddle2ov_codegen.inference.facts import (
    TRUTH,
    UNKNOWN,
    WHOLE,
    Fact,
    constant,
    dtype_names,
    join,
    list_of,
    list_with,
    tensor,
    widened,
)
from paddle2ov_codegen.inference.findings import Operand, Site
from paddle2ov_codegen.inference.operators import elementwise, one_dtype
from paddle2ov_codegen.vocabulary import PRIMITIVES, Kind

_REDUCTIONS = {
    "all": "ReduceLogicalAnd",
    "any": "ReduceLogicalOr",
    "max": "ReduceMax",
    "min": "ReduceMin",
    "prod": "ReduceProd",
    "sum": "ReduceSum",
}


@dataclass(frozen=True)
class Call:
    site: Site
    node: ast.Call
    name: str
    operands: Sequence[Operand]  # a lambda's is unknown
    # Runs the lambda at a position; returns what it gives, and the steps that it takes.
    apply: Callable[[int, Sequence[Fact]], tuple[Fact, int]]

    @property
    def facts(self) -> list[Fact]:
        return [operand.fact for operand in self.operands]


def primitive(call: Call) -> Fact:
    name, site, declared = call.name, call.site, PRIMITIVES[call.name]
    if any(isinstance(node, ast.Starred) for node in call.node.args):
        return Fact(declared.gives)
    if name in _REDUCTIONS and len(call.operands) == 1 and call.facts[0].is_surely(Kind.tensor):
        message = f"`{name}` works on a list, and {call.operands[0]}; use {_REDUCTIONS[name]}"
        return site.slip(call.node, message)
    fits = [
        site.expect(
            operand,
            declared.takes[min(index, len(declared.takes) - 1)],
            f"argument {index + 1} of `{name}`" if declared.most != 1 else f"what `{name}` takes",
        )
        for index, operand in enumerate(call.operands)
    ]
    if not all(fits):
        return UNKNOWN
    return _RULES[name](call) if name in _RULES else Fact(declared.gives)


def _typed(call: Call) -> Fact:
    return tensor((call.facts[1].values or frozenset()) - {None})


def _alike(fact: Fact) -> Fact:
    return tensor(fact.dtypes if fact.is_surely(Kind.tensor) else None)


def _required(call: Call) -> Fact:
    condition = call.operands[0]
    fact = condition.fact.item if condition.fact.is_surely(Kind.list) else condition.fact
    is_numeric = fact.kind is Kind.tensor and fact.dtypes and DType.bool not in fact.dtypes
    if is_numeric or fact.is_surely(Kind.whole | Kind.real):
        call.site.slip(
            condition.node, f"`require` takes its condition first, and {condition.quoted} is none"
        )
    return _alike(call.facts[1])


def _quantified(call: Call) -> Fact:
    if call.facts[0].item.is_surely(Kind.tensor):
        symbol = "&" if call.name == "all" else "|"
        message = f"`{call.name}` needs values at conversion; join tensors with `{symbol}`"
        call.site.slip(call.node, message)
    return TRUTH


def _length(call: Call) -> Fact:
    return WHOLE if call.facts[0].length is None else constant(call.facts[0].length)


def _range(call: Call) -> Fact:
    bounds = [fact.value for fact in call.facts]
    if not all(isinstance(bound, int) for bound in bounds):
        return list_of(WHOLE)
    if bounds[2:] == [0]:
        return call.site.slip(call.node, "the step of `range` must not be 0")
    length = len(range(*bounds)[: MOST_STEPS + 1])
    return list_of(WHOLE, length) if call.site.spend(call.node, length) else UNKNOWN


def _rows(call: Call) -> Fact:
    lengths = {fact.length for fact in call.facts} - {None}
    if len(lengths) > 1:
        return call.site.slip(call.node, "`zip` needs lists of one length")
    row = [WHOLE] * (call.name == "enumerate") + list(map(item_of, call.facts))
    return list_of(list_with(row), lengths.pop() if lengths else None, 1)


def _sorted(call: Call) -> Fact:
    return list_of(item_of(call.facts[0]), call.facts[0].length)


def _numbers(call: Call) -> Fact:
    dtypes = call.facts[0].dtypes
    return list_of(WHOLE if dtypes and dtypes.issubset(INTEGERS) else Fact(Kind.number))


def _among(call: Call, operands: Sequence[Operand]) -> Fact:
    """Pick from some values, or from their elements."""
    kind = join([Fact(item.fact.kind) for item in operands]).kind
    lists = [item for item in operands if item.fact.is_surely(Kind.list)]
    if lists and not kind & Kind.tensor and any(o.fact.is_surely(Kind.number) for o in operands):
        message = f"{lists[0]}, and `{call.name}` does not work on each item; use a comprehension"
        return call.site.slip(lists[0].node, message)
    if kind & Kind.list:
        return UNKNOWN
    return elementwise(call.site, f"`{call.name}`", operands, kind & Kind.number)


def _extreme(call: Call) -> Fact:
    if call.name == "abs" or len(call.operands) > 1:
        return _among(call, call.operands)
    if not call.site.expect(call.operands[0], Kind.list, f"the only argument of `{call.name}`"):
        return UNKNOWN
    return Fact(call.facts[0].item.kind)


def _total(call: Call) -> Fact:
    items, *start = call.facts
    if start and start[0].is_surely(Kind.list):
        return list_of(join([items.item.item, *(fact.item for fact in start if fact.length != 0)]))
    if items.item.is_surely(Kind.list) and not start:
        return call.site.slip(call.node, "these are lists; `sum(lists, [])` joins them")
    return Fact(join([items.item, WHOLE, *start]).kind & Kind.operand & ~Kind.truth)


def _select(call: Call) -> Fact:
    condition, *sides = call.operands
    call.site.findings.tested.add(condition.fact)
    if not condition.fact.is_surely(Kind.tensor):
        either = join([side.fact for side in sides])
        # With a condition that is known only at run time, Select makes a tensor of the sides.
        stays = either.is_surely(Kind.number) and not condition.fact.may_be(Kind.tensor)
        return Fact(either.kind if stays else either.kind | Kind.tensor)
    if (dtypes := condition.fact.dtypes) and dtypes.issubset(FLOATS + INTEGERS):
        message = f"`select` needs a condition of bool, and {condition.quoted} is "
        call.site.slip(
            condition.node, f"{message}{dtype_names(dtypes)}; compare it, as with `!= 0`"
        )
    for side in sides:
        call.site.expect(side, Kind.operand, "each side of `select`")
    return tensor(one_dtype(call.site, "`select`", sides))


def _fold(call: Call) -> Fact:
    _, items, first = call.facts
    if items.length == 0:
        return first
    state = widened(join([first, call.apply(0, [first, item_of(items)])[0]]))
    following, steps = call.apply(0, [state, item_of(items)])
    call.site.spend(call.node, (steps + 1) * (items.length or 0))
    return state if widened(join([state, following])) == state else UNKNOWN


def _as_tensors(fact: Fact) -> Fact:
    if fact.is_surely(Kind.scalable):
        return _alike(fact)
    if fact.kind is not Kind.list:
        return Fact(Kind.tensor | Kind.list)
    if fact.items is None:
        return list_of(tensor(), fact.length)
    return list_with(list(map(_alike, fact.items)))


def _form(fact: Fact) -> str:
    if fact.kind is Kind.list:
        return "a list" if fact.length is None else f"a list of {fact.length}"
    return f"a tensor of {dtype_names(fact.dtypes)}" if fact.dtypes else "a tensor"


def _differ(first: Fact, second: Fact) -> bool:
    if first.dtypes and second.dtypes:
        return first.dtypes.isdisjoint(second.dtypes)
    lengths = {first.length, second.length} - {None}
    return len(lengths) > 1 or not first.may_be(second.kind)


def _branch(call: Call) -> Fact:
    sides = [call.apply(position, [])[0] for position in (1, 2)]
    then, otherwise = map(_as_tensors, sides)
    if _differ(then, otherwise):
        message = f"they give {_form(then)} and {_form(otherwise)}"
        return call.site.slip(call.node, f"both sides of `branch` must give the same: {message}")
    return join([*sides, then, otherwise])  # a known condition hands one side on as it is


def _loop(call: Call) -> Fact:
    state = _as_tensors(call.facts[2])
    following = _as_tensors(call.apply(0, [WHOLE, state])[0])
    if len(call.operands) > 3:
        call.apply(3, [state])
    is_wrapped = state.kind != following.kind and 1 in (state.length, following.length)
    if _differ(state, following) and not is_wrapped:  # a list of one passes for its item
        message = f"its state is {_form(state)}, and a pass gives {_form(following)}"
        return call.site.slip(call.node, f"`loop` must keep the form of its state: {message}")
    return replace(state, parameter="")


_RULES: dict[str, Callable[[Call], Fact]] = {
    "abs": _extreme,
    "all": _quantified,
    "any": _quantified,
    "branch": _branch,
    "cast": _typed,
    "const": _typed,
    "enumerate": _rows,
    "fold": _fold,
    "len": _length,
    "loop": _loop,
    "max": _extreme,
    "min": _extreme,
    "numbers": _numbers,
    "once": lambda call: call.apply(1, [])[0],
    "prod": _total,
    "range": _range,
    "require": _required,
    "select": _select,
    "sorted": _sorted,
    "sum": _total,
    "with_lengths": lambda call: _alike(call.facts[0]),
    "zip": _rows,
}
