"""Generated from fused/fused_matmul.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.fused.fused_matmul import TRANSLATOR


def _sample(
    fuse_activation, fused_output_scale, matmul_alpha, residual_data, trans_x, trans_y, x, y
):
    return legacy_op(
        "fused_matmul",
        "Out",
        X=x,
        Y=y,
        ResidualData=residual_data,
        trans_x=trans_x,
        trans_y=trans_y,
        matmul_alpha=matmul_alpha,
        fuse_activation=fuse_activation,
        fused_output_scale=fused_output_scale,
        use_mkldnn=True,
    )


def _heads(x, y):
    return legacy_op(
        "fused_matmul",
        "Out",
        X=x,
        Y=y,
        trans_y=True,
        fused_reshape_X=[0, 0, 2, 4],
        fused_transpose_X=[0, 2, 1, 3],
        fused_reshape_Y=[0, 0, 2, 4],
        fused_transpose_Y=[0, 2, 1, 3],
        fused_transpose_Out=[0, 2, 1, 3],
        fused_reshape_Out=[0, 0, 10],
        use_mkldnn=True,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "fuse_activation": ["", "tanh"],
                "fused_output_scale": [1.0, -3.0],
                "matmul_alpha": [1.0, 0.5],
                "residual_data": [None, Data(shape=[2, 4, 4])],
                "trans_x": [False, True],
                "trans_y": [False, True],
                "x": [Data(shape=[2, 4, 4])],
                "y": [Data(shape=[2, 4, 4]), Data(shape=[4, 4])],
            },
            dtypes=[(["residual_data", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "heads",
            calls={"legacy": _heads},
            vary={
                "x": [Data(shape=[2, 3, 8], dynamic=[0])],
                "y": [Data(shape=[2, 5, 8], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "residual-after-merged-heads",
            vary={
                "x": [Data(shape=[1, 2, 3, 4])],
                "y": [Data(shape=[1, 2, 4, 5])],
                "residual_data": [Data(shape=[1, 3, 10])],
            },
            dtypes=[(["x", "y", "residual_data"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.6",
            attrs={"fused_transpose_Out": [0, 2, 1, 3], "fused_reshape_Out": [0, 0, 10]},
            refused="in another order",
        ),
        testing.Group(
            "optimized-by-paddle-3",
            vary={
                "x": [Data(values=[[1.0, 2.0]])],
                "y": [Data(values=[[3.0, -3.0], [1.0, 1.0]])],
                "residual_data": [Data(values=[1.0, 1.0])],
            },
            dtypes=[(["x", "y", "residual_data"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            attrs={"matmul_alpha": 2.0, "fuse_activation": "relu"},
            expect={"out": [[11.0, 0.0]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
