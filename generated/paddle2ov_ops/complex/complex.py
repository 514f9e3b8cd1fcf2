"""Generated from complex/complex.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout

Broadcast = b.Operation("Broadcast", 3)


def translate(real: b.Tensor, imag: b.Tensor) -> list[b.Value]:
    """Joins real and imaginary parts, which broadcast against each other."""
    b.rule("complex/general")
    shape: b.Value = layout.joint_shape([real.shape, imag.shape])
    return [b.complex(Broadcast(real, shape), Broadcast(imag, shape))]


def output_dtypes(real: b.Tensor, imag: b.Tensor) -> list[b.DType]:
    return [b.c64 if real.dtype == b.f32 else b.c128]


TRANSLATOR = b.Translator(
    op="complex",
    parameters={
        "real": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "imag": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="complex",
            sources={"real": ("real",), "imag": ("imag",)},
            results={"out": "0"},
            operands=("real", "imag"),
        ),
        b.Spelling(
            format="legacy",
            op="complex",
            sources={"real": ("X",), "imag": ("Y",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/complex/complex.yaml",)
LINES = {"translate": "20 17 21", "output_dtypes": "10"}
