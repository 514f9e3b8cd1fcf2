"""Generated from product/legacy_matmul.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)
Squeeze = b.Operation("Squeeze", 1)


def translate(
    x: b.Tensor,
    y: b.Tensor,
    transpose_x: bool,
    transpose_y: bool,
    alpha: float,
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """The first matrix product, which scales its result and transposes vectors too."""
    added_axes: b.Value = ([-2] if x.rank == 1 and (not transpose_x) else []) + (
        [-1] if y.rank == 1 and (not transpose_y) else []
    )
    if not added_axes:
        b.rule("legacy_matmul/matrices")
        left: b.Value = x[None] if x.rank == 1 else x
        right: b.Value = y[:, None] if y.rank == 1 else y
        product: b.Value = (
            MatMul(left, right, transpose_a=transpose_x, transpose_b=transpose_y) * alpha
        )
        return [product]

    left = x[None] if x.rank == 1 else x
    right = y[:, None] if y.rank == 1 else y
    product = MatMul(left, right, transpose_a=transpose_x, transpose_b=transpose_y) * alpha
    if b.len(added_axes) == product.rank and b.recorded_rank(_recorded_out) == 1:
        b.rule("legacy_matmul/one_element")
        return [Reshape(product, [1])]

    b.rule("legacy_matmul/with_vector")
    return [Squeeze(product, added_axes)]


def output_dtypes(
    x: b.Tensor,
    y: b.Tensor,
    transpose_x: bool,
    transpose_y: bool,
    alpha: float,
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="legacy_matmul",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "transpose_x": b.Parameter(type="bool", required=False, default=False),
        "transpose_y": b.Parameter(type="bool", required=False, default=False),
        "alpha": b.Parameter(type="float", required=False, default=1.0),
        "head_number": b.Parameter(type="int", required=False, default=1, only=[1], passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="legacy_matmul",
            sources={
                "x": ("x",),
                "y": ("y",),
                "transpose_x": ("transpose_x",),
                "transpose_y": ("transpose_y",),
                "alpha": ("alpha",),
                "head_number": ("head_number",),
            },
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="matmul",
            sources={
                "x": ("X",),
                "y": ("Y",),
                "transpose_x": ("transpose_X",),
                "transpose_y": ("transpose_Y",),
                "alpha": ("alpha",),
                "head_number": ("head_number",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/product/legacy_matmul.yaml",)
LINES = {"translate": "32 37 36 28 29 30 38 28 29 30 40 39 41 42 43", "output_dtypes": "15"}
