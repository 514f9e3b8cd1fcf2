"""Generated from resize/pad3d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import borders, images


def translate(
    x: b.Value, paddings: list[b.Value], mode: str, pad_value: float, data_format: str
) -> list[b.Value]:
    """Pads a volume with a value or with its own elements. Paddle pads images through this too."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("pad3d/complex")
        axes: b.Value = images.image_axes(x, data_format)
        begins: b.Value = paddings[::2][::-1]
        ends: b.Value = paddings[1::2][::-1]
        return [
            b.complex(
                borders.with_border(x.real, axes, begins, ends, mode, pad_value),
                borders.with_border(x.imag, axes, begins, ends, mode, 0),
            )
        ]

    b.rule("pad3d/real")
    axes = images.image_axes(x, data_format)
    begins = paddings[::2][::-1]
    ends = paddings[1::2][::-1]
    return [borders.with_border(x, axes, begins, ends, mode, pad_value)]


def output_dtypes(
    x: b.Value, paddings: list[b.Value], mode: str, pad_value: float, data_format: str
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="pad3d",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
        "paddings": b.Parameter(type="ints"),
        "mode": b.Parameter(
            type="str",
            required=False,
            default="constant",
            only=["constant", "reflect", "replicate", "circular"],
        ),
        "pad_value": b.Parameter(type="float", required=False, default=0.0),
        "data_format": b.Parameter(
            type="str", required=False, default="NCDHW", only=["NCDHW", "NDHWC"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="pad3d",
            sources={
                "x": ("x",),
                "paddings": ("paddings",),
                "mode": ("mode",),
                "pad_value": ("pad_value",),
                "data_format": ("data_format",),
            },
            results={"out": "0"},
            operands=("x", "paddings"),
        ),
        b.Spelling(
            format="legacy",
            op="pad3d",
            sources={
                "x": ("X",),
                "paddings": ("Paddings", "paddings"),
                "mode": ("mode",),
                "pad_value": ("value",),
                "data_format": ("data_format",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/pad3d.yaml",)
LINES = {"translate": "26 25 20 21 22 28 30 20 21 22 31", "output_dtypes": "13"}
