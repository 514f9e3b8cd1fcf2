"""Generated from complex/as_complex.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Tensor) -> list[b.Value]:
    """Reads the pairs along the last axis as complex numbers."""
    b.rule("as_complex/general")
    return [b.complex(x[..., 0], x[..., 1])]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [b.c64 if x.dtype == b.f32 else b.c128]


TRANSLATOR = b.Translator(
    op="as_complex",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="as_complex",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(format="legacy", op="as_complex", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/complex/as_complex.yaml",)
LINES = {"translate": "15 16", "output_dtypes": "8"}
