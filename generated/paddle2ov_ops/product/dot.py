"""Generated from product/dot.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

ReduceSum = b.Operation("ReduceSum", 1)


def translate(x: b.Value, y: b.Value, _recorded_out: b.Recorded) -> list[b.Value]:
    """The inner product of two vectors, or of each pair of rows."""
    b.rule("dot/general")
    last: b.Value = x.rank - 1
    keep: b.Value = b.recorded_rank(_recorded_out) == x.rank
    return [ReduceSum(x * y, [last], keep_dims=keep)]


def output_dtypes(x: b.Value, y: b.Value, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="dot",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
        "y": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="dot",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy", op="dot", sources={"x": ("X",), "y": ("Y",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/product/dot.yaml",)
LINES = {"translate": "21 17 18 22", "output_dtypes": "10"}
