"""Generated from unary/log1p.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions, special_functions


def translate(x: b.Value) -> list[b.Value]:
    """The natural logarithm of one more than each value, keeping the digits of small ones."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("log1p/complex")
        return [complex_functions.complex_log(x + 1)]

    b.rule("log1p/real")
    real: b.Value = b.cast(x, b.f32) if x.dtype in b.INTEGERS else x
    return [special_functions.log_one_plus(real)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [b.f32 if x.dtype in b.INTEGERS else x.dtype]


TRANSLATOR = b.Translator(
    op="log1p",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="log1p", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="log1p", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/log1p.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "8 7 9 10 1:41 11", "output_dtypes": "1:36"}
