"""Generated from activation/softplus.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

SoftPlus = b.Operation("SoftPlus", 4)


def translate(x: b.Value, beta: float, threshold: float) -> list[b.Value]:
    """A smooth ReLU, log(1 + exp(beta * x)) / beta, which is x where beta * x passes a threshold."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("softplus/complex")
        steepened: b.Value = x * beta
        return [
            b.select(
                steepened.real > threshold,
                x,
                complex_functions.complex_log(complex_functions.complex_exp(steepened) + 1)
                * (1 / beta),
            )
        ]

    if threshold >= 15:
        b.rule("softplus/high_threshold")
        steepened = x * beta
        smooth: b.Value = SoftPlus(steepened) * (1 / beta)
        return [smooth]

    b.rule("softplus/low_threshold")
    steepened = x * beta
    smooth = SoftPlus(steepened) * (1 / beta)
    return [b.select(steepened > threshold, x, smooth)]


def output_dtypes(x: b.Value, beta: float, threshold: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="softplus",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
        "beta": b.Parameter(type="float", required=False, default=1.0),
        "threshold": b.Parameter(type="float", required=False, default=20.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="softplus",
            sources={"x": ("x",), "beta": ("beta",), "threshold": ("threshold",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="softplus",
            sources={"x": ("X",), "beta": ("beta",), "threshold": ("threshold",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/softplus.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "17 16 12 18 20 19 12 13 21 22 12 13 23", "output_dtypes": "1:8"}
