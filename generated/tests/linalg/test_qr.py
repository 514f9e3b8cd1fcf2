"""Generated from linalg/qr.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.qr import TRANSLATOR


def _sample(mode, x):
    return paddle.linalg.qr(x, mode)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "mode": ["reduced", "complete", "r"],
                "x": [
                    Data(shape=[1, 1]),
                    Data(shape=[4, 4]),
                    Data(shape=[2, 5, 3]),
                    Data(shape=[2, 1, 3, 5]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "nothing-to-reflect",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "mode": ["reduced", "complete", "r"],
                "x": [Data(values=[[2.0, 1.0, 3.0], [0.0, 0.0, 1.0], [0.0, 0.0, -4.0]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-on-the-diagonal",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "mode": ["reduced", "complete", "r"],
                "x": [Data(values=[[0.0, 1.0], [3.0, 2.0], [4.0, -1.0]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
