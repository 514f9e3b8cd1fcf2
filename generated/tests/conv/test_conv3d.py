"""Generated from conv/conv3d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.conv.conv3d import TRANSLATOR


def _sample(data_format, dilations, filter, groups, input, paddings, strides):
    return F.conv3d(input, filter, None, strides, paddings, dilations, groups, data_format)


def _sample_where(filter, groups):
    return filter[1] * groups == 4


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "data_format": ["NCDHW", "NDHWC"],
                "dilations": [[1, 1, 1], [1, 2, 1]],
                "filter": [
                    Data(shape=[2, 4, 3, 2, 1], weight=True),
                    Data(shape=[6, 2, 2, 1, 3], weight=True),
                ],
                "groups": [1, 2],
                "input": [Data(shape=[2, 4, 5, 6, 4], dynamic=[0, 2, 3])],
                "paddings": [[1, 2, 0], [0, 1, 2, 1, 1, 0], "SAME", "VALID"],
                "strides": [[1, 1, 1], [2, 3, 1]],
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
