"""Generated from rewrites/enlarged_pixels.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite

from ..lib import rewrites

ConvolutionBackpropData = b.Operation("ConvolutionBackpropData", 1)
MatMul = b.Operation("MatMul", 1)
Transpose = b.Operation("Transpose", 1)


def _apply(
    filter: b.Value, begins: b.Value, ends: b.Value, x: b.Value, factors: b.Value
) -> b.Value:
    """Where pixels were repeated, several taps of a filter meet the same value, so their weights
    can be added up first. As a transposed convolution of the small image, a 3x3 one takes half
    the time.
    """
    if not rewrites.repeats_pixels(factors):
        b.rule("enlarged_pixels._apply()/unless_1")
        return None

    if not rewrites.can_add_taps(filter, begins, ends):
        b.rule("enlarged_pixels._apply()/unless_2")
        return None

    b.rule("enlarged_pixels._apply()/to")
    kernel: b.Value = filter.shape[2:]
    strides: b.Value = [b.int(factor) for factor in b.each(b.numbers(factors))]
    down: b.Value
    across: b.Value
    down, across = [taps_by_offset(taps, stride) for taps, stride in b.zip(kernel, strides)]
    summed: b.Value = MatMul(
        MatMul(down, Transpose(filter, [1, 0, 2, 3])), across, transpose_b=True
    )
    before: b.Value
    after: b.Value
    before, after = [
        [taps - 1 - pad for taps, pad in b.zip(kernel, pads)] for pads in b.each([begins, ends])
    ]
    return ConvolutionBackpropData(
        x,
        summed,
        strides=strides,
        dilations=[1, 1],
        pads_begin=before,
        pads_end=after,
        auto_pad="explicit",
    )


def taps_by_offset(taps: b.Value, factor: b.Value) -> b.Value:
    """Which taps of a filter meet a repeated pixel, for each result that the pixel reaches."""
    b.rule("enlarged_pixels.taps_by_offset()/general")
    return b.const(
        [
            [1 if taps <= offset + tap + 1 < taps + factor else 0 for tap in b.range(taps)]
            for offset in b.range(taps + factor - 1)
        ],
        b.f32,
    )


REWRITE = Rewrite(
    name="enlarged_pixels",
    match=Node(
        operation="Convolution",
        opset=1,
        inputs=("enlarged", "filter"),
        attributes={
            "strides": Fixed(value=[1, 1]),
            "dilations": Fixed(value=[1, 1]),
            "pads_begin": "begins",
            "pads_end": "ends",
            "auto_pad": Fixed(value="explicit"),
        },
    ),
    params=("filter", "begins", "ends", "x", "factors"),
    where={
        "enlarged": (
            Node(
                operation="Interpolate",
                opset=11,
                inputs=("x", "factors", Fixed(value=[2, 3])),
                attributes={
                    "mode": Fixed(value="nearest"),
                    "shape_calculation_mode": Fixed(value="scales"),
                    "nearest_mode": Fixed(value="floor"),
                    "coordinate_transformation_mode": Fixed(value="asymmetric"),
                    "cube_coeff": "_",
                    "pads_begin": Fixed(value=[0, 0, 0, 0]),
                    "pads_end": Fixed(value=[0, 0, 0, 0]),
                },
            ),
        )
    },
    apply=_apply,
)

FILES = ("specs/rewrites/enlarged_pixels.yaml",)
LINES = {"_apply": "23 23 23 24 24 24 26 17 18 19 20 21 26", "taps_by_offset": "35 37"}
