"""Generated from unary/rint.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Round = b.Operation("Round", 5)


def translate(x: b.Tensor) -> list[b.Value]:
    """Rounds to the nearest whole number, and ties to the even one."""
    if x.dtype in b.INTEGERS:
        b.rule("rint/whole")
        return [x]

    b.rule("rint/real")
    return [Round(x, mode="half_to_even")]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="rint",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="rint", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(
            format="legacy", op="rint", sources={"x": ("x",)}, results={"out": "out"}, since=(3, 0)
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/rint.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "15 14 16 17 18", "output_dtypes": "1:10"}
