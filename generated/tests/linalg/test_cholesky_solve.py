"""Generated from linalg/cholesky_solve.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.cholesky_solve import TRANSLATOR


def _sample(upper, x, y):
    return paddle.linalg.cholesky_solve(x, y, upper)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "upper": [False, True],
                "x": [Data(shape=[4, 1]), Data(shape=[2, 4, 3])],
                "y": [
                    Data(shape=[4, 4], draw=[1, 2]),
                    Data(shape=[2, 4, 4], draw=[1, 2]),
                    Data(shape=[3, 1, 4, 4], draw=[1, 2]),
                ],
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
