"""Generated from create/assign.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.create.assign import TRANSLATOR


def _sample(x):
    return paddle.assign(x)


def _into_another(x):
    return paddle._C_ops.assign_out_(x, paddle.full([3], 7.0))


def _detached(x):
    return x.detach()


def _shared_pir(x):
    return paddle._C_ops.share_data(x)


def _shared_legacy(x):
    return legacy_op("share_data", "Out", X=x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[]), Data(shape=[5]), Data(shape=[2, 3, 4])]},
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "into-another",
            calls={"pir": _into_another},
            vary={"x": [Data(shape=[3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "detached",
            calls={"pir": _detached},
            vary={"x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "shared",
            calls={"pir": _shared_pir, "legacy": _shared_legacy},
            vary={"x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
