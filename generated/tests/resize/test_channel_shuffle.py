"""Generated from resize/channel_shuffle.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.resize.channel_shuffle import TRANSLATOR


def _sample(data_format, groups, x):
    return F.channel_shuffle(x, groups, data_format)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW", "NHWC"],
                "groups": [1, 2, 3],
                "x": [Data(shape=[2, 6, 2, 12], dynamic=[0, 2])],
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
