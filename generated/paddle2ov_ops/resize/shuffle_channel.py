"""Generated from resize/shuffle_channel.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

ShuffleChannels = b.Operation("ShuffleChannels", 1)


def translate(x: b.Tensor, group: int) -> list[b.Value]:
    """Interleaves groups of channels. This is the older form of channel_shuffle."""
    b.rule("shuffle_channel/general")
    return [ShuffleChannels(x, axis=1, group=group)]


def output_dtypes(x: b.Tensor, group: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="shuffle_channel",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "group": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="shuffle_channel",
            sources={"x": ("x",), "group": ("group",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="shuffle_channel",
            sources={"x": ("X",), "group": ("group",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/shuffle_channel.yaml",)
LINES = {"translate": "18 19", "output_dtypes": "11"}
