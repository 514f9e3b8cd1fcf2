"""Generated from unary/cast.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Tensor, dtype: b.DType) -> list[b.Value]:
    """Converts to another dtype. Reals round toward zero, and all but zero become true."""
    if dtype == b.bool and x.dtype != b.bool:
        b.rule("cast/to_boolean")
        return [x != 0]

    b.rule("cast/general")
    return [b.cast(x, dtype)]


def output_dtypes(x: b.Tensor, dtype: b.DType) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="cast",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "dtype": b.Parameter(type="dtype"),
        "in_dtype": b.Parameter(type="dtype", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="cast",
            sources={"x": ("x",), "dtype": ("dtype",), "in_dtype": ("in_dtype",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="cast",
            sources={"x": ("X",), "dtype": ("out_dtype",), "in_dtype": ("in_dtype",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)
