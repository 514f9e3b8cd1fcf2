"""Generated from linalg/svd.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.svd import TRANSLATOR


def _sample(full_matrices, x):
    u, s, vh = paddle.linalg.svd(x, full_matrices)
    k = paddle.shape(s)[-1]
    product = paddle.matmul(u[..., :k] * s.unsqueeze(-2), vh[..., :k, :])
    return (s, product, paddle.matmul(u, u, True, False), paddle.matmul(vh, vh, False, True))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "full_matrices": [False, True],
                "x": [
                    Data(shape=[1, 1]),
                    Data(shape=[4, 4]),
                    Data(shape=[2, 5, 3]),
                    Data(shape=[2, 1, 3, 6]),
                    Data(shape=[4, 1]),
                    Data(shape=[1, 4]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "rank-one",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "full_matrices": [False, True],
                "x": [Data(values=[[1.0, 2.0, -1.0], [2.0, 4.0, -2.0], [3.0, 6.0, -3.0]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "full_matrices": [False, True],
                "x": [Data(values=[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "equal-columns",
            calls={"pir": _sample, "legacy": _sample},
            vary={"full_matrices": [False, True], "x": [Data(values=[[2.0, 1.0], [1.0, 2.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "larger",
            calls={"pir": _sample, "legacy": _sample},
            vary={"full_matrices": [False, True], "x": [Data(shape=[40, 30])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
