"""Generated from activation/relu6.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Clamp = b.Operation("Clamp", 1)


def translate(x: b.Tensor, threshold: float, honours_threshold: bool) -> list[b.Value]:
    """Limits each value to the range from 0 to 6, or to an old file's own threshold."""
    b.rule("relu6/general")
    return [Clamp(x, min=0.0, max=threshold if honours_threshold else 6.0)]


def output_dtypes(x: b.Tensor, threshold: float, honours_threshold: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="relu6",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "threshold": b.Parameter(type="float", required=False, default=6.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="relu6",
            sources={"x": ("x",), "threshold": ("threshold",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="relu6",
            sources={"x": ("X",), "threshold": ("threshold",)},
            results={"out": "Out"},
            until=(2, 6),
            sets=("honours_threshold",),
        ),
        b.Spelling(
            format="legacy",
            op="relu6",
            sources={"x": ("X",), "threshold": ("threshold",)},
            results={"out": "Out"},
            since=(2, 6),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("honours_threshold",),
)

FILES = ("specs/ops/activation/relu6.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "18 19", "output_dtypes": "1:22"}
