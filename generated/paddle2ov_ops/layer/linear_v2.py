"""Generated from layer/linear_v2.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)


def translate(
    input: b.Tensor, weight: b.Tensor, bias: b.Tensor, transpose_weight: bool
) -> list[b.Value]:
    """A fully connected layer over the last axis."""
    b.rule("linear_v2/general")
    return [MatMul(input, weight, transpose_a=False, transpose_b=transpose_weight) + bias]


def output_dtypes(
    input: b.Tensor, weight: b.Tensor, bias: b.Tensor, transpose_weight: bool
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="linear_v2",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "weight": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "transpose_weight": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="linear_v2",
            sources={
                "input": ("input",),
                "weight": ("weight",),
                "bias": ("bias",),
                "transpose_weight": ("transpose_weight",),
            },
            results={"out": "0"},
            operands=("input", "weight", "bias"),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/layer/linear_v2.yaml",)
LINES = {"translate": "19 20", "output_dtypes": "13"}
