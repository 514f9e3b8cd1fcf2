"""Generated from linalg/lu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.lu import TRANSLATOR


def _sample(x):
    return paddle.linalg.lu(x, get_infos=True)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[1, 1]),
                    Data(shape=[4, 4]),
                    Data(shape=[2, 5, 3]),
                    Data(shape=[2, 1, 3, 5]),
                ]
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "singular-with-ties",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(values=[[1.0, 2.0, 4.0], [-1.0, -2.0, 1.0], [1.0, 2.0, 3.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
