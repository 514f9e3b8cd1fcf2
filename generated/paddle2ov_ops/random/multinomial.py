"""Generated from random/multinomial.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random

CumSum = b.Operation("CumSum", 3)
SearchSorted = b.Operation("SearchSorted", 15)
TopK = b.Operation("TopK", 11)


def translate(x: b.Tensor, num_samples: b.Value, replacement: bool) -> list[b.Value]:
    """Draws positions along the last axis, each as likely as its weight."""
    if replacement:
        b.rule("multinomial/with_replacement")
        weights: b.Value = b.cast(x, b.f32)
        totals: b.Value = CumSum(weights, x.rank - 1)
        goals: b.Value = random.random_fractions([*x.shape[:-1], num_samples], 0) * totals[..., -1:]
        return [b.cast(SearchSorted(totals, goals, right_mode=False), b.i64)]

    b.rule("multinomial/without_replacement")
    weights = b.cast(x, b.f32)
    order: b.Value
    _, order = TopK(
        weights / random.random_exponential(x.shape),
        num_samples,
        axis=-1,
        mode="max",
        sort="value",
        index_element_type=b.i64,
        stable=False,
    )
    return [order]


def output_dtypes(x: b.Tensor, num_samples: b.Value, replacement: bool) -> list[b.DType]:
    return [b.i64]


TRANSLATOR = b.Translator(
    op="multinomial",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "num_samples": b.Parameter(type="int", required=False, default=1),
        "replacement": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="multinomial",
            sources={"x": ("x",), "num_samples": ("num_samples",), "replacement": ("replacement",)},
            results={"out": "0"},
            operands=("x", "num_samples"),
        ),
        b.Spelling(
            format="legacy",
            op="multinomial",
            sources={"x": ("X",), "num_samples": ("num_samples",), "replacement": ("replacement",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/multinomial.yaml",)
LINES = {"translate": "23 22 19 25 26 27 28 19 31 33", "output_dtypes": "12"}
