"""Generated from linalg/eigh.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.eigh import TRANSLATOR


def _sample(triangle, x):
    w, v = paddle.linalg.eigh(x, triangle)
    return (w, paddle.matmul(v * w.unsqueeze(-2), v, False, True), paddle.matmul(v, v, True, False))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "triangle": ["L", "U"],
                "x": [
                    Data(shape=[1, 1]),
                    Data(shape=[4, 4]),
                    Data(shape=[3, 5, 5]),
                    Data(shape=[2, 1, 2, 2]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "opposite-values",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "triangle": ["L", "U"],
                "x": [Data(values=[[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "larger",
            calls={"pir": _sample, "legacy": _sample},
            vary={"triangle": ["L", "U"], "x": [Data(shape=[30, 30])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
