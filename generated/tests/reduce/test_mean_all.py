"""Generated from reduce/mean_all.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.mean_all import TRANSLATOR


def _sample_pir(x):
    return paddle._C_ops.mean_all(x)


def _sample_legacy(x):
    return legacy_op("mean", "Out", X=x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={"x": [Data(shape=[]), Data(shape=[5]), Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[1.0, 4.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [2.5]},
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample_pir},
            vary={"x": [Data(shape=[2, 0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
