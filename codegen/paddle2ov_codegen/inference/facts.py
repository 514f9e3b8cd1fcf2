"""What can be told of a value before any model is at hand."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from paddle2ov.core.dtypes import DType
from paddle2ov_codegen.model import Parameter
from paddle2ov_codegen.vocabulary import Kind

_LONGEST_LISTED, _DEEPEST = 16, 3
_OF_PYTHON = {
    bool: Kind.truth,
    int: Kind.whole,
    float: Kind.real,
    str: Kind.text,
    DType: Kind.dtype,
    type(None): Kind.none,
}
OF_TYPE = {
    "tensor": Kind.tensor,
    "int": Kind.whole,
    "float": Kind.real,
    "bool": Kind.truth,
    "number": Kind.number,
    "str": Kind.text,
    "dtype": Kind.dtype,
}
_WORDS = {  # the wider ones first
    Kind.tensor: "a tensor",
    Kind.number: "a number",
    Kind.whole | Kind.real: "a number",
    Kind.integer: "a whole number",
    Kind.whole: "a whole number",
    Kind.real: "a real number",
    Kind.truth: "a truth value",
    Kind.iterable: "a list",
    Kind.list: "a list",
    Kind.text: "text",
    Kind.dtype: "a dtype",
    Kind.table: "a table",
    Kind.none: "None",
}


def in_words(kind: Kind) -> str:
    words = []
    for part, word in _WORDS.items():
        if part in kind:
            words.append(word)
            kind &= ~part
    return " or ".join(words)


@dataclass(frozen=True)
class Fact:
    """Each field covers all that the value could be, and is None where that is anything."""

    kind: Kind
    values: frozenset[Any] | None = None
    dtypes: frozenset[DType] | None = None  # of a tensor
    length: int | None = None  # of a list
    items: tuple[Fact, ...] | None = None  # of a short list, or of a table
    keys: tuple[Hashable, ...] | None = None  # of a table
    common: Fact | None = None  # to the items
    size: int = 1  # of nested lists, were each unknown one to hold one item
    parameter: str = ""  # of the spec, whose value this is unchanged
    operation: str = ""  # whose several outputs this lists

    @property
    def item(self) -> Fact:
        return self.common or UNKNOWN

    @property
    def depth(self) -> int:
        return max(
            (1 + item.depth for item in (*(self.items or ()), self.common) if item), default=0
        )

    @property
    def value(self) -> Any:
        """Its value, if it has just one."""
        return next(iter(self.values)) if self.values and len(self.values) == 1 else None

    @property
    def truth(self) -> bool | None:
        if self.length is not None:
            return self.length > 0
        truths = set(map(bool, self.values or ()))
        return truths.pop() if len(truths) == 1 else None

    def may_be(self, kind: Kind) -> bool:
        return bool(self.kind & kind)

    def is_surely(self, kind: Kind) -> bool:
        """Tell what it is if it is not None."""
        return self.may_be(kind) and self.kind in kind | Kind.none

    def __str__(self) -> str:
        if self.operation:
            count = f"{self.length} " if self.length else ""
            return f"the {count}outputs of {self.operation}"
        return in_words(self.kind & ~Kind.none or self.kind)


UNKNOWN, WHOLE, TRUTH = Fact(Kind.unknown), Fact(Kind.whole), Fact(Kind.truth)
MASK = Fact(Kind.tensor, dtypes=frozenset([DType.bool]))


def constant(value: Any) -> Fact:
    if isinstance(value, list):
        return list_with(list(map(constant, value)))
    return Fact(_OF_PYTHON[type(value)], frozenset([value]))


def decided(truth: bool | None) -> Fact:
    return TRUTH if truth is None else constant(truth)


def tensor(dtypes: Iterable[DType] | None = None) -> Fact:
    return Fact(Kind.tensor, dtypes=frozenset(dtypes or ()) or None)


def list_of(item: Fact, length: int | None = None, size: int | None = None) -> Fact:
    size = item.size * (1 if length is None else length) if size is None else size
    return Fact(Kind.list, length=length, common=None if length == 0 else _shallow(item), size=size)


def list_with(items: Sequence[Fact]) -> Fact:
    listed = tuple(map(_shallow, items)) if len(items) <= _LONGEST_LISTED else None
    size = sum(item.size for item in items)
    return replace(list_of(join(items), len(items), size), items=listed)


def concatenated(parts: Sequence[Fact]) -> Fact:
    if all(part.items is not None for part in parts):
        whole = list_with([item for part in parts for item in part.items or ()])
        return replace(whole, size=sum(part.size for part in parts))
    lengths = [part.length for part in parts]
    length = None if None in lengths else sum(filter(None, lengths))
    item = join([part.item for part in parts if part.length != 0])
    return list_of(item, length, sum(part.size for part in parts))


def _shallow(item: Fact) -> Fact:
    return item if item.depth < _DEEPEST else Fact(item.kind, size=item.size)


def join(facts: Sequence[Fact]) -> Fact:
    """Describe a value that may be any of these."""
    return reduce(_either, facts) if facts else UNKNOWN


def _either(first: Fact, second: Fact) -> Fact:
    if first == second:
        return first
    both = first, second
    tensors = [fact.dtypes for fact in both if fact.may_be(Kind.tensor)]
    lists = [fact for fact in both if fact.may_be(Kind.iterable) and fact.length != 0]
    items = None
    if first.items and second.items and (first.length, first.keys) == (second.length, second.keys):
        items = tuple(map(_either, first.items, second.items))
    return Fact(
        first.kind | second.kind,
        values=first.values and second.values and first.values | second.values,
        dtypes=_union(tensors),
        length=first.length if first.length == second.length else None,
        items=items,
        keys=first.keys if items else None,
        common=join([fact.item for fact in lists]) if lists else None,
        size=min(first.size, second.size),
    )


def _union(sets: list[frozenset[DType] | None]) -> frozenset[DType] | None:
    return None if None in sets else frozenset().union(*filter(None, sets)) or None


def widened(fact: Fact) -> Fact:
    """Forget what a repetition may change: values, and the items of a list of varying length."""
    return replace(
        fact,
        values=None,
        items=fact.items and tuple(map(widened, fact.items)),
        common=fact.common and widened(fact.common),
        size=1,
    )


def of_parameter(parameter: Parameter, dtypes: Iterable[DType]) -> Fact:
    kind = OF_TYPE[parameter.type.removesuffix("s")]
    fact = tensor(dtypes) if kind is Kind.tensor else Fact(kind)
    if parameter.type.endswith("s"):
        fact = list_of(fact)
    elif parameter.only:
        fact = replace(fact, values=frozenset(parameter.only))
    if is_optional(parameter) or kind is Kind.dtype:  # which a file may leave undefined
        fact = join([fact, constant(None)])
    return replace(fact, parameter=str(parameter.name))


def is_optional(parameter: Parameter) -> bool:
    return not parameter.required and parameter.default is None


def dtype_names(dtypes: Iterable[DType] | None) -> str:
    return " or ".join(dtype.name for dtype in DType if dtype in (dtypes or ()))
