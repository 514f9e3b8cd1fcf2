"""Generated from activation/tanh_shrink.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

Tanh = b.Operation("Tanh", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """Subtracts from each value its hyperbolic tangent."""
    b.rule("tanh_shrink/general")
    return [x - Tanh(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="tanh_shrink",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="tanh_shrink",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy", op="tanh_shrink", sources={"x": ("X",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/tanh_shrink.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "8 9", "output_dtypes": "1:22"}
