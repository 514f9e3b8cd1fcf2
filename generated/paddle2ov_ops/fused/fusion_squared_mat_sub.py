"""Generated from fused/fusion_squared_mat_sub.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)


def translate(x: b.Tensor, y: b.Tensor, scalar: float) -> list[b.Value]:
    """The square of a matrix product less the product of the squares, times a number."""
    b.rule("fusion_squared_mat_sub/general")
    product: b.Value = MatMul(x, y)
    return [(product * product - MatMul(x * x, y * y)) * scalar]


def output_dtypes(x: b.Tensor, y: b.Tensor, scalar: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fusion_squared_mat_sub",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "scalar": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fusion_squared_mat_sub",
            sources={"x": ("x",), "y": ("y",), "scalar": ("scalar",)},
            results={"out": "3"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="fusion_squared_mat_sub",
            sources={"x": ("X",), "y": ("Y",), "scalar": ("scalar",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/fused/fusion_squared_mat_sub.yaml",)
LINES = {"translate": "22 19 23", "output_dtypes": "12"}
