"""Generated from lib/layout.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Broadcast = b.Operation("Broadcast", 3)
Slice = b.Operation("Slice", 8)
VariadicSplit = b.Operation("VariadicSplit", 1)


def is_misread(dtype: b.Value, recorded: b.Value) -> b.Value:
    """Whether a view takes a tensor's bytes for another dtype. Paddle 3 picks the kernel by the
    recorded dtype, which is wrong after `unique` or `log` of integers, say. It copies the
    tensor instead if the recorded dtype is the wider one.
    """
    if recorded is None or recorded == dtype or recorded in [b.c64, b.c128]:
        b.rule("is_misread()/same")
        return False

    b.rule("is_misread()/other")
    return dtype in [b.i64, b.f64] or (dtype in [b.i32, b.f32] and recorded not in [b.i64, b.f64])


def filled(value: b.Value, shape: b.Value, dtype: b.Value) -> b.Value:
    """A tensor of any shape and dtype with one value throughout."""
    b.rule("filled()/general")
    return Broadcast(b.const(value, dtype), shape)


def joint_size(first: b.Value, second: b.Value) -> b.Value:
    """The size that two dimensions broadcast to."""
    if b.known(second):
        b.rule("joint_size()/second_known")
        return first if second == 1 else second

    b.rule("joint_size()/general")
    return b.select(first == 1, second, first)


def joint_shape(shapes: b.Value) -> b.Value:
    """The shape that a list of shapes broadcast to."""
    b.rule("joint_shape()/general")
    rank: b.Value = b.max([b.len(b.weighed(shape)) for shape in b.each(shapes)])
    padded: b.Value = [
        b.times([1], rank - b.len(b.weighed(shape))) + b.weighed(shape) for shape in b.each(shapes)
    ]
    return b.fold(
        lambda joint, shape: [joint_size(a, _b) for a, _b in b.zip(joint, shape)],
        padded[1:],
        padded[0],
    )


def is_exactly(number: b.Value, value: b.Value) -> b.Value:
    """Whether a number is known at conversion to have this value."""
    b.rule("is_exactly()/general")
    return b.known(number) and number == value


def pieces(x: b.Value, sizes: b.Value, axis: b.Value) -> b.Value:
    """Cuts a tensor into pieces of these sizes along an axis, which may be fed."""
    if b.len(sizes) == 1:
        b.rule("pieces()/whole")
        return [x]

    if b.known(axis) and b.known(sizes) and (0 not in sizes):
        b.rule("pieces()/fixed")
        return VariadicSplit(x, axis, sizes)

    if b.known(axis):
        b.rule("pieces()/fixed_axis")
        return [
            Slice(x, [b.sum(b.weighed(sizes)[:i])], [b.sum(b.weighed(sizes)[: i + 1])], [1], [axis])
            for i in b.range(b.len(sizes))
        ]

    b.rule("pieces()/fed_axis")
    chosen: b.Value = b.const(b.range(x.rank), b.i64) == axis % x.rank
    return [
        Slice(
            x,
            b.select(chosen, b.sum(b.weighed(sizes)[:i]), 0),
            b.select(chosen, b.sum(b.weighed(sizes)[: i + 1]), b.INT_MAX),
            b.times([1], x.rank),
        )
        for i in b.range(b.len(sizes))
    ]


def axes_other_than(axes: b.Value, rank: b.Value) -> b.Value:
    """A vector that is true for each axis that the list, which may be fed, does not name."""
    b.rule("axes_other_than()/general")
    every: b.Value = b.const(b.range(rank), b.i64)
    return b.fold(lambda others, axis: others & (every != axis % rank), axes, every >= 0)


def size_along(x: b.Value, axis: b.Value) -> b.Value:
    """The size of an axis, which may be fed."""
    if b.known(axis):
        b.rule("size_along()/fixed_axis")
        return x.shape[axis]

    b.rule("size_along()/fed_axis")
    return b.int(b.const(x.shape, b.i64)[axis])


FILES = ("specs/lib/layout.yaml",)
LINES = {
    "is_misread": "11 10 12 13 14",
    "filled": "21 22",
    "joint_size": "29 28 30 31 32",
    "joint_shape": "41 38 39 43",
    "is_exactly": "50 51",
    "pieces": "59 58 60 62 61 63 65 64 67 69 71 73",
    "axes_other_than": "82 80 83",
    "size_along": "90 89 91 92 93",
}
