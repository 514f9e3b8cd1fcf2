"""Generated from layer/fsp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.layer.fsp import TRANSLATOR


def _sample(x, y):
    return legacy_op("fsp", "Out", X=x, Y=y)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "x": [Data(shape=[2, 3, 4, 5])],
                "y": [Data(shape=[2, 6, 4, 5]), Data(shape=[2, 1, 4, 5])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
