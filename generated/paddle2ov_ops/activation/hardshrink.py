"""Generated from activation/hardshrink.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b


def translate(x: b.Tensor, threshold: float, keeps_threshold: bool) -> list[b.Value]:
    """Zeroes the values that are nearer to zero than a threshold."""
    b.rule("hardshrink/general")
    return [b.select(b.abs(x) < threshold if keeps_threshold else b.abs(x) <= threshold, 0, x)]


def output_dtypes(x: b.Tensor, threshold: float, keeps_threshold: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="hardshrink",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "threshold": b.Parameter(type="float", required=False, default=0.5),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="hardshrink",
            sources={"x": ("x",), "threshold": ("threshold",)},
            results={"out": "0"},
            operands=("x",),
            since=(3, 2),
            sets=("keeps_threshold",),
        ),
        b.Spelling(
            format="pir",
            op="hardshrink",
            sources={"x": ("x",), "threshold": ("threshold",)},
            results={"out": "0"},
            operands=("x",),
            until=(3, 2),
        ),
        b.Spelling(
            format="legacy",
            op="hard_shrink",
            sources={"x": ("X",), "threshold": ("threshold",)},
            results={"out": "Out"},
            until=(3, 2),
        ),
        b.Spelling(
            format="legacy",
            op="hard_shrink",
            sources={"x": ("X",), "threshold": ("threshold",)},
            results={"out": "Out"},
            since=(3, 2),
            sets=("keeps_threshold",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("keeps_threshold",),
)

FILES = ("specs/ops/activation/hardshrink.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "19 20", "output_dtypes": "1:22"}
