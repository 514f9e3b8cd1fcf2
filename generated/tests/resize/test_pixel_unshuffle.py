"""Generated from resize/pixel_unshuffle.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.resize.pixel_unshuffle import TRANSLATOR


def _sample(data_format, downscale_factor, x):
    return F.pixel_unshuffle(x, downscale_factor, data_format)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW", "NHWC"],
                "downscale_factor": [1, 2, 3],
                "x": [Data(shape=[2, 6, 12, 6], dynamic=[0])],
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
