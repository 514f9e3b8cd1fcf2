"""Generated from linalg/triangular_solve.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.triangular_solve import TRANSLATOR


def _sample(transpose, unitriangular, upper, x, y):
    return paddle.linalg.triangular_solve(x, y, upper, transpose, unitriangular)


def _complex(transpose, unitriangular, upper, x, y):
    return paddle.as_real(
        paddle.linalg.triangular_solve(
            paddle.complex(x, x * x), paddle.complex(y, y + 1), upper, transpose, unitriangular
        )
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "transpose": [False, True],
                "unitriangular": [False, True],
                "upper": [False, True],
                "x": [
                    Data(shape=[4, 4], draw=[1, 2]),
                    Data(shape=[2, 4, 4], draw=[1, 2]),
                    Data(shape=[3, 1, 4, 4], draw=[1, 2]),
                ],
                "y": [Data(shape=[4, 1]), Data(shape=[2, 4, 3])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={
                "transpose": [True, False],
                "unitriangular": [False, True],
                "upper": [True, False],
                "x": [Data(shape=[4, 4], draw=[1, 2]), Data(shape=[2, 4, 4], draw=[1, 2])],
                "y": [Data(shape=[4, 1])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
