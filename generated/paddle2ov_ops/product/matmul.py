"""Generated from product/matmul.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import products


def translate(
    x: b.Value, y: b.Value, transpose_x: bool, transpose_y: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """The matrix product, with broadcast batches, and vectors as rows or columns."""
    if x.rank == 1 and y.rank == 1 and (b.recorded_rank(_recorded_out) == 1):
        b.rule("matmul/one_element")
        product: b.Value = products.matrix_product(x, y, transpose_x, transpose_y)
        return [product[None]]

    b.rule("matmul/general")
    product = products.matrix_product(x, y, transpose_x, transpose_y)
    return [product]


def output_dtypes(
    x: b.Value, y: b.Value, transpose_x: bool, transpose_y: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="matmul",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
        "y": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
        "transpose_x": b.Parameter(type="bool", required=False, default=False),
        "transpose_y": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="matmul",
            sources={
                "x": ("x",),
                "y": ("y",),
                "transpose_x": ("transpose_x",),
                "transpose_y": ("transpose_y",),
            },
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="matmul_v2",
            sources={
                "x": ("X",),
                "y": ("Y",),
                "transpose_x": ("trans_x",),
                "transpose_y": ("trans_y",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/product/matmul.yaml",)
LINES = {"translate": "29 28 25 30 31 25 32", "output_dtypes": "12"}
