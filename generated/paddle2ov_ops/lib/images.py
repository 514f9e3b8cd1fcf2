"""Generated from lib/images.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Gather = b.Operation("Gather", 8)
ReduceMax = b.Operation("ReduceMax", 1)
Transpose = b.Operation("Transpose", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


def from_layout(x: b.Value, data_format: b.Value) -> b.Value:
    """Moves the channels to axis 1, where OpenVINO's image operations have them."""
    if data_format in ["NHWC", "NDHWC"]:
        b.rule("from_layout()/channels_last")
        return Transpose(x, [0, x.rank - 1, *b.range(1, x.rank - 1)])

    b.rule("from_layout()/channels_first")
    return x


def to_layout(x: b.Value, data_format: b.Value) -> b.Value:
    """Moves the channels from axis 1 to where the file has them."""
    if data_format in ["NHWC", "NDHWC"]:
        b.rule("to_layout()/channels_last")
        return Transpose(x, [0, *b.range(2, x.rank), 1])

    b.rule("to_layout()/channels_first")
    return x


def image_axes(x: b.Value, data_format: b.Value) -> b.Value:
    """The axes that are neither batch nor channels."""
    b.rule("image_axes()/general")
    return b.range(1, x.rank - 1) if data_format in ["NHWC", "NDHWC"] else b.range(2, x.rank)


def window_padding(
    sizes: b.Value, kernel: b.Value, strides: b.Value, paddings: b.Value, algorithm: b.Value
) -> b.Value:
    """The padding before and after each axis, under a window that slides."""
    if algorithm == "SAME":
        b.rule("window_padding()/same")
        totals: b.Value = [
            k - 1 if stride == 1 else b.max(k - 1 - (size - 1) % stride, 0)
            for size, k, stride in b.zip(sizes, kernel, strides)
        ]
        return [
            [total // 2 for total in b.each(totals)],
            [(total + 1) // 2 for total in b.each(totals)],
        ]

    if algorithm == "VALID":
        b.rule("window_padding()/valid")
        return b.times([b.times([0], b.len(sizes))], 2)

    if b.len(paddings) == b.len(sizes):
        b.rule("window_padding()/even")
        return [paddings, paddings]

    b.rule("window_padding()/uneven")
    return [paddings[::2], paddings[1::2]]


def window_count(room: b.Value, stride: b.Value) -> b.Value:
    """How many windows Paddle takes, where the first leaves `room` elements over. Its division
    rounds toward zero, so a first window that sticks out by less than a stride counts.
    """
    b.rule("window_count()/general")
    return b.select(room > -stride, b.max(room, 0) // stride + 1, 0)


def with_pixels(x: b.Value, axes: b.Value) -> b.Value:
    """Fails on an image that is empty along one of these axes, since no window can read it."""
    b.rule("with_pixels()/general")
    return b.require([x.shape[2 + i] > 0 for i in b.each(axes)], x, "its image is empty")


def windows_along(
    x: b.Value, axis: b.Value, starts: b.Value, stops: b.Value, fill: b.Value
) -> b.Value:
    """Replaces an axis by two: the windows from `starts` to `stops`, and the elements of each.
    Short windows are made up with `fill`. Also gives the elements' positions.
    """
    b.rule("windows_along()/general")
    width: b.Value = b.max(b.int(ReduceMax(stops - starts, [0], keep_dims=False)), 1)
    positions: b.Value = starts[:, None] + arithmetic.count_up(width, b.i64)
    elements: b.Value = Gather(x, b.min(positions, x.shape[axis] - 1), axis)
    inside: b.Value = Unsqueeze(positions < stops[:, None], b.range(2, x.rank + 1 - axis))
    return [b.select(inside, elements, fill), positions]


FILES = ("specs/lib/images.yaml",)
LINES = {
    "from_layout": "10 9 11 12 13",
    "to_layout": "21 20 22 23 24",
    "image_axes": "30 31",
    "window_padding": "38 37 41 43 45 44 46 48 47 49 50 51",
    "window_count": "59 60",
    "with_pixels": "66 67",
    "windows_along": "81 76 77 78 79 82",
}
