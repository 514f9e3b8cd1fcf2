"""Generated from shape/flatten.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, start_axis: int, stop_axis: int) -> list[b.Value]:
    """Merges a run of axes into one."""
    if x.rank == 0:
        b.rule("flatten/scalar")
        return [Reshape(x, [1])]

    start: b.Value = start_axis % x.rank
    end: b.Value = stop_axis % x.rank + 1
    if end == start + 1:
        b.rule("flatten/unchanged")
        return [x]

    b.rule("flatten/general")
    merged: b.Value = b.prod(x.shape[start:end])
    after: b.Value = x.shape[end:]
    return [Reshape(x, x.shape[:start] + [merged] + after)]


def output_dtypes(x: b.Value, start_axis: int, stop_axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="flatten",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "start_axis": b.Parameter(type="int", required=False, default=1),
        "stop_axis": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="flatten",
            sources={"x": ("x",), "start_axis": ("start_axis",), "stop_axis": ("stop_axis",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="flatten_contiguous_range",
            sources={"x": ("X",), "start_axis": ("start_axis",), "stop_axis": ("stop_axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/flatten.yaml",)
LINES = {"translate": "27 26 28 20 21 30 29 31 32 22 23 33", "output_dtypes": "13"}
