"""Generated from fused/fused_matmul.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fused_layers, products

Reshape = b.Operation("Reshape", 1)
Transpose = b.Operation("Transpose", 1)


def translate(
    x: b.Tensor,
    y: b.Tensor,
    residual_data: b.Value,
    trans_x: bool,
    trans_y: bool,
    matmul_alpha: float,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
    fused_output_scale: float,
    fused_reshape_x: list[b.Value],
    fused_transpose_x: list[b.Value],
    fused_reshape_y: list[b.Value],
    fused_transpose_y: list[b.Value],
    fused_reshape_out: list[b.Value],
    fused_transpose_out: list[b.Value],
) -> list[b.Value]:
    """A matrix product with the reshaping, scaling, sum and activation that were fused into it."""
    if residual_data is not None and fused_reshape_out and fused_transpose_out:
        b.rule("fused_matmul/misplaced_residual")
        raise b.Refusal(
            "Paddle adds its residual in another order than the layers that were fused did; convert the model as it was exported"
        )

    b.rule("fused_matmul/general")
    left: b.Value
    right: b.Value
    left, right = [
        Transpose(Reshape(z, b.weighed(shape), special_zero=True), b.weighed(order))
        if b.weighed(shape) and b.weighed(order)
        else z
        for z, shape, order in b.each(
            [[x, fused_reshape_x, fused_transpose_x], [y, fused_reshape_y, fused_transpose_y]]
        )
    ]
    product: b.Value = products.matrix_product(left, right, trans_x, trans_y) * matmul_alpha
    merged: b.Value = (
        Reshape(Transpose(product, fused_transpose_out), fused_reshape_out, special_zero=True)
        if fused_reshape_out and fused_transpose_out
        else product
    )
    summed: b.Value = merged if residual_data is None else merged + residual_data
    return [
        fused_layers.activated(summed, fuse_activation, fuse_alpha, fuse_beta) * fused_output_scale
    ]


def output_dtypes(
    x: b.Tensor,
    y: b.Tensor,
    residual_data: b.Value,
    trans_x: bool,
    trans_y: bool,
    matmul_alpha: float,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
    fused_output_scale: float,
    fused_reshape_x: list[b.Value],
    fused_transpose_x: list[b.Value],
    fused_reshape_y: list[b.Value],
    fused_transpose_y: list[b.Value],
    fused_reshape_out: list[b.Value],
    fused_transpose_out: list[b.Value],
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fused_matmul",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.bf16)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.bf16)),
        "residual_data": b.Parameter(type="tensor", dtypes=(b.f32, b.bf16), required=False),
        "trans_x": b.Parameter(type="bool", required=False, default=False),
        "trans_y": b.Parameter(type="bool", required=False, default=False),
        "matmul_alpha": b.Parameter(type="float", required=False, default=1.0),
        "fuse_activation": b.Parameter(type="str", required=False, default=""),
        "fuse_alpha": b.Parameter(type="float", required=False, default=0.0),
        "fuse_beta": b.Parameter(type="float", required=False, default=0.0),
        "fused_output_scale": b.Parameter(type="float", required=False, default=1.0),
        "fused_reshape_x": b.Parameter(type="ints", required=False, default=[]),
        "fused_transpose_x": b.Parameter(type="ints", required=False, default=[]),
        "fused_reshape_y": b.Parameter(type="ints", required=False, default=[]),
        "fused_transpose_y": b.Parameter(type="ints", required=False, default=[]),
        "fused_reshape_out": b.Parameter(type="ints", required=False, default=[]),
        "fused_transpose_out": b.Parameter(type="ints", required=False, default=[]),
        "scale_in_eltwise": b.Parameter(
            type="float", required=False, default=0.0, only=[0.0], passed=False
        ),
        "alpha": b.Parameter(type="float", required=False, passed=False),
        "transpose_X": b.Parameter(type="bool", required=False, passed=False),
        "transpose_Y": b.Parameter(type="bool", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fused_matmul",
            sources={
                "x": ("x",),
                "y": ("y",),
                "residual_data": ("residual_data",),
                "trans_x": ("trans_x",),
                "trans_y": ("trans_y",),
                "matmul_alpha": ("matmul_alpha",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
                "fused_output_scale": ("fused_output_scale",),
                "fused_reshape_x": ("fused_reshape_x",),
                "fused_transpose_x": ("fused_transpose_x",),
                "fused_reshape_y": ("fused_reshape_y",),
                "fused_transpose_y": ("fused_transpose_y",),
                "fused_reshape_out": ("fused_reshape_out",),
                "fused_transpose_out": ("fused_transpose_out",),
                "scale_in_eltwise": ("scale_in_eltwise",),
                "alpha": ("alpha",),
                "transpose_X": ("transpose_X",),
                "transpose_Y": ("transpose_Y",),
            },
            results={"out": "0"},
            operands=("x", "y", "residual_data"),
            registered=False,
        ),
        b.Spelling(
            format="legacy",
            op="fused_matmul",
            sources={
                "x": ("X",),
                "y": ("Y",),
                "residual_data": ("ResidualData",),
                "trans_x": ("trans_x",),
                "trans_y": ("trans_y",),
                "matmul_alpha": ("matmul_alpha",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
                "fused_output_scale": ("fused_output_scale",),
                "fused_reshape_x": ("fused_reshape_X",),
                "fused_transpose_x": ("fused_transpose_X",),
                "fused_reshape_y": ("fused_reshape_Y",),
                "fused_transpose_y": ("fused_transpose_Y",),
                "fused_reshape_out": ("fused_reshape_Out",),
                "fused_transpose_out": ("fused_transpose_Out",),
                "scale_in_eltwise": ("Scale_in_eltwise",),
                "alpha": ("alpha",),
                "transpose_X": ("transpose_X",),
                "transpose_Y": ("transpose_Y",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/fused/fused_matmul.yaml",)
LINES = {"translate": "51 50 53 55 40 43 45 47 56", "output_dtypes": "29"}
