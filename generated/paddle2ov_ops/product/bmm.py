"""Generated from product/bmm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)


def translate(x: b.Tensor, y: b.Tensor) -> list[b.Value]:
    """The matrix products of two batches of matrices."""
    b.rule("bmm/general")
    return [MatMul(x, y)]


def output_dtypes(x: b.Tensor, y: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="bmm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bmm",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy", op="bmm", sources={"x": ("X",), "y": ("Y",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/product/bmm.yaml",)
LINES = {"translate": "17 18", "output_dtypes": "10"}
