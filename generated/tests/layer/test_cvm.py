"""Generated from layer/cvm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.layer.cvm import TRANSLATOR


def _sample_pir(cvm, use_cvm, x):
    return paddle._C_ops.cvm(x, cvm, use_cvm)


def _sample_legacy(cvm, use_cvm, x):
    return legacy_op("cvm", "Y", X=x, CVM=cvm, use_cvm=use_cvm)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "cvm": [Data(shape=[3, 2], dynamic=[0])],
                "use_cvm": [False, True],
                "x": [
                    Data(shape=[3, 5], draw="positive", dynamic=[0]),
                    Data(shape=[3, 3], draw="positive", dynamic=[0]),
                ],
            },
            dtypes=[(["cvm", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
