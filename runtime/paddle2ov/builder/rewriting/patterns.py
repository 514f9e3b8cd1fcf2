"""A rewrite as a generated module states it, and the ways in which its pattern fits a node."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from paddle2ov.builder.graph import current_graph
from paddle2ov.builder.nodes import default_attributes
from paddle2ov.builder.tensor import Source, Tensor, Value

ANY = "_"
_COMMUTATIVE = frozenset(("Add", "Equal", "Maximum", "Minimum", "Multiply", "NotEqual"))


@dataclass(frozen=True)
class Fixed:
    """A number, list or text that an input or an attribute must be."""

    value: Any


@dataclass(frozen=True)
class Node:
    operation: str
    opset: int
    inputs: tuple[Pattern, ...] = ()
    attributes: Mapping[str, Fixed | str] = field(default_factory=dict)
    rest: str | None = None  # the hole for the list of all further inputs
    is_open: bool = False  # to further inputs, and to any values of the other attributes


Pattern: TypeAlias = Node | Fixed | str  # the name of a hole
Holes: TypeAlias = dict[str, Value]


@dataclass(frozen=True)
class Rewrite:
    name: str
    match: Node
    params: tuple[str, ...]
    apply: Callable[..., Value]  # takes the params, and gives None if a condition does not hold
    where: Mapping[str, tuple[Pattern, ...]] = field(default_factory=dict)
    shared: tuple[str, ...] = ()  # the inner values that others may read

    @cached_property
    def after(self) -> frozenset[str] | None:
        """The operations of which one must have made an input: a quick test that most fail."""
        return next(filter(None, map(self._makers, self.match.inputs)), None)

    def _makers(self, pattern: Pattern) -> frozenset[str] | None:
        if isinstance(pattern, Node):
            return frozenset([pattern.operation])
        forms = self.where.get(pattern, ()) if isinstance(pattern, str) else ()
        makers = list(filter(None, map(self._makers, forms)))
        return frozenset().union(*makers) if len(makers) == len(forms) else None

    def fits(self, node: Node, source: Source, holes: Holes) -> Iterator[Holes]:
        """Yield the holes for each way in which a node fits."""
        operation, inputs, attrs, opset = source
        extra = len(inputs) - len(node.inputs)
        if operation != node.operation or opset != node.opset or extra < 0:
            return
        if extra and not (node.is_open or node.rest):
            return
        filled = _with_attributes(node, attrs, holes)
        if filled is not None and node.rest:
            filled = self._with_each(node.rest, inputs[len(node.inputs) :], filled)
        if filled is None:
            return
        yield from self._all_fit(node.inputs, inputs, filled)
        if operation in _COMMUTATIVE and not node.rest:
            yield from self._all_fit(node.inputs, inputs[::-1], filled)

    def _all_fit(
        self, patterns: Sequence[Pattern], tensors: Sequence[Tensor], holes: Holes
    ) -> Iterator[Holes]:
        if not patterns:
            yield holes
            return
        for filled in self._one_fits(patterns[0], tensors[0], holes):
            yield from self._all_fit(patterns[1:], tensors[1:], filled)

    def _one_fits(
        self, pattern: Pattern, tensor: Tensor, holes: Holes, may_be_shared: bool = False
    ) -> Iterator[Holes]:
        if isinstance(pattern, Node):
            # What others read must still be computed, so its rewritten form would come on top.
            if (may_be_shared or not tensor.is_shared) and tensor.graph is current_graph():
                for source in tensor.sources:
                    yield from self.fits(pattern, source, holes)
        elif isinstance(pattern, Fixed):
            if _holds(tensor, pattern.value):
                yield holes
        elif pattern == ANY or holes.get(pattern) is tensor:
            yield holes
        elif pattern not in holes:
            filled = {**holes, pattern: tensor}
            if pattern not in self.where:
                yield filled
            for form in self.where.get(pattern, ()):
                yield from self._one_fits(
                    form, tensor, filled, may_be_shared or pattern in self.shared
                )

    def _with_each(self, name: str, tensors: list[Tensor], holes: Holes) -> Holes | None:
        """Each hole in the items' pattern becomes a list, with None where an item lacks it."""
        items = [next(self._one_fits(name, tensor, {}), None) for tensor in tensors]
        fitting = [item for item in items if item is not None]
        if len(fitting) < len(items):
            return None
        names = holes_in(name, self.where)
        return {**holes, **{hole: [item.get(hole) for item in fitting] for hole in names}}


def holes_in(pattern: Pattern, where: Mapping[str, tuple[Pattern, ...]]) -> set[str]:
    """Name the holes of a pattern, and those of the patterns that they stand for."""
    found: set[str] = set()
    pending = [pattern]
    for item in pending:
        if isinstance(item, Node):
            pending += [*item.inputs, *item.attributes.values(), item.rest or ANY]
        elif isinstance(item, str) and item not in found:
            found.add(item)
            pending += where.get(item, ())
    return found - {ANY}


def _holds(tensor: Tensor, value: Any) -> bool:
    if (array := tensor.array) is None or array.shape != np.shape(value):
        return False
    return bool(
        (array == np.asarray(value, array.dtype if array.dtype.kind == "f" else None)).all()
    )


def _with_attributes(node: Node, attrs: Mapping[str, Any], holes: Holes) -> Holes | None:
    """One that the pattern leaves out must be at its default, as in a call."""
    if not attrs and not node.attributes:
        return holes
    defaults, filled = default_attributes(node.operation, node.opset), dict(holes)
    for key in node.attributes if node.is_open else {**attrs, **node.attributes}:
        value, wanted = attrs.get(key, defaults[key]), node.attributes.get(key)
        if wanted == ANY:
            continue
        if isinstance(wanted, str):
            expected = filled.setdefault(wanted, value)
        else:
            expected = defaults[key] if wanted is None else wanted.value
        if value != expected and str(value).lower() != str(expected).lower():  # as OpenVINO's enums
            return None
    return filled
