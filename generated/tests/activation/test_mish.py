"""Generated from activation/mish.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.activation.mish import TRANSLATOR


def _sample(x):
    return F.mish(x)


def _low_threshold_pir(x):
    return paddle._C_ops.mish(x, 1.0)


def _low_threshold_legacy(x):
    return legacy_op("mish", "Out", X=x, threshold=1.0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[]), Data(shape=[0, 3]), Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "low-threshold",
            calls={"pir": _low_threshold_pir, "legacy": _low_threshold_legacy},
            vary={"x": [Data(values=[-2.0, 0.5, 1.0, 1.25, 3.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
