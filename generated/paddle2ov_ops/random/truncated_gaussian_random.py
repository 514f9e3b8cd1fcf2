"""Generated from random/truncated_gaussian_random.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b

from ..lib import random, special_functions

Erf = b.Operation("Erf", 1)


def translate(
    shape: list[b.Value],
    mean: float,
    std: float,
    seed: int,
    a: b.Value,
    _b: b.Value,
    dtype: b.DType,
) -> list[b.Value]:
    """Draws from the part of a normal distribution between `a` and `b`, or within two deviations
    of the mean where the file gives no bounds.
    """
    b.rule("truncated_gaussian_random/general")
    deviations: b.Value = [-2.0, 2.0] if a is None else [(a - mean) / std, (_b - mean) / std]
    low: b.Value
    high: b.Value
    low, high = [Erf(b.const(item / 2**0.5, b.f32)) for item in b.each(deviations)]
    draws: b.Value = (
        special_functions.inverse_erf(random.random_fractions(shape, seed) * (high - low) + low)
        * 2**0.5
    )
    return [b.cast(b.min(b.max(draws, deviations[0]), deviations[1]) * std + mean, dtype)]


def output_dtypes(
    shape: list[b.Value],
    mean: float,
    std: float,
    seed: int,
    a: b.Value,
    _b: b.Value,
    dtype: b.DType,
) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="truncated_gaussian_random",
    parameters={
        "shape": b.Parameter(type="ints"),
        "mean": b.Parameter(type="float", required=False, default=0.0),
        "std": b.Parameter(type="float", required=False, default=1.0),
        "seed": b.Parameter(type="int", required=False, default=0),
        "a": b.Parameter(type="float", required=False),
        "b": b.Parameter(type="float", required=False),
        "dtype": b.Parameter(type="dtype", required=False, default=b.f32),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="truncated_gaussian_random",
            sources={
                "shape": ("shape",),
                "mean": ("mean",),
                "std": ("std",),
                "seed": ("seed",),
                "a": ("a",),
                "b": ("b",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=(),
        ),
        b.Spelling(
            format="legacy",
            op="truncated_gaussian_random",
            sources={
                "shape": ("shape",),
                "mean": ("mean",),
                "std": ("std",),
                "seed": ("seed",),
                "a": ("a",),
                "b": ("b",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/truncated_gaussian_random.yaml",)
LINES = {"translate": "29 24 25 26 30", "output_dtypes": "17"}
