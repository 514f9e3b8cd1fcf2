"""Generated from linalg/matrix_rank.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import orthogonal


def translate(
    x: b.Tensor,
    atol_tensor: b.Value,
    tol: float,
    use_default_tol: bool,
    hermitian: bool,
    narrow: bool,
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """How many singular values of each matrix exceed a tolerance."""
    b.rule("matrix_rank/general")
    given: b.Value = 0 if use_default_tol else tol
    rank: b.Value = orthogonal.numerical_rank(
        x,
        hermitian,
        given if atol_tensor is None else atol_tensor,
        orthogonal.rounding_floor(x) if use_default_tol else 0,
        b.i32 if narrow else b.i64,
    )
    return [rank[None] if rank.rank == 0 and b.recorded_rank(_recorded_out) == 1 else rank]


def output_dtypes(
    x: b.Tensor,
    atol_tensor: b.Value,
    tol: float,
    use_default_tol: bool,
    hermitian: bool,
    narrow: bool,
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    return [b.i32 if narrow else b.i64]


TRANSLATOR = b.Translator(
    op="matrix_rank",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "atol_tensor": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "tol": b.Parameter(type="float", required=False, default=0.0),
        "use_default_tol": b.Parameter(type="bool", required=False, default=True),
        "hermitian": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="matrix_rank",
            sources={
                "x": ("x",),
                "atol_tensor": (),
                "tol": ("tol",),
                "use_default_tol": ("use_default_tol",),
                "hermitian": ("hermitian",),
            },
            results={"out": "0"},
            operands=("x",),
            since=(3, 1),
        ),
        b.Spelling(
            format="pir",
            op="matrix_rank",
            sources={
                "x": ("x",),
                "atol_tensor": (),
                "tol": ("tol",),
                "use_default_tol": ("use_default_tol",),
                "hermitian": ("hermitian",),
            },
            results={"out": "0"},
            operands=("x",),
            until=(3, 1),
            sets=("narrow",),
        ),
        b.Spelling(
            format="pir",
            op="matrix_rank_tol",
            sources={
                "x": ("x",),
                "atol_tensor": ("atol_tensor",),
                "tol": (),
                "use_default_tol": ("use_default_tol",),
                "hermitian": ("hermitian",),
            },
            results={"out": "0"},
            operands=("x", "atol_tensor"),
            since=(3, 1),
        ),
        b.Spelling(
            format="pir",
            op="matrix_rank_tol",
            sources={
                "x": ("x",),
                "atol_tensor": ("atol_tensor",),
                "tol": (),
                "use_default_tol": ("use_default_tol",),
                "hermitian": ("hermitian",),
            },
            results={"out": "0"},
            operands=("x", "atol_tensor"),
            until=(3, 1),
            sets=("narrow",),
        ),
        b.Spelling(
            format="legacy",
            op="matrix_rank",
            sources={
                "x": ("X",),
                "atol_tensor": ("TolTensor",),
                "tol": ("tol",),
                "use_default_tol": ("use_default_tol",),
                "hermitian": ("hermitian",),
            },
            results={"out": "Out"},
            until=(3, 1),
            sets=("narrow",),
        ),
        b.Spelling(
            format="legacy",
            op="matrix_rank",
            sources={
                "x": ("X",),
                "atol_tensor": ("TolTensor",),
                "tol": ("tol",),
                "use_default_tol": ("use_default_tol",),
                "hermitian": ("hermitian",),
            },
            results={"out": "Out"},
            since=(3, 1),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("narrow",),
    recorded=("out",),
)

FILES = ("specs/ops/linalg/matrix_rank.yaml",)
LINES = {"translate": "34 28 30 35", "output_dtypes": "17"}
