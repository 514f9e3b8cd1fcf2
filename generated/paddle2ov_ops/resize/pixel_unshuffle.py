"""Generated from resize/pixel_unshuffle.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import images

SpaceToDepth = b.Operation("SpaceToDepth", 1)


def translate(x: b.Tensor, downscale_factor: int, data_format: str) -> list[b.Value]:
    """Shrinks an image by turning squares of pixels into groups of channels."""
    b.rule("pixel_unshuffle/general")
    moved: b.Value = SpaceToDepth(
        images.from_layout(x, data_format), mode="depth_first", block_size=downscale_factor
    )
    return [images.to_layout(moved, data_format)]


def output_dtypes(x: b.Tensor, downscale_factor: int, data_format: str) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="pixel_unshuffle",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "downscale_factor": b.Parameter(type="int", required=False, default=1),
        "data_format": b.Parameter(
            type="str", required=False, default="NCHW", only=["NCHW", "NHWC"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="pixel_unshuffle",
            sources={
                "x": ("x",),
                "downscale_factor": ("downscale_factor",),
                "data_format": ("data_format",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="pixel_unshuffle",
            sources={
                "x": ("X",),
                "downscale_factor": ("downscale_factor",),
                "data_format": ("data_format",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/pixel_unshuffle.yaml",)
LINES = {"translate": "19 22 23", "output_dtypes": "12"}
