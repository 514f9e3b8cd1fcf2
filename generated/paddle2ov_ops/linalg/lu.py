"""Generated from linalg/lu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import elimination, matrices

ReduceMin = b.Operation("ReduceMin", 1)


def translate(x: b.Tensor, _recorded_infos: b.Recorded) -> list[b.Value]:
    """Factors each matrix into two triangles, exchanging rows for the largest pivots."""
    b.rule("lu/general")
    factors: b.Value
    exchanges: b.Value
    factors, exchanges = elimination.lu_factors(x)
    steps: b.Value = exchanges.shape[-1]
    diagonal: b.Value = matrices.main_diagonal(factors[..., :steps])
    first_zero: b.Value = ReduceMin(
        b.select(diagonal == 0, matrices.column_numbers(diagonal), steps),
        [-1],
        keep_dims=x.rank == 2 and b.recorded_rank(_recorded_infos) == 1,
    )
    return [
        factors,
        b.cast(exchanges + 1, b.i32),
        b.cast(b.select(first_zero == steps, 0, first_zero + 1), b.i32),
    ]


def output_dtypes(x: b.Tensor, _recorded_infos: b.Recorded) -> list[b.DType]:
    return [x.dtype, b.i32, b.i32]


TRANSLATOR = b.Translator(
    op="lu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "pivot": b.Parameter(type="bool", required=False, default=True, only=[True], passed=False),
    },
    outputs=("out", "pivots", "infos"),
    spellings=(
        b.Spelling(
            format="pir",
            op="lu",
            sources={"x": ("x",), "pivot": ("pivot",)},
            results={"out": "0", "pivots": "1", "infos": "2"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="lu",
            sources={"x": ("X",), "pivot": ("pivots",)},
            results={"out": "Out", "pivots": "Pivots", "infos": "Infos"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("infos",),
)

FILES = ("specs/ops/linalg/lu.yaml",)
LINES = {"translate": "27 19 20 21 23 28 29 30", "output_dtypes": "10 11 12"}
