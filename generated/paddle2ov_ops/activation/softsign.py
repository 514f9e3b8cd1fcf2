"""Generated from activation/softsign.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

SoftSign = b.Operation("SoftSign", 9)


def translate(x: b.Value) -> list[b.Value]:
    """Divides each value by one more than its magnitude."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("softsign/complex")
        return [x / (b.abs(x) + 1)]

    b.rule("softsign/real")
    return [SoftSign(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="softsign",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="softsign",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(format="legacy", op="softsign", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/softsign.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 10 11 12", "output_dtypes": "1:8"}
