"""Generated from resize/pad2d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import borders, images


def translate(
    x: b.Tensor, paddings: list[b.Value], mode: str, pad_value: float, data_format: str
) -> list[b.Value]:
    """Pads an image with a value or with its own elements."""
    b.rule("pad2d/general")
    return [
        borders.with_border(
            x, images.image_axes(x, data_format), paddings[::2], paddings[1::2], mode, pad_value
        )
    ]


def output_dtypes(
    x: b.Tensor, paddings: list[b.Value], mode: str, pad_value: float, data_format: str
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="pad2d",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
        "paddings": b.Parameter(type="ints"),
        "mode": b.Parameter(
            type="str", required=False, default="constant", only=["constant", "reflect", "edge"]
        ),
        "pad_value": b.Parameter(type="float", required=False, default=0.0),
        "data_format": b.Parameter(
            type="str", required=False, default="NCHW", only=["NCHW", "NHWC"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="pad2d",
            sources={
                "x": ("X",),
                "paddings": ("Paddings", "paddings"),
                "mode": ("mode",),
                "pad_value": ("pad_value",),
                "data_format": ("data_format",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/pad2d.yaml",)
LINES = {"translate": "20 21", "output_dtypes": "14"}
