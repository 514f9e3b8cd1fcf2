"""Generated from activation/elu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Elu = b.Operation("Elu", 1)


def translate(x: b.Tensor, alpha: float) -> list[b.Value]:
    """Keeps positive values, and bends the others toward -alpha."""
    b.rule("elu/general")
    return [Elu(x, alpha=alpha)]


def output_dtypes(x: b.Tensor, alpha: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="elu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "alpha": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="elu",
            sources={"x": ("x",), "alpha": ("alpha",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="elu",
            sources={"x": ("X",), "alpha": ("alpha",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/elu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "11 12", "output_dtypes": "1:22"}
