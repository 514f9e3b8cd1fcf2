"""Generated from detection/lod_reset.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.detection.lod_reset import TRANSLATOR


def _sample(x, y):
    rows = legacy_op("lod_reset", "Out", X=x, Y=y, target_lod=[0, 2, 5])
    copy = legacy_op("lod_reset", "Out", X=x * 2, Y=rows)
    return [rows, legacy_op("sequence_expand", "Out", X=x[:2], Y=copy)]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={"x": [Data(shape=[5, 3])], "y": [None, Data(values=[0, 4, 5], dtype="i32")]},
            dtypes=[(["x"], {"pir": ["f32", "i64"], "legacy": ["f32", "i64"]})],
            thorough=True,
        ),
        testing.Group(
            "unknown-lod",
            calls={"legacy": _sample},
            vary={"x": [Data(shape=[5, 3])], "y": [Data(shape=[5, 1], dtype="f32")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            refused="is not known",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
