"""Generated from activation/softshrink.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

Clamp = b.Operation("Clamp", 1)


def translate(x: b.Tensor, threshold: float) -> list[b.Value]:
    """Moves each value toward zero by a threshold, and no further than zero."""
    b.rule("softshrink/general")
    return [b.select(b.abs(x) < b.INF, x - Clamp(x, min=-threshold, max=threshold), b.NAN)]


def output_dtypes(x: b.Tensor, threshold: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="softshrink",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "threshold": b.Parameter(type="float", required=False, default=0.5),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="softshrink",
            sources={"x": ("x",), "threshold": ("threshold",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="softshrink",
            sources={"x": ("X",), "threshold": ("lambda",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/softshrink.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "14 15", "output_dtypes": "1:22"}
