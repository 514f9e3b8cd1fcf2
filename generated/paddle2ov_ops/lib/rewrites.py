"""Generated from lib/rewrites.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def cost(multiply_adds: b.Value, elements: b.Value) -> b.Value:
    """Estimates a time on the CPU, counted in multiply-adds of a product or a convolution, from
    how many of those it takes and how many elements it reads or writes. Both may be run-time
    numbers.
    """
    b.rule("cost()/general")
    return multiply_adds + 8 * elements


def are_small_weights(matrix: b.Value) -> b.Value:
    """Whether a matrix is worth rewriting. Beside a larger one, no neighbour's time counts."""
    b.rule("are_small_weights()/general")
    return (
        b.known(matrix) and matrix.dtype == b.f32 and (matrix.rank == 2) and (matrix.size <= 2**18)
    )


def is_for_columns(vector: b.Value, x: b.Value) -> b.Value:
    """Whether a vector is known, and has one value for each column of `x`."""
    b.rule("is_for_columns()/general")
    return b.known(vector) and vector.shape == x.shape[-1:]


def repeats_pixels(factors: b.Value) -> b.Value:
    """Whether the factors of a nearest resizing are whole, and enlarge the image."""
    b.rule("repeats_pixels()/general")
    values: b.Value = b.numbers(factors)
    return (
        b.known(values)
        and b.all([value % 1 == 0 for value in b.each(values)])
        and (b.max(values) > 1)
    )


def can_add_taps(filter: b.Value, begins: b.Value, ends: b.Value) -> b.Value:
    """Whether a filter is fixed, has several taps along each axis, and outreaches its padding."""
    b.rule("can_add_taps()/general")
    kernel: b.Value = filter.shape[2:]
    return (
        b.is_constant(filter)
        and filter.dtype == b.f32
        and (b.min(kernel) > 1)
        and b.all([0 <= pad < taps for pad, taps in b.zip(begins + ends, b.times(kernel, 2))])
    )


FILES = ("specs/lib/rewrites.yaml",)
LINES = {
    "cost": "10 11",
    "are_small_weights": "17 19",
    "is_for_columns": "25 26",
    "repeats_pixels": "34 32 35",
    "can_add_taps": "43 41 45",
}
