"""Generated from linalg/inverse.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import matrices

Inverse = b.Operation("Inverse", 14)


def translate(x: b.Value) -> list[b.Value]:
    """The inverse of each matrix."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("inverse/complex_entries")
        return [matrices.complex_form(Inverse(matrices.real_form(x)), x.shape[-1])]

    b.rule("inverse/real_entries")
    return [Inverse(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="inverse",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="inverse", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(
            format="legacy", op="inverse", sources={"x": ("Input",)}, results={"out": "Output"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/inverse.yaml",)
LINES = {"translate": "19 18 20 21 22", "output_dtypes": "11"}
