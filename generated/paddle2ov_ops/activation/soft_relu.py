"""Generated from activation/soft_relu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Clamp = b.Operation("Clamp", 1)
SoftPlus = b.Operation("SoftPlus", 4)


def translate(x: b.Tensor, threshold: float) -> list[b.Value]:
    """The softplus of values limited to a threshold on either side of zero."""
    b.rule("soft_relu/general")
    return [SoftPlus(Clamp(x, min=-threshold, max=threshold))]


def output_dtypes(x: b.Tensor, threshold: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="soft_relu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "threshold": b.Parameter(type="float", required=False, default=40.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="soft_relu",
            sources={"x": ("X",), "threshold": ("threshold",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/soft_relu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "12 13", "output_dtypes": "1:22"}
