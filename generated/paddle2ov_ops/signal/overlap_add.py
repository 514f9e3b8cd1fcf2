"""Generated from signal/overlap_add.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fourier, indexing, layout

Reshape = b.Operation("Reshape", 1)
Transpose = b.Operation("Transpose", 1)


def translate(x: b.Value, hop_length: int, axis: int) -> list[b.Value]:
    """Lays frames a hop apart and adds them up into one signal."""
    if axis == 0:
        b.rule("overlap_add/first_axis")
        return [overlapped(x, hop_length)]

    b.rule("overlap_add/last_axis")
    signal: b.Value = overlapped(
        Transpose(x, [x.rank - 1, x.rank - 2, *b.range(x.rank - 2)]), hop_length
    )
    return [Transpose(signal, [*b.range(1, signal.rank), 0])]


def output_dtypes(x: b.Value, hop_length: int, axis: int) -> list[b.DType]:
    return [x.dtype]


def overlapped(frames: b.Value, hop_length: b.Value) -> b.Value:
    """Adds up frames that are laid out as [frame, place in the frame, ...]."""
    b.rule("overlap_add.overlapped()/general")
    count: b.Value
    frame_length: b.Value
    count, frame_length = frames.shape[:2]
    rest: b.Value = frames.shape[2:]
    silence: b.Value = layout.filled(
        0, [(count - 1) * hop_length + frame_length, *rest], frames.dtype
    )
    places: b.Value = Reshape(fourier.frame_positions(count, frame_length, hop_length), [-1])
    samples: b.Value = Reshape(frames, [count * frame_length, *rest])
    return indexing.scattered_slices(silence, places, samples, 0, "sum", True)


TRANSLATOR = b.Translator(
    op="overlap_add",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)
        ),
        "hop_length": b.Parameter(type="int"),
        "axis": b.Parameter(type="int", required=False, default=-1, only=[-1, 0]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="overlap_add",
            sources={"x": ("x",), "hop_length": ("hop_length",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="overlap_add",
            sources={"x": ("X",), "hop_length": ("hop_length",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/signal/overlap_add.yaml",)
LINES = {
    "translate": "36 35 37 38 40 41",
    "output_dtypes": "13",
    "overlapped": "31 25 26 27 28 29 32",
}
