"""Generated from activation/hardsigmoid.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

Clamp = b.Operation("Clamp", 1)
HSigmoid = b.Operation("HSigmoid", 5)


def translate(x: b.Tensor, slope: float, offset: float) -> list[b.Value]:
    """A straight line, limited to the range from 0 to 1."""
    if b.abs(slope - 1 / 6) < 1e-07 and offset == 0.5:
        b.rule("hardsigmoid/sixth")
        return [HSigmoid(x)]

    b.rule("hardsigmoid/general")
    return [Clamp(x * slope + offset, min=0.0, max=1.0)]


def output_dtypes(x: b.Tensor, slope: float, offset: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="hardsigmoid",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "slope": b.Parameter(type="float", required=False, default=0.2),
        "offset": b.Parameter(type="float", required=False, default=0.5),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="hardsigmoid",
            sources={"x": ("x",), "slope": ("slope",), "offset": ("offset",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="hard_sigmoid",
            sources={"x": ("X",), "slope": ("slope",), "offset": ("offset",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/hardsigmoid.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "16 15 17 18 19", "output_dtypes": "1:22"}
