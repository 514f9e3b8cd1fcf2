"""Generated from reduce/renorm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.reduce.renorm import TRANSLATOR


def _sample(axis, max_norm, p, x):
    return paddle.renorm(x, p, axis, max_norm)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1],
                "max_norm": [1.5, 4.0],
                "p": [1.0, 2.0, 3.5],
                "x": [Data(shape=[5]), Data(shape=[6, 2]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "degenerate",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [0], "max_norm": [1.5], "p": [0.0, float("inf")], "x": [Data(shape=[5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            refused="does not compute a norm",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
