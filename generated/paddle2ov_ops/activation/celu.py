"""Generated from activation/celu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Elu = b.Operation("Elu", 1)
Exp = b.Operation("Exp", 1)


def translate(x: b.Tensor, alpha: float) -> list[b.Value]:
    """An ELU whose slope is continuous at zero for any alpha."""
    if alpha > 0:
        b.rule("celu/positive_alpha")
        return [Elu(x * (1 / alpha), alpha=1.0) * alpha]

    b.rule("celu/negative_alpha")
    return [b.select(x < 0, (Exp(x / alpha) - 1) * alpha, x)]


def output_dtypes(x: b.Tensor, alpha: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="celu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "alpha": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="celu",
            sources={"x": ("x",), "alpha": ("alpha",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="celu",
            sources={"x": ("X",), "alpha": ("alpha",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/celu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "12 11 13 14 15", "output_dtypes": "1:22"}
