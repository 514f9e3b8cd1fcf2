"""Generated from product/mv.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)


def translate(x: b.Tensor, vec: b.Tensor) -> list[b.Value]:
    """The product of a matrix and a vector."""
    b.rule("mv/general")
    return [MatMul(x, vec)]


def output_dtypes(x: b.Tensor, vec: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="mv",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "vec": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="mv",
            sources={"x": ("x",), "vec": ("vec",)},
            results={"out": "0"},
            operands=("x", "vec"),
        ),
        b.Spelling(
            format="legacy", op="mv", sources={"x": ("X",), "vec": ("Vec",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/product/mv.yaml",)
LINES = {"translate": "17 18", "output_dtypes": "10"}
