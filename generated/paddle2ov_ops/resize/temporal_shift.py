"""Generated from resize/temporal_shift.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

Concat = b.Operation("Concat", 1)
Pad = b.Operation("Pad", 12)
Reshape = b.Operation("Reshape", 1)
Slice = b.Operation("Slice", 8)


def translate(x: b.Tensor, seg_num: int, shift_ratio: float, data_format: str) -> list[b.Value]:
    """Takes some channels of each frame from the frame before, and some from the frame after."""
    b.rule("temporal_shift/general")
    clips: b.Value = Reshape(x, [-1, seg_num, *x.shape[1:]])
    axis: b.Value = 2 if data_format == "NCHW" else 4
    share: b.Value = b.const(clips.shape[axis], b.f32) * shift_ratio
    padded: b.Value = Pad(clips, [0, 1, 0, 0, 0], [0, 1, 0, 0, 0], pad_mode="constant")
    earlier: b.Value = Slice(padded, [0, 0], [seg_num, b.int(share)], [1, 1], [1, axis])
    later: b.Value = Slice(
        padded, [2, b.int(share)], [b.INT_MAX, b.int(share * 2)], [1, 1], [1, axis]
    )
    current: b.Value = Slice(clips, [b.int(share * 2)], [b.INT_MAX], [1], [axis])
    return [Reshape(Concat(earlier, later, current, axis=axis), x.shape)]


def output_dtypes(x: b.Tensor, seg_num: int, shift_ratio: float, data_format: str) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="temporal_shift",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "seg_num": b.Parameter(type="int"),
        "shift_ratio": b.Parameter(type="float", required=False, default=0.25),
        "data_format": b.Parameter(
            type="str", required=False, default="NCHW", only=["NCHW", "NHWC"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="temporal_shift",
            sources={
                "x": ("x",),
                "seg_num": ("seg_num",),
                "shift_ratio": ("shift_ratio",),
                "data_format": ("data_format",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="temporal_shift",
            sources={
                "x": ("X",),
                "seg_num": ("seg_num",),
                "shift_ratio": ("shift_ratio",),
                "data_format": ("data_format",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/temporal_shift.yaml",)
LINES = {"translate": "29 20 21 22 23 24 25 26 30", "output_dtypes": "13"}
