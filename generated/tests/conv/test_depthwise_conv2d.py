"""Generated from conv/depthwise_conv2d.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.conv.depthwise_conv2d import TRANSLATOR


def _sample(data_format, dilations, filter, input, paddings, strides):
    return F.conv2d(input, filter, None, strides, paddings, dilations, 4, data_format)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW", "NHWC"],
                "dilations": [[1, 1], [1, 2]],
                "filter": [
                    Data(shape=[4, 1, 3, 2], weight=True),
                    Data(shape=[8, 1, 2, 3], weight=True),
                ],
                "input": [Data(shape=[2, 4, 7, 4], dynamic=[0, 2])],
                "paddings": [[1, 2], [0, 1, 3, 2], "SAME"],
                "strides": [[1, 1], [2, 3]],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
