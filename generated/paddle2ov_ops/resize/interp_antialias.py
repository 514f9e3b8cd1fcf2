"""Generated from resize/interp_antialias.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, images, resizing

ReduceSum = b.Operation("ReduceSum", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


def translate(
    x: b.Tensor,
    out_size: b.Value,
    size_tensor: b.Value,
    scale_tensor: b.Value,
    data_format: str,
    out_h: int,
    out_w: int,
    scale: list[b.Value],
    interp_method: str,
    align_corners: bool,
) -> list[b.Value]:
    """Resizes an image with a linear or cubic filter that widens as the image shrinks."""
    b.rule("interp_antialias/general")
    image: b.Value = images.from_layout(x, data_format)
    sizes: b.Value = image.shape[2:]
    scales: b.Value = None if size_tensor else resizing.given_scales(scale_tensor, scale, 2, False)
    counts: b.Value = (
        size_tensor
        or out_size
        or (
            [resizing.scaled_size(size, factor, True) for size, factor in b.zip(sizes, scales)]
            if scales
            else [out_h, out_w]
        )
    )
    steps: b.Value = resizing.sampling_steps(sizes, counts, scales, align_corners)
    resized: b.Value = b.fold(
        lambda part, i: filter_along(part, 2 + i, counts[i], steps[i], interp_method == "bicubic"),
        [1, 0],
        image,
    )
    return [images.to_layout(resized, data_format)]


def output_dtypes(
    x: b.Tensor,
    out_size: b.Value,
    size_tensor: b.Value,
    scale_tensor: b.Value,
    data_format: str,
    out_h: int,
    out_w: int,
    scale: list[b.Value],
    interp_method: str,
    align_corners: bool,
) -> list[b.DType]:
    return [x.dtype]


def filter_along(
    x: b.Value, axis: b.Value, count: b.Value, step: b.Value, cubic: b.Value
) -> b.Value:
    """Resamples one axis. The weights of the pixels inside the image are made to sum to 1."""
    b.rule("interp_antialias.filter_along()/general")
    stretch: b.Value = b.max(step, 1)
    radius: b.Value = stretch * (2 if cubic else 1)
    centres: b.Value = (arithmetic.count_up(count, b.f32) + 0.5) * step
    starts: b.Value = b.max(b.cast(centres - radius + 0.5, b.i64), 0)
    stops: b.Value = b.min(b.cast(centres + radius + 0.5, b.i64), x.shape[axis])
    windows: b.Value
    positions: b.Value
    windows, positions = images.windows_along(x, axis, starts, stops, 0)
    distances: b.Value = b.abs(b.cast(positions, b.f32) + 0.5 - centres[:, None]) / stretch
    weights: b.Value = b.select(
        positions < stops[:, None],
        resizing.cubic_weight(distances, -0.5) if cubic else b.max(1 - distances, 0),
        0,
    )
    shares: b.Value = b.cast(weights / ReduceSum(weights, [1], keep_dims=True), x.dtype)
    lined_up: b.Value = Unsqueeze(shares, b.range(2, x.rank + 1 - axis))
    return ReduceSum(windows * lined_up, [axis + 1], keep_dims=False)


TRANSLATOR = b.Translator(
    op="interp_antialias",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "out_size": b.Parameter(type="ints", required=False),
        "size_tensor": b.Parameter(type="ints", required=False),
        "scale_tensor": b.Parameter(type="floats", required=False),
        "data_format": b.Parameter(type="str", required=False, default="NCHW"),
        "out_d": b.Parameter(type="int", required=False, default=0, passed=False),
        "out_h": b.Parameter(type="int", required=False, default=0),
        "out_w": b.Parameter(type="int", required=False, default=0),
        "scale": b.Parameter(type="floats", required=False, default=[]),
        "interp_method": b.Parameter(
            type="str", required=False, default="bilinear", only=["bilinear", "bicubic"]
        ),
        "align_corners": b.Parameter(type="bool", required=False, default=True),
        "align_mode": b.Parameter(type="int", required=False, default=1, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="interp_antialias",
            sources={
                "x": ("x",),
                "out_size": ("out_size",),
                "size_tensor": ("size_tensor",),
                "scale_tensor": ("scale_tensor",),
                "data_format": ("data_format",),
                "out_d": ("out_d",),
                "out_h": ("out_h",),
                "out_w": ("out_w",),
                "scale": ("scale",),
                "interp_method": ("interp_method",),
                "align_corners": ("align_corners",),
                "align_mode": ("align_mode",),
            },
            results={"out": "0"},
            operands=("x", "out_size", "size_tensor", "scale_tensor"),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/interp_antialias.yaml",)
LINES = {
    "translate": "62 49 50 51 53 56 58 63",
    "output_dtypes": "21",
    "filter_along": "45 32 33 34 35 36 37 38 40 42 43 46",
}
