"""Generated from linalg/triangular_solve.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import elimination, matrices


def translate(
    x: b.Value, y: b.Value, upper: bool, transpose: bool, unitriangular: bool
) -> list[b.Value]:
    """Solves x out = y for a triangular x, or its transpose."""
    b.rule("triangular_solve/general")
    return [
        elimination.substituted(
            matrices.transposed(x) if transpose else x, y, upper != transpose, unitriangular
        )
    ]


def output_dtypes(
    x: b.Value, y: b.Value, upper: bool, transpose: bool, unitriangular: bool
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="triangular_solve",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.c64, b.c128)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.c64, b.c128)),
        "upper": b.Parameter(type="bool", required=False, default=True),
        "transpose": b.Parameter(type="bool", required=False, default=False),
        "unitriangular": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="triangular_solve",
            sources={
                "x": ("x",),
                "y": ("y",),
                "upper": ("upper",),
                "transpose": ("transpose",),
                "unitriangular": ("unitriangular",),
            },
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="triangular_solve",
            sources={
                "x": ("X",),
                "y": ("Y",),
                "upper": ("upper",),
                "transpose": ("transpose",),
                "unitriangular": ("unitriangular",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/triangular_solve.yaml",)
LINES = {"translate": "21 22", "output_dtypes": "14"}
