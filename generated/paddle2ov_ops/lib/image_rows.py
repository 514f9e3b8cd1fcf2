"""Generated from lib/image_rows.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Bucketize = b.Operation("Bucketize", 3)
CumSum = b.Operation("CumSum", 3)
ReduceSum = b.Operation("ReduceSum", 1)
TopK = b.Operation("TopK", 11)


def rows_per_image(rows: b.Value, counts: b.Value) -> b.Value:
    """The counts if they are given, and otherwise the LoD of the rows."""
    if counts is not None:
        b.rule("rows_per_image()/given")
        return b.cast(counts, b.i32)

    if rows.lengths is not None:
        b.rule("rows_per_image()/lod")
        return b.cast(rows.lengths, b.i32)

    b.rule("rows_per_image()/unknown")
    raise b.Refusal("nothing says how many of its rows belong to each image")


def rows_before(counts: b.Value) -> b.Value:
    """How many rows precede those of each image."""
    b.rule("rows_before()/general")
    return CumSum(counts, 0, exclusive=True)


def image_of_rows(counts: b.Value, total: b.Value) -> b.Value:
    """The image that each of `total` rows belongs to."""
    b.rule("image_of_rows()/general")
    return Bucketize(
        arithmetic.count_up(total, b.i32),
        CumSum(counts, 0),
        output_type=b.i32,
        with_right_bound=False,
    )


def count_by_image(images: b.Value, total: b.Value) -> b.Value:
    """How often each of `total` images occurs in `images`."""
    b.rule("count_by_image()/general")
    return ReduceSum(
        b.cast(arithmetic.count_up(total, b.i32)[:, None] == images, b.i32), [1], keep_dims=False
    )


def lowest_places(keys: b.Value, count: b.Value) -> b.Value:
    """The places of the `count` lowest keys, in order, and the earlier first among equals."""
    b.rule("lowest_places()/general")
    return TopK(
        keys,
        b.min(count, keys.shape[0]),
        axis=0,
        mode="min",
        sort="value",
        index_element_type=b.i32,
        stable=True,
    )[1]


FILES = ("specs/lib/image_rows.yaml",)
LINES = {
    "rows_per_image": "10 9 11 13 12 14 15 16",
    "rows_before": "23 24",
    "image_of_rows": "31 33",
    "count_by_image": "41 42",
    "lowest_places": "49 51",
}
