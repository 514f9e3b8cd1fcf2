"""Generated from signal/frame.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fourier

Gather = b.Operation("Gather", 8)
Transpose = b.Operation("Transpose", 1)


def translate(x: b.Value, frame_length: int, hop_length: int, axis: int) -> list[b.Value]:
    """Cuts the first or last axis into frames, which may overlap."""
    if axis == 0:
        b.rule("frame/first_axis")
        count: b.Value = (x.shape[axis] - frame_length + hop_length) // hop_length
        frames: b.Value = Gather(x, fourier.frame_positions(count, frame_length, hop_length), axis)
        return [frames]

    b.rule("frame/last_axis")
    count = (x.shape[axis] - frame_length + hop_length) // hop_length
    frames = Gather(x, fourier.frame_positions(count, frame_length, hop_length), axis)
    return [Transpose(frames, [*b.range(x.rank - 1), x.rank, x.rank - 1])]


def output_dtypes(x: b.Value, frame_length: int, hop_length: int, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="frame",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)
        ),
        "frame_length": b.Parameter(type="int"),
        "hop_length": b.Parameter(type="int"),
        "axis": b.Parameter(type="int", required=False, default=-1, only=[-1, 0]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="frame",
            sources={
                "x": ("x",),
                "frame_length": ("frame_length",),
                "hop_length": ("hop_length",),
                "axis": ("axis",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="frame",
            sources={
                "x": ("X",),
                "frame_length": ("frame_length",),
                "hop_length": ("hop_length",),
                "axis": ("axis",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/signal/frame.yaml",)
LINES = {"translate": "26 25 21 22 27 29 21 22 30", "output_dtypes": "14"}
