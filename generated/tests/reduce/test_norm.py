"""Generated from reduce/norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.norm import TRANSLATOR


def _sample_pir(axis, epsilon, x):
    return paddle._C_ops.norm(x, axis, epsilon, False)[0]


def _sample_legacy(axis, epsilon, x):
    return legacy_op("norm", "Out Norm", X=x, axis=axis, epsilon=epsilon)[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0, -1],
                "epsilon": [1e-10, 0.5],
                "x": [Data(shape=[5]), Data(shape=[2, 3, 4])],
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
