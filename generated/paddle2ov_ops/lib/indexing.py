"""Generated from lib/indexing.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Broadcast = b.Operation("Broadcast", 3)
NonZero = b.Operation("NonZero", 3)
Reshape = b.Operation("Reshape", 1)
ScatterElementsUpdate = b.Operation("ScatterElementsUpdate", 12)
Slice = b.Operation("Slice", 8)
SliceScatter = b.Operation("SliceScatter", 15)
Squeeze = b.Operation("Squeeze", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


def index_end(start: b.Value, end: b.Value) -> b.Value:
    """Where the window of a single index ends. Paddle writes x[i] as x[i:i + 1], which for i = -1
    would be the empty window from -1 to 0.
    """
    b.rule("index_end()/general")
    return b.select(start == -1, b.INT_MAX, end)


def laid_along(vector: b.Value, axis: b.Value, rank: b.Value) -> b.Value:
    """Lays a vector along one axis of a tensor of some rank, so that it broadcasts."""
    b.rule("laid_along()/general")
    return Unsqueeze(vector, [other for other in b.range(rank) if other != axis % rank])


def as_blocks(x: b.Value, axis: b.Value) -> b.Value:
    """Gives a tensor three axes, of which the middle is one that is chosen at run time."""
    b.rule("as_blocks()/general")
    along: b.Value = axis % x.rank
    before: b.Value = b.prod([b.select(i < along, size, 1) for i, size in b.enumerate(x.shape)])
    length: b.Value = b.prod([b.select(i == along, size, 1) for i, size in b.enumerate(x.shape)])
    after: b.Value = b.prod([b.select(i > along, size, 1) for i, size in b.enumerate(x.shape)])
    return Reshape(x, [before, length, after])


def from_blocks(blocks: b.Value, shape: b.Value, axis: b.Value, keep: b.Value) -> b.Value:
    """Undoes `as_blocks`, and keeps the chosen axis at its new length or drops it."""
    b.rule("from_blocks()/general")
    along: b.Value = axis % b.len(shape)
    sizes: b.Value = (
        [b.select(i == along, blocks.shape[1], size) for i, size in b.enumerate(shape)]
        if keep
        else [b.select(i < along, shape[i], shape[i + 1]) for i in b.range(b.len(shape) - 1)]
    )
    return Reshape(blocks, sizes)


def true_positions(mask: b.Value) -> b.Value:
    """Where a vector is true."""
    b.rule("true_positions()/general")
    return Squeeze(NonZero(mask, output_type=b.i64), [0])


def without_indexed_axes(window: b.Value, axes: b.Value, recorded: b.Value) -> b.Value:
    """Drops the axes of a window that were indexed by a single integer. Until 2.6 a fully indexed
    tensor came out as [1], not 0-D. The release cannot settle it: 2.5 chose by an environment
    flag, and many files carry no release. The rank that the file records does.
    """
    if not axes:
        b.rule("without_indexed_axes()/all_axes_kept")
        return window

    if b.len(axes) == window.rank and recorded == 1:
        b.rule("without_indexed_axes()/one_element")
        return Reshape(window, [1])

    b.rule("without_indexed_axes()/axes_dropped")
    return Squeeze(window, axes)


def not_before_first(bound: b.Value, size: b.Value) -> b.Value:
    """Moves a negative bound that lies before an axis onto its first element."""
    if b.known(bound) and bound >= 0:
        b.rule("not_before_first()/from_the_front")
        return bound

    b.rule("not_before_first()/general")
    return b.max(bound, -size)


def reachable_end(start: b.Value, end: b.Value, step: b.Value, size: b.Value) -> b.Value:
    """An end that keeps a window empty when it runs backwards from before the axis. OpenVINO moves
    such a start onto the first element.
    """
    if b.known(step) and step > 0 or (b.known(start) and start >= -1):
        b.rule("reachable_end()/cannot_happen")
        return end

    b.rule("reachable_end()/general")
    return b.select((step < 0) & (start < -size), 0, end)


def cropped_like(x: b.Value, model: b.Value, axes: b.Value) -> b.Value:
    """Cuts a tensor down to another's size along some axes."""
    uneven: b.Value = [
        axis
        for axis in b.each(axes)
        if not b.known([x.shape[axis], model.shape[axis]]) or x.shape[axis] != model.shape[axis]
    ]
    if not uneven:
        b.rule("cropped_like()/same_size")
        return x

    b.rule("cropped_like()/general")
    return Slice(
        x,
        b.times([0], b.len(uneven)),
        [model.shape[axis] for axis in b.each(uneven)],
        b.times([1], b.len(uneven)),
        uneven,
    )


def assigned_as(value: b.Value, shape: b.Value) -> b.Value:
    """Broadcasts an assigned value, which may have surplus leading axes of size 1."""
    b.rule("assigned_as()/general")
    trimmed: b.Value = (
        Squeeze(value, b.range(value.rank - b.len(shape))) if value.rank > b.len(shape) else value
    )
    return Broadcast(trimmed, shape)


def with_window_set(
    x: b.Value,
    value: b.Value,
    starts: b.Value,
    ends: b.Value,
    steps: b.Value,
    axes: b.Value,
    decrease_axes: b.Value,
    none_axes: b.Value,
) -> b.Value:
    """Writes a value into a strided window."""
    b.rule("with_window_set()/general")
    stops: b.Value = [
        reachable_end(start, end, step, x.shape[axis])
        for axis, start, end, step in b.zip(axes, starts, ends, steps)
    ]
    lengths: b.Value = [
        [
            axis % x.rank,
            Slice(arithmetic.count_up(x.shape[axis], b.i64), [start], [stop], [step]).size,
        ]
        for axis, start, stop, step in b.zip(axes, starts, stops, steps)
    ]
    sizes: b.Value = [
        ([n for axis, n in b.each(lengths) if axis == i] or [x.shape[i]])[0]
        for i in b.range(x.rank)
    ]
    shown: b.Value = b.sum(
        [
            [1 for new in b.each(none_axes) if b.min(new, x.rank) == axis]
            + ([] if axis in b.weighed(decrease_axes) else b.weighed(sizes)[axis : axis + 1])
            for axis in b.range(x.rank + 1)
        ],
        [],
    )
    spread: b.Value = assigned_as(value, shown)
    indexed: b.Value = [
        1 if axis in b.weighed(decrease_axes) else size for axis, size in b.enumerate(sizes)
    ]
    lined_up: b.Value = Reshape(spread, indexed) if decrease_axes or none_axes else spread
    window: b.Value = Broadcast(lined_up, sizes) if decrease_axes else lined_up
    return SliceScatter(x, window, starts, stops, steps, axes)


def scattered_slices(
    x: b.Value,
    index: b.Value,
    updates: b.Value,
    axis: b.Value,
    reduction: b.Value,
    include_self: b.Value,
) -> b.Value:
    """Combines slices of `updates`, in order, into those of `x` that a vector of indices names."""
    b.rule("scattered_slices()/general")
    return ScatterElementsUpdate(
        x,
        Broadcast(laid_along(index, axis, x.rank), updates.shape),
        updates,
        axis,
        reduction=reduction,
        use_init_val=include_self,
    )


def with_known_depth(index: b.Value, depth: b.Value) -> b.Value:
    """Fixes the length of an index's last axis, on which the rank of a gather or scatter depends."""
    if b.known(index.shape[-1]):
        b.rule("with_known_depth()/fixed")
        return index

    b.rule("with_known_depth()/general")
    return Reshape(index, b.times([0], index.rank - 1) + [depth], special_zero=True)


FILES = ("specs/lib/indexing.yaml",)
LINES = {
    "index_end": "9 10",
    "laid_along": "17 18",
    "as_blocks": "30 25 26 27 28 31",
    "from_blocks": "43 38 40 44",
    "true_positions": "51 52",
    "without_indexed_axes": "63 62 64 66 65 67 68 69",
    "not_before_first": "76 75 77 78 79",
    "reachable_end": "88 87 89 90 91",
    "cropped_like": "99 103 102 104 105 107",
    "assigned_as": "117 115 118",
    "with_window_set": "142 126 129 131 134 136 137 138 140 143",
    "scattered_slices": "151 153",
    "with_known_depth": "164 163 165 166 167",
}
