"""Generated from detection/prior_box.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import boxes

Broadcast = b.Operation("Broadcast", 3)
Clamp = b.Operation("Clamp", 1)


def translate(
    input: b.Tensor,
    image: b.Tensor,
    min_sizes: list[b.Value],
    max_sizes: list[b.Value],
    aspect_ratios: list[b.Value],
    variances: list[b.Value],
    flip: bool,
    clip: bool,
    step_w: float,
    step_h: float,
    offset: float,
    min_max_aspect_ratios_order: bool,
) -> list[b.Value]:
    """The default boxes of SSD for each cell of a feature map, as fractions of the image."""
    b.rule("prior_box/general")
    ratios: b.Value = b.fold(
        lambda seen, ratio: (
            b.weighed(seen)
            if b.any([b.abs(ratio - other) < 1e-06 for other in b.each(seen)])
            else b.weighed(seen) + ([ratio, 1 / ratio] if flip else [ratio])
        ),
        aspect_ratios,
        [1.0],
    )
    shaped: b.Value = [
        [[size * ratio**0.5, size / ratio**0.5] for ratio in b.each(ratios)]
        for size in b.each(min_sizes)
    ]
    large: b.Value = [
        [b.times([(size * max_sizes[i]) ** 0.5], 2)] if b.weighed(max_sizes) else []
        for i, size in b.enumerate(min_sizes)
    ]
    large_at: b.Value = 1 if min_max_aspect_ratios_order else b.len(ratios)
    sides: b.Value = b.sum(
        [some[:large_at] + square + some[large_at:] for some, square in b.zip(shaped, large)], []
    )
    reach: b.Value = b.const(
        [[-w / 2, -h / 2, w / 2, h / 2] for w, h in b.each(sides)], input.dtype
    )
    steps: b.Value = boxes.prior_steps(input, image, step_w, step_h)
    centres: b.Value = boxes.cell_centres(
        input, steps, [offset * step for step in b.each(steps)], input.dtype
    )
    _boxes: b.Value = (centres + reach) / b.const(
        b.times([image.shape[3], image.shape[2]], 2), input.dtype
    )
    return [
        Clamp(_boxes, min=0.0, max=1.0) if clip else _boxes,
        Broadcast(b.const(variances, input.dtype), [*input.shape[2:], b.len(sides), 4]),
    ]


def output_dtypes(
    input: b.Tensor,
    image: b.Tensor,
    min_sizes: list[b.Value],
    max_sizes: list[b.Value],
    aspect_ratios: list[b.Value],
    variances: list[b.Value],
    flip: bool,
    clip: bool,
    step_w: float,
    step_h: float,
    offset: float,
    min_max_aspect_ratios_order: bool,
) -> list[b.DType]:
    return [input.dtype, input.dtype]


TRANSLATOR = b.Translator(
    op="prior_box",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "image": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "min_sizes": b.Parameter(type="floats"),
        "max_sizes": b.Parameter(type="floats", required=False, default=[]),
        "aspect_ratios": b.Parameter(type="floats", required=False, default=[]),
        "variances": b.Parameter(type="floats", required=False, default=[]),
        "flip": b.Parameter(type="bool", required=False, default=True),
        "clip": b.Parameter(type="bool", required=False, default=True),
        "step_w": b.Parameter(type="float", required=False, default=0.0),
        "step_h": b.Parameter(type="float", required=False, default=0.0),
        "offset": b.Parameter(type="float", required=False, default=0.5),
        "min_max_aspect_ratios_order": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out", "var"),
    spellings=(
        b.Spelling(
            format="pir",
            op="prior_box",
            sources={
                "input": ("input",),
                "image": ("image",),
                "min_sizes": ("min_sizes",),
                "max_sizes": ("max_sizes",),
                "aspect_ratios": ("aspect_ratios",),
                "variances": ("variances",),
                "flip": ("flip",),
                "clip": ("clip",),
                "step_w": ("step_w",),
                "step_h": ("step_h",),
                "offset": ("offset",),
                "min_max_aspect_ratios_order": ("min_max_aspect_ratios_order",),
            },
            results={"out": "0", "var": "1"},
            operands=("input", "image"),
        ),
        b.Spelling(
            format="legacy",
            op="prior_box",
            sources={
                "input": ("Input",),
                "image": ("Image",),
                "min_sizes": ("min_sizes",),
                "max_sizes": ("max_sizes",),
                "aspect_ratios": ("aspect_ratios",),
                "variances": ("variances",),
                "flip": ("flip",),
                "clip": ("clip",),
                "step_w": ("step_w",),
                "step_h": ("step_h",),
                "offset": ("offset",),
                "min_max_aspect_ratios_order": ("min_max_aspect_ratios_order",),
            },
            results={"out": "Boxes", "var": "Variances"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/prior_box.yaml",)
LINES = {"translate": "29 32 35 37 39 41 42 43 44 45 46 47", "output_dtypes": "21 22"}
