"""Generated from linalg/slogdet_v2.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.slogdet_v2 import TRANSLATOR


def _sample(base, x):
    return paddle._C_ops.slogdet_v2(x + base.astype(x.dtype))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]])],
                "x": [Data(shape=[3, 3]), Data(shape=[4, 3, 3])],
            },
            dtypes=[(["base", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
