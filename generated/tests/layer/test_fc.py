"""Generated from layer/fc.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, np, paddle
from paddle2ov_ops.layer.fc import TRANSLATOR


def _sample_pir(activation_type, bias, in_num_col_dims, input, padding_weights, w):
    return paddle._C_ops.fc(input, w, bias, in_num_col_dims, activation_type, padding_weights)


def _sample_legacy(activation_type, bias, in_num_col_dims, input, padding_weights, w):
    return legacy_op(
        "fc",
        "Out",
        Input=input,
        W=w,
        Bias=bias,
        in_num_col_dims=in_num_col_dims,
        activation_type=activation_type,
        padding_weights=padding_weights,
    )


def _sample_where(activation_type, bias, in_num_col_dims, input, padding_weights, w):
    return (
        np.prod(input[in_num_col_dims:]) == 6
        and padding_weights == (w[0] == 10)
        and (bias or not activation_type)
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "activation_type": ["", "relu"],
                "bias": [Data(shape=[7], weight=True), Data(shape=[1, 7], weight=True), None],
                "in_num_col_dims": [1, 2],
                "input": [
                    Data(shape=[4, 6], dynamic=[0]),
                    Data(shape=[4, 2, 3], dynamic=[0]),
                    Data(shape=[4, 5, 6], dynamic=[0]),
                ],
                "padding_weights": [False, True],
                "w": [Data(shape=[6, 7], weight=True), Data(shape=[10, 11], weight=True)],
            },
            dtypes=[(["bias", "input", "w"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "fed-bias",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "activation_type": ["", "relu"],
                "bias": [Data(shape=[1, 7], dynamic=[])],
                "in_num_col_dims": [1],
                "input": [Data(shape=[4, 6], dynamic=[0])],
                "padding_weights": [False],
                "w": [Data(shape=[6, 7], weight=True)],
            },
            dtypes=[(["bias", "input", "w"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
