"""Generated from random/multinomial.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.random.multinomial import TRANSLATOR


def _sample(num_samples, replacement, x):
    return paddle.multinomial(x**3 * paddle.arange(6, dtype=x.dtype), num_samples, replacement)


def _certain(replacement, x):
    return paddle.multinomial(x, 1, replacement)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "num_samples": [1, 3],
                "replacement": [False, True],
                "x": [Data(shape=[2000, 6], draw=[1, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            fed={"num_samples": ["one"]},
            thorough=True,
            random=True,
        ),
        testing.Group(
            "vector",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "num_samples": [3000],
                "replacement": [True],
                "x": [Data(shape=[6], draw=[1, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"num_samples": ["one"]},
            random=True,
        ),
        testing.Group(
            "certain",
            calls={"pir": _certain, "legacy": _certain},
            vary={
                "replacement": [True, False],
                "x": [
                    Data(values=[[0.0, 2.0, 0.0], [0.0, 0.0, 0.1], [5.0, 0.0, 0.0]], draw=[1, 2])
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
