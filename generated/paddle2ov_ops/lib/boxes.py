"""Generated from lib/boxes.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Concat = b.Operation("Concat", 1)
Exp = b.Operation("Exp", 1)
Gather = b.Operation("Gather", 8)
ReduceMin = b.Operation("ReduceMin", 1)
Round = b.Operation("Round", 5)


def box_sides(boxes: b.Value, pixel: b.Value) -> b.Value:
    """The width and height of each box."""
    b.rule("box_sides()/general")
    return boxes[..., 2:] - boxes[..., :2] + pixel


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
    return Concat(centres - halves, centres + halves - pixel, axis=-1)


def clipped_boxes(boxes: b.Value, sizes: b.Value, pixel: b.Value) -> b.Value:
    """Keeps boxes inside images whose heights and widths lie along the last axis of `sizes`."""
    b.rule("clipped_boxes()/general")
    return b.max(b.min(boxes, Gather(sizes, [1, 0, 1, 0], -1) - pixel), 0)


def original_sizes(im_info: b.Value) -> b.Value:
    """The height and width before resizing, from rows of height, width and scale."""
    b.rule("original_sizes()/general")
    return Round(b.true_quotient(im_info[:, :2], im_info[:, 2:]), mode="half_away_from_zero")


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


FILES = ("specs/lib/boxes.yaml",)
LINES = {
    "box_sides": "9 10",
    "box_area": "20 17 18 21",
    "shared_sides": "27 28",
    "decoded_boxes": "41 37 38 39 42",
    "clipped_boxes": "49 50",
    "original_sizes": "57 58",
    "cell_centres": "67 64 65 69",
    "prior_steps": "77 76 78 79 80",
}
