"""Tensor arrays: lists of tensors that may grow while the model runs."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, reduce

from paddle2ov import builder as b
from paddle2ov.builder.coercion import const
from paddle2ov.builder.counting import is_of_either_rank
from paddle2ov.builder.graph import current_graph
from paddle2ov.builder.regions import common_dims
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.core.dtypes import DType
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import ArrayAccess, ArrayAction, Dims

Broadcast, Concat = b.Operation("Broadcast", 3), b.Operation("Concat", 1)
CumSum, Gather = b.Operation("CumSum", 3), b.Operation("Gather", 8)
Range, ReduceSum = b.Operation("Range", 4), b.Operation("ReduceSum", 1)
Reshape, Transpose = b.Operation("Reshape", 1), b.Operation("Transpose", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


@dataclass(frozen=True, eq=False)
class Listed:
    """An array whose length is known at conversion. It costs no nodes."""

    items: list[Tensor]

    @property
    def length(self) -> int:
        return len(self.items)


@dataclass(frozen=True, eq=False)
class Packed:
    """An array as two tensors, so that items may differ in shape.

    `data` has all elements end to end. Row i + 1 of `table` has where item i ends in `data`, and
    its shape. Both start with a filler, since the plugin mishandles empty tensors in loops.
    """

    data: Tensor
    table: Tensor
    dims: Dims  # those that all items share

    @cached_property
    def length(self) -> Value:
        # Built beside the table, so that every body that sees the array can use it.
        with (self.table.graph or current_graph()).active():
            return self.table.shape[0] - 1

    def shape_at(self, index: Value) -> list[Value]:
        row = b.numbers(self.table[index + 1])[1:]
        return [size if dim is None else dim for dim, size in zip(self.dims, row, strict=True)]

    def start_of(self, index: Value) -> Value:
        return b.numbers(self.table[index])[0]


def item_type(array: Listed | Packed) -> tuple[DType, Dims] | None:
    if isinstance(array, Packed):
        return array.data.dtype, array.dims
    return common_type([(item.dtype, item.dims) for item in array.items]) if array.items else None


def common_type(types: list[tuple[DType, Dims]]) -> tuple[DType, Dims]:
    if is_of_either_rank(*(dims for _, dims in types)):
        types = [(dtype, dims or (1,)) for dtype, dims in types]
    if len({(dtype, len(dims)) for dtype, dims in types}) > 1:
        raise Refusal("the items of a tensor array differ in dtype or rank")
    return types[0][0], reduce(common_dims, [dims for _, dims in types])


def pack(array: Listed | Packed, dtype: DType, dims: Dims) -> Packed:
    if isinstance(array, Packed):
        table = array.table
        if len(dims) > len(array.dims):  # its items were 0-D
            table = Concat(table, Broadcast(1, [table.shape[0], 1]), axis=1)
        return Packed(array.data, table, dims)
    empty = Packed(const([0], dtype), const([[1] + [0] * len(dims)], DType.i64), dims)
    return reduce(_append, array.items, empty)


def access(step: ArrayAccess, operands: list[Value]) -> list[Value]:
    if step.action is ArrayAction.create:
        return [Listed([])]
    array, *rest = operands
    if not isinstance(array, Listed | Packed) or not all(isinstance(item, Tensor) for item in rest):
        raise Refusal("it takes an array of real tensors")
    try:
        return _access(step, array, rest)
    except IndexError:
        raise Refusal("it reaches past the end of its tensor array") from None


def _access(step: ArrayAccess, array: Listed | Packed, rest: list[Tensor]) -> list[Value]:
    def bound(name: str) -> Value:
        index = step.options[name][0] if name in step.options else b.int(rest.pop(0))
        return _from_start(array, index)

    match step.action:
        case ArrayAction.length:
            return [const([array.length], DType.i64)]
        case ArrayAction.write:
            return [_write(array, b.int(rest[1]), rest[0])]
        case ArrayAction.read:
            return [_read(array, bound("starts"))]
        case ArrayAction.pop:
            index = _from_start(array, step.options["index"])
            return [_without(array, index, index + 1), _read(array, index)]
        case ArrayAction.slice:
            start, end = (b.min(b.max(bound(name), 0), array.length) for name in ("starts", "ends"))
            return [_without(_without(array, b.max(start, end), array.length), 0, start)]
    return _to_tensor(array, step.options.get("axis", 0), step.options.get("use_stack", False))


def _from_start(array: Listed | Packed, index: Value) -> Value:
    return b.select(index < 0, index + array.length, b.min(index, b.INT_MAX))


def _packed(array: Listed | Packed) -> Packed:
    if (found := item_type(array)) is None:
        raise IndexError
    return array if isinstance(array, Packed) else pack(array, *found)


def _read(array: Listed | Packed, index: Value) -> Value:
    if isinstance(array, Listed) and b.known(index):
        return array.items[index]
    array = _packed(array)
    flat = array.data[array.start_of(index) : array.start_of(index + 1)]
    return Reshape(flat, array.shape_at(index))


def _write(array: Listed | Packed, index: Value, item: Tensor) -> Listed | Packed:
    if isinstance(array, Listed) and b.known(index) and index <= array.length:
        return Listed([*array.items[:index], item, *array.items[index + 1 :]])
    appends = index is array.length
    types = [found for found in (item_type(array), (item.dtype, item.dims)) if found]
    array = pack(array, *common_type(types))
    if appends:
        return _append(array, item)
    head = _without(array, b.min(index, array.length), array.length)
    # Writing past the end leaves empty items in between.
    filler = const([head.data.shape[0]] + [0] * len(array.dims), DType.i64)
    gap = Broadcast(filler, [b.max(index - array.length, 0), len(array.dims) + 1])
    head = _append(Packed(head.data, Concat(head.table, gap, axis=0), head.dims), item)
    return _joined(head, array, b.min(index + 1, array.length))


def _append(array: Packed, item: Tensor) -> Packed:
    data = Concat(array.data, Reshape(item, [-1]), axis=0)
    shape = item.shape or [1] * len(array.dims)
    row = Unsqueeze(const([data.shape[0], *shape], DType.i64), [0])
    return Packed(data, Concat(array.table, row, axis=0), array.dims)


def _without(array: Value, start: Value, end: Value) -> Value:
    if isinstance(array, Listed) and b.known([start, end]):
        return Listed(array.items[:start] + array.items[end:])
    array = _packed(array)
    head = Packed(array.data[: array.start_of(start)], array.table[: start + 1], array.dims)
    return _joined(head, array, end)


def _joined(head: Packed, tail: Packed, first: Value) -> Packed:
    """Follow `head` with the items of `tail` from `first` on."""
    if first is tail.length:
        return head
    start = tail.start_of(first)
    shift = [head.data.shape[0] - start] + [0] * len(head.dims)
    rows = tail.table[first + 1 :] + const(shift, DType.i64)
    data = Concat(head.data, tail.data[start:], axis=0)
    return Packed(data, Concat(head.table, rows, axis=0), head.dims)


def _to_tensor(array: Listed | Packed, axis: int, stacked: bool) -> list[Value]:
    """Return the items joined along `axis`, and the size that each had there."""
    if isinstance(array, Listed):
        items = [Unsqueeze(item, [axis]) for item in array.items] if stacked else array.items
        sizes: Value = [item.shape[axis] if axis < item.rank else 1 for item in array.items]
        return [Concat(items[0], *items[1:], axis=axis), const(sizes, DType.i32)]
    shape, count = array.shape_at(0), array.length
    axis %= len(shape) + stacked
    sizes = array.table[1:, axis + 1] if axis < len(shape) else Broadcast(1, [count])
    data = array.data[1:]
    if not stacked and axis == 0:
        joined = Reshape(data, [b.int(ReduceSum(sizes, [0])), *shape[1:]])
    elif not stacked:
        joined = _ragged_concat(data, sizes, shape[:axis], shape[axis + 1 :])
    else:
        joined = Reshape(data, [count, *shape])
        if axis:
            joined = Transpose(joined, [*range(1, axis + 1), 0, *range(axis + 1, len(shape) + 1)])
    return [joined, b.cast(sizes, DType.i32)]


def _ragged_concat(data: Tensor, sizes: Value, before: list[Value], after: list[Value]) -> Value:
    """Concatenate along an inner axis, by gathering runs of `prod(after)` elements from `data`."""
    outer, total = b.prod(before), b.int(ReduceSum(sizes, [0]))
    ends = CumSum(sizes, 0)
    positions = Range(0, total, 1, output_type=DType.i64)
    owners = ReduceSum(b.cast(positions[:, None] >= ends[None], DType.i64), [1])
    widths, starts = Gather(sizes, owners, 0), Gather(ends - sizes, owners, 0)
    rows = Range(0, outer, 1, output_type=DType.i64)[:, None]
    runs = Reshape(data, [outer * total, b.prod(after)])
    picked = Gather(runs, rows * widths + starts * (outer - 1) + positions, 0)
    return Reshape(picked, [*before, total, *after])
