"""Generated from math/lerp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Tensor, y: b.Tensor, weight: b.Tensor) -> list[b.Value]:
    """Goes a given fraction of the way from one tensor to another."""
    b.rule("lerp/general")
    return [x + weight * (y - x)]


def output_dtypes(x: b.Tensor, y: b.Tensor, weight: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="lerp",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "weight": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="lerp",
            sources={"x": ("x",), "y": ("y",), "weight": ("weight",)},
            results={"out": "0"},
            operands=("x", "y", "weight"),
        ),
        b.Spelling(
            format="legacy",
            op="lerp",
            sources={"x": ("X",), "y": ("Y",), "weight": ("Weight",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/lerp.yaml",)
LINES = {"translate": "17 18", "output_dtypes": "10"}
