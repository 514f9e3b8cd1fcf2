"""Generated from detection/anchor_generator.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import boxes

Broadcast = b.Operation("Broadcast", 3)


def translate(
    input: b.Tensor,
    anchor_sizes: list[b.Value],
    aspect_ratios: list[b.Value],
    variances: list[b.Value],
    stride: list[b.Value],
    offset: float,
) -> list[b.Value]:
    """The anchors of Faster R-CNN for each cell of a feature map, in pixels."""
    b.rule("anchor_generator/general")
    widths: b.Value = [
        b.int((stride[0] * stride[1] / ratio) ** 0.5 + 0.5) for ratio in b.each(aspect_ratios)
    ]
    heights: b.Value = [
        b.int(b.float(b.const(width * ratio, input.dtype)) + 0.5)
        for width, ratio in b.zip(widths, aspect_ratios)
    ]
    halves: b.Value = [
        [(size / stride[0] * width - 1) / 2, (size / stride[1] * height - 1) / 2]
        for width, height in b.zip(widths, heights)
        for size in b.each(anchor_sizes)
    ]
    centres: b.Value = boxes.cell_centres(
        input, stride, [offset * (step - 1) for step in b.each(stride)], input.dtype
    )
    return [
        centres + b.const([[-w, -h, w, h] for w, h in b.each(halves)], input.dtype),
        Broadcast(b.const(variances, input.dtype), [*input.shape[2:], b.len(halves), 4]),
    ]


def output_dtypes(
    input: b.Tensor,
    anchor_sizes: list[b.Value],
    aspect_ratios: list[b.Value],
    variances: list[b.Value],
    stride: list[b.Value],
    offset: float,
) -> list[b.DType]:
    return [input.dtype, input.dtype]


TRANSLATOR = b.Translator(
    op="anchor_generator",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "anchor_sizes": b.Parameter(type="floats"),
        "aspect_ratios": b.Parameter(type="floats"),
        "variances": b.Parameter(type="floats"),
        "stride": b.Parameter(type="floats", required=False, default=[16.0, 16.0]),
        "offset": b.Parameter(type="float", required=False, default=0.5),
    },
    outputs=("anchors", "variances_out"),
    spellings=(
        b.Spelling(
            format="pir",
            op="anchor_generator",
            sources={
                "input": ("input",),
                "anchor_sizes": ("anchor_sizes",),
                "aspect_ratios": ("aspect_ratios",),
                "variances": ("variances",),
                "stride": ("stride",),
                "offset": ("offset",),
            },
            results={"anchors": "0", "variances_out": "1"},
            operands=("input",),
        ),
        b.Spelling(
            format="legacy",
            op="anchor_generator",
            sources={
                "input": ("Input",),
                "anchor_sizes": ("anchor_sizes",),
                "aspect_ratios": ("aspect_ratios",),
                "variances": ("variances",),
                "stride": ("stride",),
                "offset": ("offset",),
            },
            results={"anchors": "Anchors", "variances_out": "Variances"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/anchor_generator.yaml",)
LINES = {"translate": "23 26 28 31 33 34 35", "output_dtypes": "15 16"}
