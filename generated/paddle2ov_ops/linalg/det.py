"""Generated from linalg/det.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import elimination

ReduceProd = b.Operation("ReduceProd", 1)


def translate(x: b.Tensor, _recorded_out: b.Recorded) -> list[b.Value]:
    """The determinant of each matrix."""
    b.rule("det/general")
    return [
        ReduceProd(
            elimination.determinant_factors(x),
            [-1],
            keep_dims=x.rank == 2 and b.recorded_rank(_recorded_out) == 1,
        )
    ]


def output_dtypes(x: b.Tensor, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="det",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="det", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(
            format="legacy", op="determinant", sources={"x": ("Input",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/linalg/det.yaml",)
LINES = {"translate": "15 16", "output_dtypes": "8"}
