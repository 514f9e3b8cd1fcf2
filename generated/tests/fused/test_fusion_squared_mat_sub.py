"""Generated from fused/fusion_squared_mat_sub.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.fused.fusion_squared_mat_sub import TRANSLATOR


def _sample_pir(scalar, x, y):
    return paddle._C_ops.fusion_squared_mat_sub(x, y, scalar)


def _sample_legacy(scalar, x, y):
    return legacy_op(
        "fusion_squared_mat_sub", "SquaredX SquaredY SquaredXY Out", X=x, Y=y, scalar=scalar
    )[3]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "scalar": [1.0, 0.5],
                "x": [Data(shape=[3, 4], dynamic=[0])],
                "y": [Data(shape=[4, 5], dynamic=[])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
