"""Generated from activation/selu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Elu = b.Operation("Elu", 1)


def translate(x: b.Tensor, scale: float, alpha: float) -> list[b.Value]:
    """An ELU times a fixed scale."""
    b.rule("selu/general")
    return [Elu(x, alpha=alpha) * scale]


def output_dtypes(x: b.Tensor, scale: float, alpha: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="selu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "scale": b.Parameter(type="float", required=False, default=1.0507009873554805),
        "alpha": b.Parameter(type="float", required=False, default=1.6732632423543772),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="selu",
            sources={"x": ("x",), "scale": ("scale",), "alpha": ("alpha",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="selu",
            sources={"x": ("X",), "scale": ("scale",), "alpha": ("alpha",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/selu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "12 13", "output_dtypes": "1:22"}
