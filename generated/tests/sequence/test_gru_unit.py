"""Generated from sequence/gru_unit.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.sequence.gru_unit import TRANSLATOR


def _sample_pir(activation, bias, gate_activation, hidden_prev, input, origin_mode, weight):
    return paddle._C_ops.gru_unit(
        input, hidden_prev, weight, bias, activation, gate_activation, origin_mode
    )


def _sample_legacy(activation, bias, gate_activation, hidden_prev, input, origin_mode, weight):
    return legacy_op(
        "gru_unit",
        "Gate ResetHiddenPrev Hidden",
        Input=input,
        HiddenPrev=hidden_prev,
        Weight=weight,
        Bias=bias,
        activation=activation,
        gate_activation=gate_activation,
        origin_mode=origin_mode,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "activation": [0, 1, 2, 3],
                "bias": [Data(shape=[1, 9], weight=True), None],
                "gate_activation": [0, 1, 2, 3],
                "hidden_prev": [Data(shape=[2, 3], dynamic=[0])],
                "input": [Data(shape=[2, 9], dynamic=[0])],
                "origin_mode": [False, True],
                "weight": [Data(shape=[3, 9], draw=[-1, 1], weight=True)],
            },
            dtypes=[
                (
                    ["bias", "hidden_prev", "input", "weight"],
                    {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]},
                )
            ],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
