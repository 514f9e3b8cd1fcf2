"""Generated from activation/relu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Relu = b.Operation("Relu", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """Replaces each negative value with zero."""
    b.rule("relu/general")
    return [Relu(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="relu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="relu", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="relu", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/relu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "8 9", "output_dtypes": "1:22"}
