"""Generated from product/bilinear.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Transpose = b.Operation("Transpose", 1)


def translate(x: b.Tensor, y: b.Tensor, weight: b.Tensor, bias: b.Value) -> list[b.Value]:
    """For each output feature, the bilinear form of its matrix on a row of `x` and a row of `y`."""
    b.rule("bilinear/general")
    terms: b.Value = MatMul(x, weight) * y
    forms: b.Value = Transpose(ReduceSum(terms, [2], keep_dims=False), [1, 0])
    return [forms if bias is None else forms + bias]


def output_dtypes(x: b.Tensor, y: b.Tensor, weight: b.Tensor, bias: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="bilinear",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "weight": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bilinear",
            sources={"x": ("x",), "y": ("y",), "weight": ("weight",), "bias": ("bias",)},
            results={"out": "0"},
            operands=("x", "y", "weight", "bias"),
        ),
        b.Spelling(
            format="legacy",
            op="bilinear_tensor_product",
            sources={"x": ("X",), "y": ("Y",), "weight": ("Weight",), "bias": ("Bias",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/product/bilinear.yaml",)
LINES = {"translate": "23 19 20 24", "output_dtypes": "12"}
