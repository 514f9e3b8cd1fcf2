"""Generated from activation/dropout.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(
    x: b.Tensor,
    seed_tensor: b.Value,
    p: b.Value,
    is_test: bool,
    mode: str,
    seed: int,
    fix_seed: bool,
) -> list[b.Value]:
    """Zeroes a random share of the values in training mode. At inference it passes them on, or
    scales them down by that share.
    """
    upscales: b.Value = mode == "upscale_in_train"
    if is_test and upscales:
        b.rule("dropout/unchanged")
        return [x]

    if is_test:
        b.rule("dropout/scaled_down")
        return [x * (1 - p)]

    b.rule("dropout/training")
    chosen_seed: b.Value = seed_tensor if seed_tensor is not None else seed if fix_seed else 0
    kept: b.Value = x / (1 - p) if upscales else x
    return [b.select(random.random_fractions(x.shape, chosen_seed) < p, 0, kept)]


def output_dtypes(
    x: b.Tensor,
    seed_tensor: b.Value,
    p: b.Value,
    is_test: bool,
    mode: str,
    seed: int,
    fix_seed: bool,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="dropout",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "seed_tensor": b.Parameter(type="int", required=False),
        "p": b.Parameter(type="float", required=False, default=0.5),
        "is_test": b.Parameter(type="bool", required=False, default=False),
        "mode": b.Parameter(
            type="str",
            required=False,
            default="downgrade_in_infer",
            only=["downgrade_in_infer", "upscale_in_train"],
        ),
        "seed": b.Parameter(type="int", required=False, default=0),
        "fix_seed": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="dropout",
            sources={
                "x": ("x",),
                "seed_tensor": ("seed_tensor",),
                "p": ("p",),
                "is_test": ("is_test",),
                "mode": ("mode",),
                "seed": ("seed",),
                "fix_seed": ("fix_seed",),
            },
            results={"out": "0"},
            operands=("x", "seed_tensor", "p"),
        ),
        b.Spelling(
            format="legacy",
            op="dropout",
            sources={
                "x": ("X",),
                "seed_tensor": ("Seed",),
                "p": ("dropout_prob",),
                "is_test": ("is_test",),
                "mode": ("dropout_implementation",),
                "seed": ("seed",),
                "fix_seed": ("fix_seed",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/dropout.yaml",)
LINES = {"translate": "29 34 33 35 37 36 38 39 30 41 42", "output_dtypes": "17"}
