"""Generated from activation/mish.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Mish = b.Operation("Mish", 4)
SoftPlus = b.Operation("SoftPlus", 4)
Tanh = b.Operation("Tanh", 1)


def translate(x: b.Tensor, threshold: float) -> list[b.Value]:
    """Multiplies each value by the hyperbolic tangent of its softplus."""
    if threshold >= 10:
        b.rule("mish/high_threshold")
        return [Mish(x)]

    b.rule("mish/low_threshold")
    return [x * Tanh(b.select(x > threshold, x, SoftPlus(x)))]


def output_dtypes(x: b.Tensor, threshold: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="mish",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "threshold": b.Parameter(type="float", required=False, default=20.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="mish",
            sources={"x": ("X",), "threshold": ("threshold",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="pir",
            op="mish",
            sources={"x": ("x",), "threshold": ("lambda",)},
            results={"out": "0"},
            operands=("x",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/mish.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "15 14 16 17 18", "output_dtypes": "1:22"}
