"""Generated from linalg/lu_unpack.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.lu_unpack import TRANSLATOR


def _sample(unpack_ludata, unpack_pivots, x):
    p, l, u = paddle.linalg.lu_unpack(*paddle.linalg.lu(x), unpack_ludata, unpack_pivots)
    return [p] * unpack_pivots + [l, u] * unpack_ludata


def _sample_where(unpack_ludata, unpack_pivots):
    return unpack_ludata or unpack_pivots


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "unpack_ludata": [False, True],
                "unpack_pivots": [False, True],
                "x": [Data(shape=[4, 4]), Data(shape=[2, 5, 3]), Data(shape=[2, 1, 3, 5])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
