"""Generated from unary/floor.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Floor = b.Operation("Floor", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """Rounds down."""
    if x.dtype in b.INTEGERS:
        b.rule("floor/whole")
        return [x]

    b.rule("floor/real")
    return [Floor(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="floor",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64, b.u8, b.i8, b.i16, b.i32, b.i64)
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="floor", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="floor", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/floor.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "12 11 13 14 15", "output_dtypes": "1:10"}
