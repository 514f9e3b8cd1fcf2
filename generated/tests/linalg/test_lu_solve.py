"""Generated from linalg/lu_solve.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.lu_solve import TRANSLATOR


def _sample(b, base, lu, trans):
    return paddle.linalg.lu_solve(b, *paddle.linalg.lu(lu + base.astype(lu.dtype)), trans)


def _any_size(b, base, lu):
    return paddle._C_ops.lu_solve(b, *paddle.linalg.lu(lu + base.astype(lu.dtype)), "T")


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "b": [Data(shape=[3, 2], dynamic=[]), Data(shape=[2, 3, 4], dynamic=[])],
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]], dynamic=[])],
                "lu": [Data(shape=[3, 3], dynamic=[]), Data(shape=[2, 3, 3], dynamic=[])],
                "trans": ["N", "T", "C"],
            },
            dtypes=[(["b", "base", "lu"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "any-size",
            calls={"pir": _any_size},
            vary={
                "b": [Data(shape=[3, 2], dynamic=[0, 1])],
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]], dynamic=[0, 1])],
                "lu": [Data(shape=[3, 3], dynamic=[0, 1])],
            },
            dtypes=[(["b", "base", "lu"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
