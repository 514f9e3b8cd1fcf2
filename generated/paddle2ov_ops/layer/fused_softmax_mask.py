"""Generated from layer/fused_softmax_mask.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

Softmax = b.Operation("Softmax", 8)


def translate(x: b.Tensor, mask: b.Tensor) -> list[b.Value]:
    """The softmax of attention scores plus a mask."""
    b.rule("fused_softmax_mask/general")
    return [Softmax(x + b.cast(mask, x.dtype), axis=-1)]


def output_dtypes(x: b.Tensor, mask: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fused_softmax_mask",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16)),
        "mask": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fused_softmax_mask",
            sources={"x": ("x",), "mask": ("mask",)},
            results={"out": "0"},
            operands=("x", "mask"),
        ),
        b.Spelling(
            format="legacy",
            op="fused_softmax_mask",
            sources={"x": ("X",), "mask": ("Mask",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/layer/fused_softmax_mask.yaml",)
LINES = {"translate": "19 20", "output_dtypes": "12"}
