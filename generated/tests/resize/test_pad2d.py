"""Generated from resize/pad2d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.resize.pad2d import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "constant",
            vary={"x": [Data(values=[[[[1, 2]]]], dtype="f32")]},
            release="1.8",
            attrs={"paddings": [1, 0, 0, 2], "pad_value": -2.5},
            expect={"out": [[[[-2.5, -2.5, -2.5, -2.5], [1, 2, -2.5, -2.5]]]]},
        ),
        testing.Group(
            "reflect",
            vary={"x": [Data(values=[[[[1, 2, 3], [4, 5, 6]]]], dtype="i32")]},
            release="1.8",
            attrs={"paddings": [0, 1, 2, 0], "mode": "reflect"},
            expect={"out": [[[[3, 2, 1, 2, 3], [6, 5, 4, 5, 6], [3, 2, 1, 2, 3]]]]},
        ),
        testing.Group(
            "edge-channels-last",
            vary={"x": [Data(values=[[[[1], [2]]]], dtype="f32")]},
            release="1.8",
            attrs={"paddings": [1, 0, 0, 1], "mode": "edge", "data_format": "NHWC"},
            expect={"out": [[[[1], [2], [2]], [[1], [2], [2]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
