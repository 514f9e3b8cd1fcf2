"""Generated from create/memcpy.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.create.memcpy import TRANSLATOR


def _sample_pir(spelling, x):
    return getattr(paddle._C_ops, spelling)(x, 0)


def _sample_legacy(spelling, x):
    return legacy_op(spelling, "Out", X=x, dst_place_type=0)


def _npu_pir(x):
    return paddle._C_ops.npu_identity(x, -1)


def _npu_legacy(x):
    return legacy_op("npu_identity", "out", x=x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "spelling": ["memcpy", "memcpy_d2h", "memcpy_h2d"],
                "x": [Data(shape=[]), Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "i64"], "legacy": ["f32", "i64"]})],
            thorough=True,
        ),
        testing.Group(
            "npu",
            calls={"pir": _npu_pir, "legacy": _npu_legacy},
            vary={"x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
