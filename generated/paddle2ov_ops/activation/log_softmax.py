"""Generated from activation/log_softmax.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import elementwise


def translate(x: b.Tensor, axis: int) -> list[b.Value]:
    """The logarithm of the softmax along an axis."""
    if x.rank == 0:
        b.rule("log_softmax/scalar")
        return [b.const(0, x.dtype)]

    b.rule("log_softmax/general")
    return [elementwise.capped_log_softmax(x, axis)]


def output_dtypes(x: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="log_softmax",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="log_softmax",
            sources={"x": ("x",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="log_softmax",
            sources={"x": ("X",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/log_softmax.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "11 10 12 13 14", "output_dtypes": "1:22"}
