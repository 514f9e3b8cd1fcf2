"""Generated from rewrites/affine_into_filter.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite

Convolution = b.Operation("Convolution", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)


def _apply(
    x: b.Value,
    scale: b.Value,
    shift: b.Value,
    filter: b.Value,
    strides: b.Value,
    gaps: b.Value,
    device: b.Value,
    precision: b.Value,
) -> b.Value:
    """A number that scales an image and one that shifts it, as PP-LCNetV3 has after each
    activation, go into the convolution that reads it without padding.
    """
    if not (device == "CPU" and precision == b.f32 and (x.dtype == b.f32) and (x.rank == 4)):
        b.rule("affine_into_filter._apply()/unless_1")
        return None

    if not (
        b.is_constant(filter)
        and b.all([b.known(item) and item.size == 1 for item in b.each([scale, shift])])
    ):
        b.rule("affine_into_filter._apply()/unless_2")
        return None

    factor: b.Value
    offset: b.Value
    factor, offset = [b.numbers(item)[0] for item in b.each([scale, shift])]
    if not (0.001 < b.abs(factor) < 1000 and b.abs(offset) < 4):
        b.rule("affine_into_filter._apply()/unless_3")
        return None

    b.rule("affine_into_filter._apply()/to")
    bias: b.Value = Reshape(ReduceSum(filter, [1, 2, 3], keep_dims=False) * offset, [1, -1, 1, 1])
    return (
        Convolution(
            x,
            filter * factor,
            strides=strides,
            dilations=gaps,
            pads_begin=[0, 0],
            pads_end=[0, 0],
            auto_pad="explicit",
        )
        + bias
    )


REWRITE = Rewrite(
    name="affine_into_filter",
    match=Node(
        operation="Convolution",
        opset=1,
        inputs=(
            Node(
                operation="Add",
                opset=1,
                inputs=(Node(operation="Multiply", opset=1, inputs=("x", "scale")), "shift"),
            ),
            "filter",
        ),
        attributes={
            "strides": "strides",
            "dilations": "gaps",
            "pads_begin": Fixed(value=[0, 0]),
            "pads_end": Fixed(value=[0, 0]),
            "auto_pad": Fixed(value="explicit"),
        },
    ),
    params=("x", "scale", "shift", "filter", "strides", "gaps", "device", "precision"),
    apply=_apply,
)

FILES = ("specs/rewrites/affine_into_filter.yaml",)
LINES = {"_apply": "15 15 15 16 16 16 12 17 17 17 19 13 19"}
