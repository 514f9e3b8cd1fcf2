"""Generated from layer/fused_softmax_mask_upper_triangle.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import builder as b

from ..lib import attention

Softmax = b.Operation("Softmax", 8)


def translate(x: b.Tensor) -> list[b.Value]:
    """The softmax of attention scores, in which no query sees a later key."""
    b.rule("fused_softmax_mask_upper_triangle/general")
    return [Softmax(attention.causally_masked(x, x.shape[-2], x.shape[-1], 0, x.dtype), axis=-1)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fused_softmax_mask_upper_triangle",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fused_softmax_mask_upper_triangle",
            sources={"x": ("X",)},
            results={"out": "0"},
            operands=("X",),
        ),
        b.Spelling(
            format="legacy",
            op="fused_softmax_mask_upper_triangle",
            sources={"x": ("X",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/layer/fused_softmax_mask_upper_triangle.yaml",)
LINES = {"translate": "16 17", "output_dtypes": "9"}
