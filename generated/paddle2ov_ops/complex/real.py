"""Generated from complex/real.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Value) -> list[b.Value]:
    """The real part of a complex tensor."""
    b.rule("real/general")
    return [x.real]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.real.dtype]


TRANSLATOR = b.Translator(
    op="real",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="real", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="real", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/complex/real.yaml",)
LINES = {"translate": "15 16", "output_dtypes": "8"}
