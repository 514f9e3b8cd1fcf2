"""Generated from unary/polygamma.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Floor = b.Operation("Floor", 1)
ReduceSum = b.Operation("ReduceSum", 1)


def translate(x: b.Tensor, n: int) -> list[b.Value]:
    """The n-th derivative of the digamma function."""
    if n < 1:
        b.rule("polygamma/no_derivative")
        raise b.Refusal("its order is not positive")

    b.rule("polygamma/general")
    s: b.Value = n + 1
    fraction: b.Value = x - Floor(x)
    above_zero: b.Value = hurwitz_zeta(b.select(x < 0, fraction, x), s)
    below_zero: b.Value = hurwitz_zeta(1 - fraction, s) - hurwitz_zeta(1 - x, s)
    finite: b.Value = above_zero + b.select(x < 0, below_zero * b.power(-1, s), 0)
    series: b.Value = b.select(x == -b.INF, b.INF, b.select(x == b.INF, b.NAN, finite))
    return [series * (b.power(-1, s) * b.prod([b.float(k) for k in b.range(2, s)]))]


def output_dtypes(x: b.Tensor, n: int) -> list[b.DType]:
    return [x.dtype]


def hurwitz_zeta(x: b.Value, s: b.Value) -> b.Value:
    """The sum of (x + k) ** -s over all k from 0, for positive x: eight terms, and the rest by
    Euler and Maclaurin's formula.
    """
    b.rule("polygamma.hurwitz_zeta()/general")
    terms: b.Value = (x[..., None] + b.const(b.range(8), x.dtype)) ** (-s)
    z: b.Value = x + 8
    correction: b.Value = s / 12 - s * (s + 1) * (s + 2) / 720 / (z * z)
    rest: b.Value = b.power(z, 1 - s) * (1 / (s - 1) + (0.5 + correction / z) / z)
    return ReduceSum(terms, [-1], keep_dims=False) + rest


TRANSLATOR = b.Translator(
    op="polygamma",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "n": b.Parameter(type="int"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="polygamma",
            sources={"x": ("x",), "n": ("n",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="polygamma",
            sources={"x": ("x",), "n": ("n",)},
            results={"out": "out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/polygamma.yaml", "specs/lib/signatures.yaml")
LINES = {
    "translate": "39 38 40 41 30 31 32 33 34 35 42",
    "output_dtypes": "1:10",
    "hurwitz_zeta": "26 21 22 23 24 27",
}
