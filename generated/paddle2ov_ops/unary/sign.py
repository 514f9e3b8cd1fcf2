"""Generated from unary/sign.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Sign = b.Operation("Sign", 1)


def translate(x: b.Value) -> list[b.Value]:
    """Gives -1, 0 or 1 by the sign of each value, or the direction of a complex one."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("sign/complex")
        size: b.Value = b.abs(x)
        return [x / b.select(size == 0, 1, size)]

    b.rule("sign/real")
    return [Sign(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="sign",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.f16, b.f32, b.f64, b.u8, b.i8, b.i16, b.i32, b.i64, b.c64, b.c128),
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="sign", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="sign", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/sign.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "12 11 14 15 16 17", "output_dtypes": "1:10"}
