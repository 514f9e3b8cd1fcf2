"""Generated from unary/gammaincc.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout, special_functions

Exp = b.Operation("Exp", 1)
Log = b.Operation("Log", 1)
Sqrt = b.Operation("Sqrt", 1)


def translate(x: b.Tensor, y: b.Tensor) -> list[b.Value]:
    """The share of the gamma function of x that lies beyond y, the regularized upper integral."""
    b.rule("gammaincc/general")
    excess: b.Value = (y - x) / x
    log_weight: b.Value = b.select(
        x < 4,
        x * Log(y) - y - special_functions.log_gamma_of_positive(x),
        x * (special_functions.log_one_plus(excess) - excess)
        + Log(x / (2 * b.PI)) * 0.5
        - special_functions.stirling_correction(x),
    )
    weight: b.Value = Exp(log_weight)
    terms: b.Value = b.int(special_functions.largest_finite(Sqrt(x)) * 6) + 30
    zeros: b.Value = layout.filled(0, excess.shape, x.dtype)
    series: b.Value
    fraction: b.Value
    series, fraction = b.loop(
        lambda i, tails: gamma_tails_step(x, y, b.float(terms - i), tails), terms, [zeros, zeros]
    )
    share: b.Value = b.select(y < x + 1, 1 - weight * series / x, weight / (y - x + 1 - fraction))
    return [b.select((x <= 0) | (y <= 0), 1, share)]


def output_dtypes(x: b.Tensor, y: b.Tensor) -> list[b.DType]:
    return [x.dtype]


def gamma_tails_step(x: b.Value, y: b.Value, k: b.Value, tails: b.Value) -> b.Value:
    """Prepends term k to the series of the lower integral and the fraction of the upper."""
    b.rule("gammaincc.gamma_tails_step()/general")
    series: b.Value
    fraction: b.Value
    series, fraction = tails
    return [1 + series * y / (x + k), (k - x) * k / (y - x + (2 * k + 1) - fraction)]


TRANSLATOR = b.Translator(
    op="gammaincc",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="gammaincc",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="gammaincc",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/gammaincc.yaml",)
LINES = {
    "translate": "40 28 30 32 33 34 36 37 41",
    "output_dtypes": "10",
    "gamma_tails_step": "23 21 24",
}
