"""Generated from resize/channel_shuffle.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

ShuffleChannels = b.Operation("ShuffleChannels", 1)


def translate(x: b.Tensor, groups: int, data_format: str) -> list[b.Value]:
    """Interleaves groups of channels."""
    b.rule("channel_shuffle/general")
    return [ShuffleChannels(x, axis=1 if data_format == "NCHW" else 3, group=groups)]


def output_dtypes(x: b.Tensor, groups: int, data_format: str) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="channel_shuffle",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "groups": b.Parameter(type="int"),
        "data_format": b.Parameter(
            type="str", required=False, default="NCHW", only=["NCHW", "NHWC"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="channel_shuffle",
            sources={"x": ("x",), "groups": ("groups",), "data_format": ("data_format",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="channel_shuffle",
            sources={"x": ("X",), "groups": ("groups",), "data_format": ("data_format",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/channel_shuffle.yaml",)
LINES = {"translate": "19 20", "output_dtypes": "12"}
