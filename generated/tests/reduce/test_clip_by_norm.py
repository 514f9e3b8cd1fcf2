"""Generated from reduce/clip_by_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.clip_by_norm import TRANSLATOR


def _sample_pir(max_norm, x):
    return paddle._C_ops.clip_by_norm(x, max_norm)


def _sample_legacy(max_norm, x):
    return legacy_op("clip_by_norm", "Out", X=x, max_norm=max_norm)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "max_norm": [0.5, 20.0],
                "x": [Data(shape=[]), Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "nan",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={"max_norm": [0.5], "x": [Data(values=[1.0, float("nan"), -2.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
