"""Generated from linalg/cholesky_solve.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import elimination, matrices


def translate(x: b.Tensor, y: b.Tensor, upper: bool) -> list[b.Value]:
    """Solves a system with right-hand sides x, from the Cholesky factor y of its matrix."""
    b.rule("cholesky_solve/general")
    halfway: b.Value = elimination.substituted(
        matrices.transposed(y) if upper else y, x, False, False
    )
    return [elimination.substituted(y if upper else matrices.transposed(y), halfway, True, False)]


def output_dtypes(x: b.Tensor, y: b.Tensor, upper: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="cholesky_solve",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "upper": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="cholesky_solve",
            sources={"x": ("x",), "y": ("y",), "upper": ("upper",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="cholesky_solve",
            sources={"x": ("X",), "y": ("Y",), "upper": ("upper",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/cholesky_solve.yaml",)
LINES = {"translate": "21 18 22", "output_dtypes": "11"}
