"""Generated from fused/fusion_repeated_fc_relu.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
Relu = b.Operation("Relu", 1)


def translate(x: b.Tensor, w: list[b.Value], bias: list[b.Value]) -> list[b.Value]:
    """Several fully connected layers, each with a ReLU."""
    b.rule("fusion_repeated_fc_relu/general")
    return [b.fold(lambda rows, layer: Relu(MatMul(rows, layer[0]) + layer[1]), b.zip(w, bias), x)]


def output_dtypes(x: b.Tensor, w: list[b.Value], bias: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fusion_repeated_fc_relu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "w": b.Parameter(type="tensors", dtypes=(b.f32, b.f64)),
        "bias": b.Parameter(type="tensors", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fusion_repeated_fc_relu",
            sources={"x": ("x",), "w": ("w",), "bias": ("bias",)},
            results={"out": "1"},
            operands=("x", "w", "bias"),
        ),
        b.Spelling(
            format="legacy",
            op="fusion_repeated_fc_relu",
            sources={"x": ("X",), "w": ("W",), "bias": ("Bias",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/fused/fusion_repeated_fc_relu.yaml",)
LINES = {"translate": "18 19", "output_dtypes": "11"}
