"""Generated from product/addmm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import products


def translate(
    input: b.Tensor, x: b.Tensor, y: b.Tensor, beta: float, alpha: float
) -> list[b.Value]:
    """A scaled matrix product plus a scaled addend."""
    b.rule("addmm/general")
    return [products.product_plus(input, x, y, alpha, beta)]


def output_dtypes(
    input: b.Tensor, x: b.Tensor, y: b.Tensor, beta: float, alpha: float
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="addmm",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "beta": b.Parameter(type="float", required=False, default=1.0),
        "alpha": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="addmm",
            sources={
                "input": ("input",),
                "x": ("x",),
                "y": ("y",),
                "beta": ("beta",),
                "alpha": ("alpha",),
            },
            results={"out": "0"},
            operands=("input", "x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="addmm",
            sources={
                "input": ("Input",),
                "x": ("X",),
                "y": ("Y",),
                "beta": ("Beta",),
                "alpha": ("Alpha",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/product/addmm.yaml",)
LINES = {"translate": "20 21", "output_dtypes": "13"}
