"""Generated from shape/repeat_interleave.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic

Broadcast = b.Operation("Broadcast", 3)
Bucketize = b.Operation("Bucketize", 3)
CumSum = b.Operation("CumSum", 3)
Gather = b.Operation("Gather", 8)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, counts: b.Value, repeats: int, axis: int) -> list[b.Value]:
    """Repeats each slice along an axis in place, all equally often or each by its own count."""
    if counts is None:
        b.rule("repeat_interleave/equally")
        size: b.Value = x.shape[axis]
        sources: b.Value = Broadcast(arithmetic.count_up(size, b.i64)[:, None], [size, repeats])
        return [Gather(x, Reshape(sources, [-1]), axis)]

    b.rule("repeat_interleave/by_counts")
    ends: b.Value = CumSum(b.cast(counts, b.i64), 0)
    total: b.Value = b.int(ReduceSum(b.cast(counts, b.i64), [0]))
    return [
        Gather(
            x,
            Bucketize(
                arithmetic.count_up(total, b.i64), ends, output_type=b.i64, with_right_bound=False
            ),
            axis,
        )
    ]


def output_dtypes(x: b.Value, counts: b.Value, repeats: int, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="repeat_interleave",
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
        "counts": b.Parameter(type="tensor", dtypes=(b.i32, b.i64), required=False),
        "repeats": b.Parameter(type="int", required=False, default=0),
        "axis": b.Parameter(type="int", required=False, default=0),
        "output_size": b.Parameter(type="int", required=False, default=-1, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="repeat_interleave",
            sources={
                "x": ("x",),
                "counts": (),
                "repeats": ("repeats",),
                "axis": ("axis",),
                "output_size": ("output_size",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="repeat_interleave_with_tensor_index",
            sources={
                "x": ("x",),
                "counts": ("repeats",),
                "repeats": (),
                "axis": ("axis",),
                "output_size": ("output_size",),
            },
            results={"out": "0"},
            operands=("x", "repeats"),
        ),
        b.Spelling(
            format="legacy",
            op="repeat_interleave",
            sources={
                "x": ("X",),
                "counts": ("RepeatsTensor",),
                "repeats": ("Repeats",),
                "axis": ("dim",),
                "output_size": ("output_size",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/repeat_interleave.yaml",)
LINES = {"translate": "28 27 30 31 32 34 36 37 39", "output_dtypes": "15"}
