"""Generated from reduce/frobenius_norm.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.frobenius_norm import TRANSLATOR


def _sample_pir(axis, keepdim, x):
    return paddle._C_ops.frobenius_norm(x, axis, keepdim, not axis)


def _sample_legacy(axis, keepdim, x):
    return legacy_op("frobenius_norm", "Out", X=x, dim=axis, keep_dim=keepdim, reduce_all=not axis)


def _matrices(x):
    return paddle.linalg.norm(x, "fro", [1, 2])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [[], [1], [-1, 0]],
                "keepdim": [False, True],
                "x": [Data(shape=[5, 1]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "matrices",
            calls={"pir": _matrices, "legacy": _matrices},
            vary={"x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[[3.0, 4.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            attrs={"dim": [0], "reduce_all": True},
            expect={"out": [5]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
