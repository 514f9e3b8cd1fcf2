"""Generated from random/binomial.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(count: b.Tensor, prob: b.Tensor) -> list[b.Value]:
    """Draws how many of `count` trials succeed, each with probability `prob`."""
    b.rule("binomial/general")
    trials: b.Value
    chance: b.Value
    trials, chance = [b.cast(count, b.f32), b.cast(prob, b.f32)]
    rarer: b.Value = b.min(chance, 1 - chance)
    odds: b.Value = rarer / (1 - rarer)
    drawn: b.Value = b.min(random.random_counts(trials * rarer, trials * odds, odds), trials)
    return [b.cast(b.select(chance > 0.5, trials - drawn, drawn), b.i64)]


def output_dtypes(count: b.Tensor, prob: b.Tensor) -> list[b.DType]:
    return [b.i64]


TRANSLATOR = b.Translator(
    op="binomial",
    parameters={
        "count": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "prob": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="binomial",
            sources={"count": ("count",), "prob": ("prob",)},
            results={"out": "0"},
            operands=("count", "prob"),
        ),
        b.Spelling(
            format="legacy",
            op="binomial",
            sources={"count": ("count",), "prob": ("prob",)},
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/binomial.yaml",)
LINES = {"translate": "22 16 17 18 19 23", "output_dtypes": "9"}
