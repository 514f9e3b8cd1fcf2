"""Generated from random/gumbel_softmax.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import elementwise, random

Log = b.Operation("Log", 1)
OneHot = b.Operation("OneHot", 1)
Squeeze = b.Operation("Squeeze", 1)
TopK = b.Operation("TopK", 11)


def translate(x: b.Tensor, temperature: float, hard: bool, axis: int) -> list[b.Value]:
    """A softmax of values with Gumbel noise added, or with `hard` a 1 at the largest of them."""
    if not hard or x.rank == 0:
        b.rule("gumbel_softmax/soft")
        noisy: b.Value = x - b.cast(Log(random.random_exponential(x.shape)), x.dtype)
        return [elementwise.softmax_along(noisy * (1 / temperature), axis)]

    b.rule("gumbel_softmax/one_hot")
    noisy = x - b.cast(Log(random.random_exponential(x.shape)), x.dtype)
    winner: b.Value
    _, winner = TopK(
        noisy, 1, axis=axis, mode="max", sort="value", index_element_type=b.i64, stable=False
    )
    return [
        OneHot(
            Squeeze(winner, [axis]),
            x.shape[axis],
            b.const(1, x.dtype),
            b.const(0, x.dtype),
            axis=axis % x.rank,
        )
    ]


def output_dtypes(x: b.Tensor, temperature: float, hard: bool, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="gumbel_softmax",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "temperature": b.Parameter(type="float", required=False, default=1.0),
        "hard": b.Parameter(type="bool", required=False, default=False),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="gumbel_softmax",
            sources={
                "x": ("x",),
                "temperature": ("temperature",),
                "hard": ("hard",),
                "axis": ("axis",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="gumbel_softmax",
            sources={
                "x": ("X",),
                "temperature": ("temperature",),
                "hard": ("hard",),
                "axis": ("axis",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/gumbel_softmax.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "17 16 13 18 19 13 22 24", "output_dtypes": "1:22"}
