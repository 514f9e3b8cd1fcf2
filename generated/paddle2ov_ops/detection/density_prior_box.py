"""Generated from detection/density_prior_box.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import boxes

Broadcast = b.Operation("Broadcast", 3)
Clamp = b.Operation("Clamp", 1)
Floor = b.Operation("Floor", 1)
Reshape = b.Operation("Reshape", 1)


def translate(
    input: b.Tensor,
    image: b.Tensor,
    variances: list[b.Value],
    clip: bool,
    flatten_to_2d: bool,
    step_w: float,
    step_h: float,
    offset: float,
    fixed_sizes: list[b.Value],
    fixed_ratios: list[b.Value],
    densities: list[b.Value],
) -> list[b.Value]:
    """Default boxes on a finer grid within each cell of a feature map, as fractions of the image."""
    b.rule("density_prior_box/general")
    dtype: b.Value = input.dtype
    priors: b.Value = [
        [size * ratio**0.5, size / ratio**0.5, density, column, row]
        for size, density in b.zip(fixed_sizes, densities)
        for ratio in b.each(fixed_ratios)
        for row in b.range(density)
        for column in b.range(density)
    ]
    reach: b.Value = b.const(
        [[-w / 2, -h / 2, w / 2, h / 2] for w, h, _, _, _ in b.each(priors)], dtype
    )
    spots: b.Value = b.const(
        [b.times([column + 0.5, row + 0.5], 2) for _, _, _, column, row in b.each(priors)], dtype
    )
    steps: b.Value = boxes.prior_steps(input, image, step_w, step_h)
    span: b.Value = Floor(b.const((steps[0] + steps[1]) * 0.5000002, dtype))
    pitch: b.Value = Floor(
        (span + 0.5) / b.const([[density] for _, _, density, _, _ in b.each(priors)], dtype)
    )
    centres: b.Value = boxes.cell_centres(
        input, steps, [offset * step for step in b.each(steps)], dtype
    )
    extent: b.Value = b.const(b.times([image.shape[3], image.shape[2]], 2), dtype)
    corners: b.Value = (centres + (spots * pitch - span * 0.5 + reach)) / extent
    inside: b.Value = (
        Clamp(corners, min=0.0, max=1.0)
        if clip
        else b.min(
            b.max(corners, b.const([0, 0, -b.INF, -b.INF], dtype)),
            b.const([b.INF, b.INF, 1, 1], dtype),
        )
    )
    laid_out: b.Value = Reshape(inside, [-1, 4]) if flatten_to_2d else inside
    return [laid_out, Broadcast(b.const(variances, dtype), laid_out.shape)]


def output_dtypes(
    input: b.Tensor,
    image: b.Tensor,
    variances: list[b.Value],
    clip: bool,
    flatten_to_2d: bool,
    step_w: float,
    step_h: float,
    offset: float,
    fixed_sizes: list[b.Value],
    fixed_ratios: list[b.Value],
    densities: list[b.Value],
) -> list[b.DType]:
    return [input.dtype, input.dtype]


TRANSLATOR = b.Translator(
    op="density_prior_box",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "image": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "variances": b.Parameter(type="floats"),
        "clip": b.Parameter(type="bool", required=False, default=True),
        "flatten_to_2d": b.Parameter(type="bool", required=False, default=False),
        "step_w": b.Parameter(type="float", required=False, default=0.0),
        "step_h": b.Parameter(type="float", required=False, default=0.0),
        "offset": b.Parameter(type="float", required=False, default=0.5),
        "fixed_sizes": b.Parameter(type="floats", required=False, default=[]),
        "fixed_ratios": b.Parameter(type="floats", required=False, default=[]),
        "densities": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("boxes", "var"),
    spellings=(
        b.Spelling(
            format="legacy",
            op="density_prior_box",
            sources={
                "input": ("Input",),
                "image": ("Image",),
                "variances": ("variances",),
                "clip": ("clip",),
                "flatten_to_2d": ("flatten_to_2d",),
                "step_w": ("step_w",),
                "step_h": ("step_h",),
                "offset": ("offset",),
                "fixed_sizes": ("fixed_sizes",),
                "fixed_ratios": ("fixed_ratios",),
                "densities": ("densities",),
            },
            results={"boxes": "Boxes", "var": "Variances"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/density_prior_box.yaml",)
LINES = {"translate": "27 29 31 34 35 36 38 39 40 41 42 44 46 47 48", "output_dtypes": "20 21"}
