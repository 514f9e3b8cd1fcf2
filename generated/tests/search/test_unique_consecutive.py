"""Generated from search/unique_consecutive.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.unique_consecutive import TRANSLATOR


def _sample(axis, dtype, return_counts, return_inverse, x):
    return paddle.unique_consecutive(x, return_inverse, return_counts, axis, dtype)


def _reals(x):
    return paddle.unique_consecutive(x, True, True)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [None, 0, -1],
                "dtype": ["int32", "int64"],
                "return_counts": [False, True],
                "return_inverse": [False, True],
                "x": [
                    Data(shape=[9], draw=[0, 1]),
                    Data(shape=[8, 2], draw=[0, 1]),
                    Data(shape=[1, 2, 9], draw=[0, 1]),
                ],
            },
            dtypes=[(["x"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
            thorough=True,
        ),
        testing.Group(
            "reals",
            calls={"pir": _reals, "legacy": _reals},
            vary={
                "x": [
                    Data(
                        values=[
                            1.5,
                            1.5,
                            float("nan"),
                            float("nan"),
                            float("inf"),
                            float("inf"),
                            0,
                            -0.0,
                            1.5,
                        ],
                        dtype="f32",
                        draw=[0, 1],
                    )
                ]
            },
        ),
        testing.Group(
            "empty",
            calls={"pir": _reals},
            vary={"x": [Data(shape=[0], draw=[0, 1])]},
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
