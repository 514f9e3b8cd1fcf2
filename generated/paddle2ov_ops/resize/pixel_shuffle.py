"""Generated from resize/pixel_shuffle.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import images

DepthToSpace = b.Operation("DepthToSpace", 1)


def translate(x: b.Tensor, upscale_factor: int, data_format: str) -> list[b.Value]:
    """Enlarges an image by laying groups of channels out as squares of pixels."""
    b.rule("pixel_shuffle/general")
    moved: b.Value = DepthToSpace(
        images.from_layout(x, data_format), mode="depth_first", block_size=upscale_factor
    )
    return [images.to_layout(moved, data_format)]


def output_dtypes(x: b.Tensor, upscale_factor: int, data_format: str) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="pixel_shuffle",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "upscale_factor": b.Parameter(type="int", required=False, default=1),
        "data_format": b.Parameter(
            type="str", required=False, default="NCHW", only=["NCHW", "NHWC"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="pixel_shuffle",
            sources={
                "x": ("x",),
                "upscale_factor": ("upscale_factor",),
                "data_format": ("data_format",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="pixel_shuffle",
            sources={
                "x": ("X",),
                "upscale_factor": ("upscale_factor",),
                "data_format": ("data_format",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/pixel_shuffle.yaml",)
LINES = {"translate": "19 22 23", "output_dtypes": "12"}
