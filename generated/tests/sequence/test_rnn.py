"""Generated from sequence/rnn.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.sequence.rnn import TRANSLATOR


def _sample(h, is_bidirec, mode, num_layers, sequence_length, x):
    kind = dict(LSTM=paddle.nn.LSTM, GRU=paddle.nn.GRU).get(mode, paddle.nn.SimpleRNN)
    options = dict(activation="relu") if mode == "RNN_RELU" else {}
    direction = "bidirect" if is_bidirec else "forward"
    layer = kind(4, 3, num_layers, direction, time_major=True, **options)
    layer.eval()
    runs = num_layers * (1 + is_bidirec)
    return layer(x, (h[:runs], h[-runs:] * 2) if mode == "LSTM" else h[:runs], sequence_length)


def _zero_state(x):
    return paddle.nn.LSTM(4, 3, direction="bidirect")(x)


def _doubles(x):
    paddle.set_default_dtype("float64")
    layer = paddle.nn.GRU(4, 3)
    paddle.set_default_dtype("float32")
    return layer(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "h": [Data(shape=[5, 3, 3], dtype="f32")],
                "is_bidirec": [False, True],
                "mode": ["LSTM", "GRU", "RNN_TANH", "RNN_RELU"],
                "num_layers": [1, 2],
                "sequence_length": [
                    None,
                    Data(values=[2, 5, 1], dtype="i32"),
                    Data(values=[4, 0, 3], dtype="i64"),
                ],
                "x": [Data(shape=[5, 3, 4], dynamic=[0, 1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "stacked",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "h": [Data(shape=[5, 3, 3], dtype="f32")],
                "is_bidirec": [True],
                "mode": ["LSTM", "GRU", "RNN_TANH", "RNN_RELU"],
                "num_layers": [2],
                "sequence_length": [None],
                "x": [Data(shape=[5, 3, 4], dynamic=[0, 1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "stacked-with-lengths",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "h": [Data(shape=[5, 3, 3], dtype="f32")],
                "is_bidirec": [True],
                "mode": ["LSTM", "GRU", "RNN_TANH", "RNN_RELU"],
                "num_layers": [2],
                "sequence_length": [Data(values=[2, 5, 0], dtype="i32")],
                "x": [Data(shape=[5, 3, 4], dynamic=[0, 1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "one-step",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "h": [Data(shape=[5, 3, 3], dtype="f32")],
                "is_bidirec": [False, True],
                "mode": ["LSTM", "GRU", "RNN_TANH", "RNN_RELU"],
                "num_layers": [1],
                "sequence_length": [None],
                "x": [Data(shape=[1, 3, 4], dynamic=[0, 1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-state",
            calls={"pir": _zero_state, "legacy": _zero_state},
            vary={
                "x": [Data(shape=[2, 5, 4], dynamic=[0, 1]), Data(shape=[1, 5, 4], dynamic=[0, 1])]
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "doubles",
            calls={"pir": _doubles, "legacy": _doubles},
            vary={"x": [Data(shape=[5, 3, 4], dynamic=[0, 1])]},
            dtypes=[(["x"], {"pir": ["f64"], "legacy": ["f64"]})],
        ),
        testing.Group(
            "in-place",
            vary={
                "x": [Data(values=[[[1]], [[2]]], dtype="f32", dynamic=[0, 1])],
                "pre_state": [[Data(values=[[[1]], [[0]]], dtype="f32")]],
                "weight_list": [
                    [
                        Data(values=[[2]], dtype="f32"),
                        Data(values=[[3]], dtype="f32"),
                        Data(values=[[1]], dtype="f32"),
                        Data(values=[[1]], dtype="f32"),
                        Data(values=[1], dtype="f32"),
                        Data(values=[0], dtype="f32"),
                        Data(values=[0], dtype="f32"),
                        Data(values=[0], dtype="f32"),
                    ]
                ],
            },
            release="3.0",
            op="rnn_",
            attrs={
                "mode": "RNN_RELU",
                "is_test": True,
                "dropout_prob": 0.5,
                "num_layers": 2,
                "hidden_size": 1,
            },
            expect={"out": [[[6]], [[29]]]},
        ),
        testing.Group(
            "training",
            vary={
                "x": [Data(shape=[2, 1, 1], dynamic=[0, 1])],
                "pre_state": [[Data(shape=[2, 1, 1])]],
                "weight_list": [
                    [
                        Data(shape=[1, 1]),
                        Data(shape=[1, 1]),
                        Data(shape=[1, 1]),
                        Data(shape=[1, 1]),
                        Data(shape=[1]),
                        Data(shape=[1]),
                        Data(shape=[1]),
                        Data(shape=[1]),
                    ]
                ],
            },
            dtypes=[(["x", "pre_state", "weight_list"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            attrs={"dropout_prob": 0.5, "num_layers": 2},
            refused="training mode",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
