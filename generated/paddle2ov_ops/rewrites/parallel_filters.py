"""Generated from rewrites/parallel_filters.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite

Convolution = b.Operation("Convolution", 1)
Pad = b.Operation("Pad", 12)
Reshape = b.Operation("Reshape", 1)
Sqrt = b.Operation("Sqrt", 1)


def _apply(
    bias: b.Value,
    scale: b.Value,
    shift: b.Value,
    mean: b.Value,
    variance: b.Value,
    epsilon: b.Value,
    bias2: b.Value,
    scale2: b.Value,
    shift2: b.Value,
    mean2: b.Value,
    variance2: b.Value,
    epsilon2: b.Value,
    x: b.Value,
    filter: b.Value,
    strides: b.Value,
    begins: b.Value,
    ends: b.Value,
    filter2: b.Value,
    begins2: b.Value,
    ends2: b.Value,
    device: b.Value,
    precision: b.Value,
) -> b.Value:
    """The sum of two convolutions of one image is one convolution, with the sum of their filters,
    if that has no more taps. Blocks with 3x3 and 1x1 branches, or kxk, kx1 and 1xk ones, are
    trained so.
    """
    if not (device == "CPU" and precision == b.f32 and (x.dtype == b.f32) and (x.rank == 4)):
        b.rule("parallel_filters._apply()/unless_1")
        return None

    operands: b.Value = [
        filter,
        filter2,
        bias,
        bias2,
        scale,
        scale2,
        shift,
        shift2,
        mean,
        mean2,
        variance,
        variance2,
    ]
    if not b.all([item is None or b.is_constant(item) for item in b.each(operands)]):
        b.rule("parallel_filters._apply()/unless_2")
        return None

    before: b.Value = [b.max(pair) for pair in b.zip(begins, begins2)]
    after: b.Value = [b.max(pair) for pair in b.zip(ends, ends2)]
    one: b.Value = branch_as_filter(filter, bias, [scale, shift, mean, variance], epsilon)
    other: b.Value = branch_as_filter(filter2, bias2, [scale2, shift2, mean2, variance2], epsilon2)
    wide: b.Value = widened_filter(one[0], begins, ends, before, after)
    wide2: b.Value = widened_filter(other[0], begins2, ends2, before, after)
    if not (wide.shape == wide2.shape and wide.size <= filter.size + filter2.size):
        b.rule("parallel_filters._apply()/unless_3")
        return None

    b.rule("parallel_filters._apply()/to")
    return Convolution(
        x,
        wide + wide2,
        strides=strides,
        dilations=[1, 1],
        pads_begin=before,
        pads_end=after,
        auto_pad="explicit",
    ) + (one[1] + other[1])


def branch_as_filter(filter: b.Value, bias: b.Value, norm: b.Value, epsilon: b.Value) -> b.Value:
    """The filter and the bias that do what a convolution does with its bias or its norm."""
    if epsilon is None:
        b.rule("parallel_filters.branch_as_filter()/plain")
        return [filter, 0 if bias is None else bias]

    b.rule("parallel_filters.branch_as_filter()/normed")
    scale: b.Value
    shift: b.Value
    mean: b.Value
    variance: b.Value
    scale, shift, mean, variance = norm
    factor: b.Value = scale / Sqrt(variance + epsilon)
    return [filter * Reshape(factor, [-1, 1, 1, 1]), Reshape(shift - mean * factor, [1, -1, 1, 1])]


def widened_filter(
    filter: b.Value, begins: b.Value, ends: b.Value, before: b.Value, after: b.Value
) -> b.Value:
    """The filter that does the same in an image with more padding."""
    b.rule("parallel_filters.widened_filter()/general")
    return Pad(
        filter,
        [0, 0, before[0] - begins[0], before[1] - begins[1]],
        [0, 0, after[0] - ends[0], after[1] - ends[1]],
        pad_mode="constant",
    )


REWRITE = Rewrite(
    name="parallel_filters",
    match=Node(operation="Add", opset=1, inputs=("left", "right")),
    params=(
        "bias",
        "scale",
        "shift",
        "mean",
        "variance",
        "epsilon",
        "bias2",
        "scale2",
        "shift2",
        "mean2",
        "variance2",
        "epsilon2",
        "x",
        "filter",
        "strides",
        "begins",
        "ends",
        "filter2",
        "begins2",
        "ends2",
        "device",
        "precision",
    ),
    where={
        "left": (
            "first",
            Node(operation="Add", opset=1, inputs=("first", "bias")),
            Node(
                operation="BatchNormInference",
                opset=5,
                inputs=("first", "scale", "shift", "mean", "variance"),
                attributes={"epsilon": "epsilon"},
            ),
        ),
        "right": (
            "second",
            Node(operation="Add", opset=1, inputs=("second", "bias2")),
            Node(
                operation="BatchNormInference",
                opset=5,
                inputs=("second", "scale2", "shift2", "mean2", "variance2"),
                attributes={"epsilon": "epsilon2"},
            ),
        ),
        "first": (
            Node(
                operation="Convolution",
                opset=1,
                inputs=("x", "filter"),
                attributes={
                    "strides": "strides",
                    "dilations": Fixed(value=[1, 1]),
                    "pads_begin": "begins",
                    "pads_end": "ends",
                    "auto_pad": Fixed(value="explicit"),
                },
            ),
        ),
        "second": (
            Node(
                operation="Convolution",
                opset=1,
                inputs=("x", "filter2"),
                attributes={
                    "strides": "strides",
                    "dilations": Fixed(value=[1, 1]),
                    "pads_begin": "begins2",
                    "pads_end": "ends2",
                    "auto_pad": Fixed(value="explicit"),
                },
            ),
        ),
    },
    apply=_apply,
)

FILES = ("specs/rewrites/parallel_filters.yaml",)
LINES = {
    "_apply": "33 33 33 31 34 34 34 25 26 27 28 29 30 35 35 35 37 37",
    "branch_as_filter": "48 47 49 50 52 53 55",
    "widened_filter": "62 64",
}
