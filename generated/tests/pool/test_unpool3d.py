"""Generated from pool/unpool3d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.pool.unpool3d import TRANSLATOR


def _sample(indices, size, x):
    return F.max_unpool3d(x, indices, [2, 1, 3], output_size=size)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "indices": [Data(shape=[2, 3, 2, 3, 2], dtype="i32", draw=[0, 71], dynamic=[0, 1])],
                "size": [None, [5, 3, 7]],
                "x": [Data(shape=[2, 3, 2, 3, 2], dynamic=[0, 1])],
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
