"""Generated from quantize/moving_average_abs_max_scale.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.quantize.moving_average_abs_max_scale import TRANSLATOR


def _sample(x):
    return legacy_op("moving_average_abs_max_scale", "Out OutScale", X=x, is_test=True)[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={"x": [Data(shape=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "pir",
            vary={"x": [Data(values=[1, -2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            expect={"out": [1, -2]},
        ),
        testing.Group(
            "in-place",
            vary={"x": [Data(values=[1, -2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="moving_average_abs_max_scale_",
            expect={"out": [1, -2]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
