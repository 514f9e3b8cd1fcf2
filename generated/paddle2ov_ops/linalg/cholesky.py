"""Generated from linalg/cholesky.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import matrices

Sqrt = b.Operation("Sqrt", 1)


def translate(x: b.Tensor, upper: bool) -> list[b.Value]:
    """The triangular factor of each positive definite matrix, of which one triangle is read."""
    b.rule("cholesky/general")
    lower: b.Value = b.loop(
        lambda k, state: cholesky_step(state, k),
        x.shape[-1],
        matrices.transposed(x) if upper else x,
    )
    return [matrices.transposed(lower) if upper else lower]


def output_dtypes(x: b.Tensor, upper: bool) -> list[b.DType]:
    return [x.dtype]


def cholesky_step(a: b.Value, k: b.Value) -> b.Value:
    """Finishes column k of the lower factor, and takes it out of the later columns."""
    b.rule("cholesky.cholesky_step()/general")
    column: b.Value = a[..., k]
    factor: b.Value = b.select(
        matrices.column_numbers(a) >= k, column / Sqrt(column[..., k, None]), 0
    )
    return b.select(
        matrices.column_numbers(a) == k,
        factor[..., None],
        a - factor[..., None] * factor[..., None, :],
    )


TRANSLATOR = b.Translator(
    op="cholesky",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "upper": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="cholesky",
            sources={"x": ("x",), "upper": ("upper",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="cholesky",
            sources={"x": ("X",), "upper": ("upper",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/cholesky.yaml",)
LINES = {"translate": "36 33 37", "output_dtypes": "11", "cholesky_step": "26 23 24 28"}
