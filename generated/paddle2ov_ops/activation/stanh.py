"""Generated from activation/stanh.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Tanh = b.Operation("Tanh", 1)


def translate(x: b.Value, scale_a: float, scale_b: float) -> list[b.Value]:
    """A hyperbolic tangent with a factor before it and another after."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("stanh/complex")
        return [complex_functions.complex_tanh(x * scale_a) * scale_b]

    b.rule("stanh/real")
    return [Tanh(x * scale_a) * scale_b]


def output_dtypes(x: b.Value, scale_a: float, scale_b: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="stanh",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
        "scale_a": b.Parameter(type="float", required=False, default=0.67),
        "scale_b": b.Parameter(type="float", required=False, default=1.7159),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="stanh",
            sources={"x": ("x",), "scale_a": ("scale_a",), "scale_b": ("scale_b",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="stanh",
            sources={"x": ("X",), "scale_a": ("scale_a",), "scale_b": ("scale_b",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/stanh.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "13 12 14 15 16", "output_dtypes": "1:8"}
