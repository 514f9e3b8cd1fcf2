"""Generated from resize/linear_interp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import images, resizing, resizing_bytes

Floor = b.Operation("Floor", 1)
Gather = b.Operation("Gather", 8)


def translate(
    x: b.Tensor,
    out_size: b.Value,
    size_tensor: b.Value,
    scale_tensor: b.Value,
    data_format: str,
    out_d: int,
    out_h: int,
    out_w: int,
    scale: list[b.Value],
    align_corners: bool,
    align_mode: int,
    first_version: bool,
    double_scale: bool,
) -> list[b.Value]:
    """Resizes a sequence, blending the two elements around each sample."""
    if x.dtype == b.u8 and double_scale:
        b.rule("linear_interp/bytes_picked")
        image: b.Value = images.from_layout(x, data_format)
        scales: b.Value = (
            None
            if size_tensor
            else resizing.given_scales(scale_tensor, scale, x.rank - 2, first_version)
        )
        counts: b.Value = (
            size_tensor
            or out_size
            or (
                [
                    resizing.scaled_size(size, factor, double_scale)
                    for size, factor in b.zip(image.shape[2:], scales)
                ]
                if scales
                else [out_d, out_h, out_w][5 - x.rank :]
            )
        )
        steering: b.Value = None if first_version or align_corners else scales
        centred: b.Value = align_mode == 0 and (not align_corners)
        steps: b.Value = resizing_bytes.byte_steps(
            image, counts, steering, align_corners, double_scale
        )
        samples: b.Value = resizing_bytes.byte_samples(counts, steps, centred)
        whole: b.Value
        rest: b.Value
        whole, rest = resizing_bytes.unrounded_samples(counts[0], steps[0])
        places: b.Value = b.cast(
            b.max(whole + Floor(rest), 0) if centred else Floor(samples[0]), b.i64
        )
        return [images.to_layout(Gather(image, b.min(places, image.shape[2] - 1), 2), data_format)]

    if x.dtype == b.u8:
        b.rule("linear_interp/bytes_blended")
        image = images.from_layout(x, data_format)
        scales = (
            None
            if size_tensor
            else resizing.given_scales(scale_tensor, scale, x.rank - 2, first_version)
        )
        counts = (
            size_tensor
            or out_size
            or (
                [
                    resizing.scaled_size(size, factor, double_scale)
                    for size, factor in b.zip(image.shape[2:], scales)
                ]
                if scales
                else [out_d, out_h, out_w][5 - x.rank :]
            )
        )
        steering = None if first_version or align_corners else scales
        centred = align_mode == 0 and (not align_corners)
        steps = resizing_bytes.byte_steps(image, counts, steering, align_corners, double_scale)
        samples = resizing_bytes.byte_samples(counts, steps, centred)
        return [images.to_layout(resizing_bytes.blend_bytes(image, samples), data_format)]

    b.rule("linear_interp/general")
    image = images.from_layout(x, data_format)
    scales = (
        None
        if size_tensor
        else resizing.given_scales(scale_tensor, scale, x.rank - 2, first_version)
    )
    counts = (
        size_tensor
        or out_size
        or (
            [
                resizing.scaled_size(size, factor, double_scale)
                for size, factor in b.zip(image.shape[2:], scales)
            ]
            if scales
            else [out_d, out_h, out_w][5 - x.rank :]
        )
    )
    steering = None if first_version or align_corners else scales
    factors: b.Value = None if out_size else scales
    resized: b.Value = resizing.resize_smoothly(
        image, False, counts, factors, steering, align_corners, align_mode == 0, double_scale
    )
    return [images.to_layout(resized, data_format)]


def output_dtypes(
    x: b.Tensor,
    out_size: b.Value,
    size_tensor: b.Value,
    scale_tensor: b.Value,
    data_format: str,
    out_d: int,
    out_h: int,
    out_w: int,
    scale: list[b.Value],
    align_corners: bool,
    align_mode: int,
    first_version: bool,
    double_scale: bool,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="linear_interp",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64, b.u8)),
        "out_size": b.Parameter(type="ints", required=False),
        "size_tensor": b.Parameter(type="ints", required=False),
        "scale_tensor": b.Parameter(type="floats", required=False),
        "data_format": b.Parameter(type="str", required=False, default="NCHW"),
        "out_d": b.Parameter(type="int", required=False, default=0),
        "out_h": b.Parameter(type="int", required=False, default=0),
        "out_w": b.Parameter(type="int", required=False, default=0),
        "scale": b.Parameter(type="floats", required=False, default=[]),
        "interp_method": b.Parameter(
            type="str", required=False, default="bilinear", only=["linear"], passed=False
        ),
        "align_corners": b.Parameter(type="bool", required=False, default=True),
        "align_mode": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="linear_interp",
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
            since=(3, 3),
            sets=("double_scale",),
        ),
        b.Spelling(
            format="pir",
            op="linear_interp",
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
            until=(3, 3),
        ),
        b.Spelling(
            format="legacy",
            op="linear_interp_v2",
            sources={
                "x": ("X",),
                "out_size": ("OutSize",),
                "size_tensor": ("SizeTensor",),
                "scale_tensor": ("Scale",),
                "data_format": ("data_layout",),
                "out_d": ("out_d",),
                "out_h": ("out_h",),
                "out_w": ("out_w",),
                "scale": ("scale",),
                "interp_method": ("interp_method",),
                "align_corners": ("align_corners",),
                "align_mode": ("align_mode",),
            },
            results={"out": "Out"},
            until=(3, 3),
        ),
        b.Spelling(
            format="legacy",
            op="linear_interp_v2",
            sources={
                "x": ("X",),
                "out_size": ("OutSize",),
                "size_tensor": ("SizeTensor",),
                "scale_tensor": ("Scale",),
                "data_format": ("data_layout",),
                "out_d": ("out_d",),
                "out_h": ("out_h",),
                "out_w": ("out_w",),
                "scale": ("scale",),
                "interp_method": ("interp_method",),
                "align_corners": ("align_corners",),
                "align_mode": ("align_mode",),
            },
            results={"out": "Out"},
            since=(3, 3),
            sets=("double_scale",),
        ),
        b.Spelling(
            format="legacy",
            op="linear_interp",
            sources={
                "x": ("X",),
                "out_size": ("OutSize",),
                "size_tensor": ("SizeTensor",),
                "scale_tensor": ("Scale",),
                "data_format": ("data_layout",),
                "out_d": ("out_d",),
                "out_h": ("out_h",),
                "out_w": ("out_w",),
                "scale": ("scale",),
                "interp_method": ("interp_method",),
                "align_corners": ("align_corners",),
                "align_mode": ("align_mode",),
            },
            results={"out": "Out"},
            until=(3, 0),
            sets=("first_version",),
            defaults={"scale": [0.0]},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("first_version", "double_scale"),
)

FILES = ("specs/ops/resize/linear_interp.yaml", "specs/lib/resizing.yaml")
LINES = {
    "translate": "30 29 1:31 1:33 1:35 1:39 24 25 26 32 33 34 36 35 1:31 1:33 1:35 1:39 24 25 26 37 38 1:31 1:33 1:35 1:39 1:41 41 43",
    "output_dtypes": "1:20",
}
