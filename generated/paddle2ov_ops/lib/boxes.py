"""Generated from lib/boxes.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Concat = b.Operation("Concat", 1)
Exp = b.Operation("Exp", 1)
Gather = b.Operation("Gather", 8)
ReduceMin = b.Operation("ReduceMin", 1)
Reshape = b.Operation("Reshape", 1)
Round = b.Operation("Round", 5)


def four_wide(boxes: b.Value) -> b.Value:
    """The same boxes, with a last dimension that is known, as the CPU plugin demands."""
    if b.known(boxes.shape[-1]):
        b.rule("four_wide()/declared")
        return boxes

    b.rule("four_wide()/pinned")
    return Reshape(boxes, b.times([0], boxes.rank - 1) + [4], special_zero=True)


def box_sides(boxes: b.Value, pixel: b.Value) -> b.Value:
    """The width and height of each box."""
    b.rule("box_sides()/general")
    return arithmetic.shifted(boxes[..., 2:] - boxes[..., :2], pixel)


def box_area(boxes: b.Value, pixel: b.Value) -> b.Value:
    """The area of each box, which is 0 where its edges are the wrong way round."""
    b.rule("box_area()/general")
    sides: b.Value = box_sides(boxes, pixel)
    proper: b.Value = ReduceMin(box_sides(boxes, 0), [-1], keep_dims=False) >= 0
    return b.select(proper, sides[..., 0] * sides[..., 1], 0)


def shared_sides(first: b.Value, second: b.Value) -> b.Value:
    """The width and height that two boxes have in common, negative where they lie apart."""
    b.rule("shared_sides()/general")
    return b.min(first[..., 2:], second[..., 2:]) - b.max(first[..., :2], second[..., :2])


def decoded_boxes(priors: b.Value, shifts: b.Value, growths: b.Value, pixel: b.Value) -> b.Value:
    """Moves the centres of the prior boxes by `shifts` times their sides, and stretches the sides
    by the exponential of `growths`.
    """
    b.rule("decoded_boxes()/general")
    sides: b.Value = box_sides(priors, pixel)
    centres: b.Value = shifts * sides + (priors[..., :2] + sides * 0.5)
    halves: b.Value = Exp(growths) * sides * 0.5
    return Concat(centres - halves, arithmetic.shifted(centres + halves, -pixel), axis=-1)


def clipped_boxes(boxes: b.Value, sizes: b.Value, pixel: b.Value) -> b.Value:
    """Keeps boxes inside images whose heights and widths lie along the last axis of `sizes`."""
    b.rule("clipped_boxes()/general")
    return b.max(b.min(boxes, arithmetic.shifted(Gather(sizes, [1, 0, 1, 0], -1), -pixel)), 0)


def original_sizes(im_info: b.Value) -> b.Value:
    """The height and width before resizing, from rows of height, width and scale."""
    b.rule("original_sizes()/general")
    return Round(nearest_quotient(im_info[:, :2], im_info[:, 2:]), mode="half_away_from_zero")


def cell_centres(features: b.Value, steps: b.Value, starts: b.Value, dtype: b.Value) -> b.Value:
    """The (x, y, x, y) of each cell of a feature map, as a tensor of [height, width, 1, 4]."""
    b.rule("cell_centres()/general")
    columns: b.Value = (
        b.cast(arithmetic.count_up(features.shape[3], b.i32), dtype) * steps[0] + starts[0]
    )
    rows: b.Value = (
        b.cast(arithmetic.count_up(features.shape[2], b.i32), dtype) * steps[1] + starts[1]
    )
    return columns[None, :, None, None] * b.const([1, 0, 1, 0], dtype) + rows[
        :, None, None, None
    ] * b.const([0, 1, 0, 1], dtype)


def prior_steps(features: b.Value, image: b.Value, step_w: b.Value, step_h: b.Value) -> b.Value:
    """The distance between cells along x and y. Unless both are given, they span the image."""
    if step_w != 0 and step_h != 0:
        b.rule("prior_steps()/given")
        return [step_w, step_h]

    b.rule("prior_steps()/spanning")
    return [image.shape[axis] / features.shape[axis] for axis in b.each([3, 2])]


def nearest_quotient(dividend: b.Value, divisor: b.Value) -> b.Value:
    """Divides with one rounding, for results that are compared or rounded next. The CPU plugin
    multiplies by the reciprocal, which can be one step off. The remainder of that estimate is
    exact when computed from halves of the operands' digits, and corrects it.
    """
    b.rule("nearest_quotient()/general")
    estimate: b.Value = dividend / divisor
    a: b.Value
    _b: b.Value
    a, _b = split_digits(estimate)
    c: b.Value
    d: b.Value
    c, d = split_digits(divisor)
    remainder: b.Value = dividend - a * c - a * d - _b * c - _b * d
    return b.select(b.abs(remainder) < 1e30, estimate + remainder / divisor, estimate)


def split_digits(x: b.Value) -> b.Value:
    """Two reals of at most 12 binary digits each, whose sum is `x`."""
    b.rule("split_digits()/general")
    spread: b.Value = x * 4096 + x
    leading: b.Value = spread - (spread - x)
    return [leading, x - leading]


FILES = ("specs/lib/boxes.yaml",)
LINES = {
    "four_wide": "11 10 12 13 14",
    "box_sides": "20 21",
    "box_area": "31 28 29 32",
    "shared_sides": "38 39",
    "decoded_boxes": "52 48 49 50 53",
    "clipped_boxes": "60 61",
    "original_sizes": "68 70",
    "cell_centres": "79 76 77 81",
    "prior_steps": "89 88 90 91 92",
    "nearest_quotient": "106 101 102 103 104 107",
    "split_digits": "116 113 114 117",
}
