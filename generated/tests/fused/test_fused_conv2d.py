"""Generated from fused/fused_conv2d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.fused.fused_conv2d import TRANSLATOR


def _sample(bias, filter, fuse_activation, input, residual_param):
    return legacy_op(
        "fused_conv2d",
        "Output",
        Input=input,
        Filter=filter,
        Bias=bias,
        ResidualData=residual_param,
        fuse_residual_connection=residual_param is not None,
        fuse_activation=fuse_activation,
        groups=4 // filter.shape[1],
        strides=[1, 1],
        paddings=[1, 1],
        dilations=[1, 1],
        data_format="NCHW",
        is_test=True,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "bias": [Data(shape=[6], weight=True), None],
                "filter": [
                    Data(shape=[6, 4, 3, 3], weight=True),
                    Data(shape=[6, 2, 3, 3], weight=True),
                ],
                "fuse_activation": ["", "relu"],
                "input": [Data(shape=[2, 4, 6, 5], dynamic=[0])],
                "residual_param": [None, Data(shape=[2, 6, 6, 5], dynamic=[0])],
            },
            dtypes=[
                (["bias", "filter", "input", "residual_param"], {"pir": ["f32"], "legacy": ["f32"]})
            ],
            thorough=True,
        ),
        testing.Group(
            "optimized-by-paddle-3",
            vary={
                "input": [Data(values=[[[[1.0, -2.0]]]], dynamic=[0])],
                "filter": [Data(values=[[[[3.0]]]], weight=True)],
                "bias": [Data(values=[2.0], weight=True)],
            },
            dtypes=[(["input", "filter", "bias"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            attrs={
                "strides": [1, 1],
                "paddings": [0, 0],
                "dilations": [1, 1],
                "fuse_activation": "relu",
            },
            expect={"out": [[[[5.0, 0.0]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
