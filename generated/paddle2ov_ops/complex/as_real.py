"""Generated from complex/as_real.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fourier


def translate(x: b.Value) -> list[b.Value]:
    """Writes complex numbers as pairs along a new last axis."""
    b.rule("as_real/general")
    return [fourier.paired(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.real.dtype]


TRANSLATOR = b.Translator(
    op="as_real",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="as_real", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="as_real", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/complex/as_real.yaml",)
LINES = {"translate": "15 16", "output_dtypes": "8"}
