"""Generated from complex/conj.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fourier


def translate(x: b.Value) -> list[b.Value]:
    """The complex conjugate. Real tensors pass unchanged."""
    b.rule("conj/general")
    return [fourier.conjugate_if(x, x.dtype in [b.c64, b.c128])]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="conj",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16, b.i32, b.i64, b.c64, b.c128)
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="conj", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="conj", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/complex/conj.yaml",)
LINES = {"translate": "15 16", "output_dtypes": "8"}
