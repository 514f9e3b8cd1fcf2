"""Generated from fused/fusion_repeated_fc_relu.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.fused.fusion_repeated_fc_relu import TRANSLATOR


def _sample_pir(bias, w, x):
    return paddle._C_ops.fusion_repeated_fc_relu(x, w, bias)


def _sample_legacy(bias, w, x):
    return legacy_op("fusion_repeated_fc_relu", "ReluOut Out", X=x, W=w, Bias=bias)[1]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bias": [
                    [Data(shape=[5], weight=True), Data(shape=[2], weight=True)],
                    [Data(shape=[1, 5], weight=True), Data(shape=[1, 2], weight=True)],
                ],
                "w": [[Data(shape=[4, 5], weight=True), Data(shape=[5, 2], weight=True)]],
                "x": [Data(shape=[3, 4], dynamic=[0])],
            },
            dtypes=[(["bias", "w", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
