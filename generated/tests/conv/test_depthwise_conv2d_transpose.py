"""Generated from conv/depthwise_conv2d_transpose.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.conv.depthwise_conv2d_transpose import TRANSLATOR


def _sample(data_format, dilations, filter, output_padding, paddings, x):
    return F.conv2d_transpose(
        x,
        filter,
        stride=[2, 3],
        padding=paddings,
        output_padding=output_padding,
        dilation=dilations,
        groups=4,
        data_format=data_format,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW", "NHWC"],
                "dilations": [[1, 1], [1, 2]],
                "filter": [Data(shape=[4, 1, 3, 2], weight=True)],
                "output_padding": [0, [1, 2]],
                "paddings": [[1, 0], [0, 1, 2, 1], "SAME"],
                "x": [Data(shape=[2, 4, 5, 4], dynamic=[0, 2])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "fused-bias",
            vary={
                "x": [Data(values=[[[[1, 2]], [[5, 6]]]], dtype="f32", dynamic=[0])],
                "filter": [Data(values=[[[[3]]], [[[4]]]], dtype="f32", weight=True)],
                "bias": [Data(values=[10, 20], dtype="f32", dynamic=[])],
            },
            release="2.6",
            attrs={"groups": 2},
            expect={"out": [[[[13, 16]], [[40, 44]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
