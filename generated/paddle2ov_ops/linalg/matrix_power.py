"""Generated from linalg/matrix_power.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import matrices

Inverse = b.Operation("Inverse", 14)
MatMul = b.Operation("MatMul", 1)


def translate(x: b.Value, n: int) -> list[b.Value]:
    """A whole power of each matrix, or of its inverse."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("matrix_power/complex_entries")
        return [matrices.complex_form(whole_matrix_power(matrices.real_form(x), n), x.shape[-1])]

    b.rule("matrix_power/real_entries")
    return [whole_matrix_power(x, n)]


def output_dtypes(x: b.Value, n: int) -> list[b.DType]:
    return [x.dtype]


def whole_matrix_power(a: b.Value, n: b.Value) -> b.Value:
    """Squares once for each binary digit of the exponent after the first."""
    if n == 0:
        b.rule("matrix_power.whole_matrix_power()/zeroth")
        return matrices.identities(a, a.shape[-2], a.shape[-1])

    b.rule("matrix_power.whole_matrix_power()/general")
    base: b.Value = Inverse(a) if n < 0 else a
    digits: b.Value = [
        b.abs(n) // b.power(2, place) % 2
        for place in b.range(30, -1, -1)
        if b.power(2, place) <= b.abs(n)
    ]
    return b.fold(
        lambda power, digit: MatMul(MatMul(power, power), base) if digit else MatMul(power, power),
        digits[1:],
        base,
    )


TRANSLATOR = b.Translator(
    op="matrix_power",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.c64, b.c128)),
        "n": b.Parameter(type="int"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="matrix_power",
            sources={"x": ("x",), "n": ("n",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="matrix_power",
            sources={"x": ("X",), "n": ("n",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/matrix_power.yaml",)
LINES = {
    "translate": "36 35 37 38 39",
    "output_dtypes": "10",
    "whole_matrix_power": "26 25 27 28 22 23 30",
}
