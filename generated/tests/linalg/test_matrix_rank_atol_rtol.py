"""Generated from linalg/matrix_rank_atol_rtol.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.matrix_rank_atol_rtol import TRANSLATOR


def _sample(absolute, hermitian, relative, x):
    return paddle.linalg.matrix_rank(x, hermitian=hermitian, atol=absolute, rtol=relative)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "absolute": [0.0, 2.5],
                "hermitian": [False, True],
                "relative": [None, 0.1, 0.6],
                "x": [Data(shape=[4, 4]), Data(shape=[3, 5, 5])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "default-applies",
            calls={"pir": _sample},
            vary={
                "absolute": [0.0],
                "hermitian": [False, True],
                "relative": [None],
                "x": [Data(values=[[1.0, 0.0], [0.0, 1e-08]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "default-gives-way",
            calls={"pir": _sample},
            vary={
                "absolute": [1e-10],
                "hermitian": [False, True],
                "relative": [None],
                "x": [Data(values=[[1.0, 0.0], [0.0, 1e-08]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "narrow",
            vary={"x": [Data(values=[[1.0, 0.0], [0.0, 4.0]])], "atol": [Data(values=2.0)]},
            dtypes=[(["x", "atol"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            expect={"out": 1},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
