"""Generated from activation/logsigmoid.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

SoftPlus = b.Operation("SoftPlus", 4)


def translate(x: b.Tensor) -> list[b.Value]:
    """The logarithm of the sigmoid."""
    b.rule("logsigmoid/general")
    return [b.select(x > -b.INF, -SoftPlus(-x), b.NAN)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="logsigmoid",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="logsigmoid",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(format="legacy", op="logsigmoid", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/logsigmoid.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "8 9", "output_dtypes": "1:22"}
