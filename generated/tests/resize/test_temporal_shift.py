"""Generated from resize/temporal_shift.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.resize.temporal_shift import TRANSLATOR


def _sample(data_format, seg_num, shift_ratio, x):
    return F.temporal_shift(x, seg_num, shift_ratio, data_format=data_format)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW", "NHWC"],
                "seg_num": [1, 2, 3],
                "shift_ratio": [0.25, 0.35, 0.1],
                "x": [Data(shape=[6, 10, 2, 7]), Data(shape=[6, 3, 2, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
