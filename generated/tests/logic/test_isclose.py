"""Generated from logic/isclose.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.isclose import TRANSLATOR


def _sample(atol, equal_nan, rtol, x, y):
    return paddle.isclose(x, y, rtol, atol, equal_nan)


def _sample_where(x, y):
    return x == y


def _complex(equal_nan, x, y):
    return paddle.isclose(paddle.complex(x, y), paddle.complex(y, x + 1), 0.75, 0.5, equal_nan)


def _complex_nan(equal_nan, x, y):
    return paddle.isclose(paddle.as_complex(x), paddle.as_complex(y), 0.5, 0.5, equal_nan)


def _fed_tolerances(atol, rtol, x, y):
    return paddle._C_ops.isclose(x, y, rtol, atol, False)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "atol": [0.0, 1.25],
                "equal_nan": [False, True],
                "rtol": [0.0, 0.75],
                "x": [Data(shape=[]), Data(shape=[5, 8])],
                "y": [Data(shape=[]), Data(shape=[5, 8])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "atol": [0.0],
                "equal_nan": [False, True],
                "rtol": [0.0, 0.5],
                "x": [
                    Data(
                        values=[
                            float("nan"),
                            float("nan"),
                            1.0,
                            float("inf"),
                            float("inf"),
                            float("inf"),
                            1.0,
                            0.0,
                        ]
                    )
                ],
                "y": [
                    Data(
                        values=[
                            float("nan"),
                            1.0,
                            float("nan"),
                            float("inf"),
                            float("-inf"),
                            1.0,
                            float("inf"),
                            1e-16,
                        ]
                    )
                ],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"equal_nan": [False, True], "x": [Data(shape=[40])], "y": [Data(shape=[40])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "complex-nan",
            calls={"pir": _complex_nan, "legacy": _complex_nan},
            vary={
                "equal_nan": [False, True],
                "x": [
                    Data(
                        values=[[float("nan"), 1.0], [1.0, float("nan")], [1.0, 1.0], [9.0, 1.0]],
                        dynamic=[0],
                    )
                ],
                "y": [
                    Data(
                        values=[[1.0, float("nan")], [1.0, 1.0], [float("nan"), 1.0], [1.0, 1.0]],
                        dynamic=[0],
                    )
                ],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "fed-tolerances",
            calls={"pir": _fed_tolerances},
            vary={
                "atol": [Data(values=1.0, dtype="f64")],
                "rtol": [Data(values=0.5, dtype="f64")],
                "x": [Data(shape=[40])],
                "y": [Data(shape=[40])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
