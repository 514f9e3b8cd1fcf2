"""Generated from linalg/lu_solve.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import elimination, matrices

MatMul = b.Operation("MatMul", 1)


def translate(_b: b.Tensor, lu: b.Tensor, pivots: b.Tensor, trans: str) -> list[b.Value]:
    """Solves a system, or its transpose, from the LU factorization of its matrix."""
    if trans == "N":
        b.rule("lu_solve/plain")
        return [
            elimination.substituted(
                lu,
                elimination.substituted(lu, elimination.pivots_applied(_b, pivots), False, True),
                True,
                False,
            )
        ]

    b.rule("lu_solve/transpose")
    factors: b.Value = matrices.transposed(lu)
    permutation: b.Value = elimination.pivots_applied(
        matrices.identities(lu, lu.shape[-2], lu.shape[-1]), pivots
    )
    shuffled: b.Value = elimination.substituted(
        factors, elimination.substituted(factors, _b, False, False), True, True
    )
    return [MatMul(matrices.transposed(permutation), shuffled)]


def output_dtypes(_b: b.Tensor, lu: b.Tensor, pivots: b.Tensor, trans: str) -> list[b.DType]:
    return [_b.dtype]


TRANSLATOR = b.Translator(
    op="lu_solve",
    parameters={
        "b": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "lu": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "pivots": b.Parameter(type="tensor", dtypes=(b.i32,)),
        "trans": b.Parameter(type="str", only=["N", "T", "C"]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="lu_solve",
            sources={"b": ("b",), "lu": ("lu",), "pivots": ("pivots",), "trans": ("trans",)},
            results={"out": "0"},
            operands=("b", "lu", "pivots"),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/lu_solve.yaml",)
LINES = {"translate": "20 19 21 22 24 25 26 27", "output_dtypes": "13"}
