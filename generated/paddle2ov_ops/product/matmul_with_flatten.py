"""Generated from product/matmul_with_flatten.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import products

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, y: b.Tensor, x_num_col_dims: int, y_num_col_dims: int) -> list[b.Value]:
    """Views each operand as a matrix, split after its first few axes, and multiplies them."""
    if y.rank == 2:
        b.rule("matmul_with_flatten/by_matrix")
        return [products.flattened_product(x, y, x_num_col_dims)]

    b.rule("matmul_with_flatten/general")
    columns: b.Value = y.shape[y_num_col_dims:]
    matrix: b.Value = Reshape(y, [b.prod(y.shape[:y_num_col_dims]), b.prod(columns)])
    product: b.Value = products.flattened_product(x, matrix, x_num_col_dims)
    return [Reshape(product, x.shape[:x_num_col_dims] + columns)]


def output_dtypes(
    x: b.Tensor, y: b.Tensor, x_num_col_dims: int, y_num_col_dims: int
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="matmul_with_flatten",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "x_num_col_dims": b.Parameter(type="int", required=False, default=1),
        "y_num_col_dims": b.Parameter(type="int", required=False, default=1),
        "scale_x": b.Parameter(type="float", required=False, default=1.0, passed=False),
        "scale_y": b.Parameter(type="floats", required=False, default=[1.0], passed=False),
        "scale_out": b.Parameter(type="float", required=False, default=1.0, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="matmul_with_flatten",
            sources={
                "x": ("x",),
                "y": ("y",),
                "x_num_col_dims": ("x_num_col_dims",),
                "y_num_col_dims": ("y_num_col_dims",),
                "scale_x": ("scale_x",),
                "scale_y": ("scale_y",),
                "scale_out": ("scale_out",),
            },
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="mul",
            sources={
                "x": ("X",),
                "y": ("Y",),
                "x_num_col_dims": ("x_num_col_dims",),
                "y_num_col_dims": ("y_num_col_dims",),
                "scale_x": ("scale_x",),
                "scale_y": ("scale_y",),
                "scale_out": ("scale_out",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/product/matmul_with_flatten.yaml",)
LINES = {"translate": "24 23 25 26 28 29 30 31", "output_dtypes": "16"}
