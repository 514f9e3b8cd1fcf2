"""Generated from rewrites/norm_into_weights.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _dense_layer_0(gain, shift, w, x):
    return paddle.matmul(F.layer_norm(x, [3], gain, shift), w)


def _spelled_out_1(gain, shift, w, x):
    return paddle.matmul(shift + gain * F.layer_norm(x, [3]), w)


def _transposed_values_2(gain, shift, w, x):
    return paddle.matmul(F.layer_norm(x, [3], gain, shift), w, True, False)


def _transposed_weights_3(gain, shift, w, x):
    return paddle.matmul(F.layer_norm(x, [3], gain, shift), w, False, True)


def _fed_weights_4(gain, shift, x):
    return paddle.matmul(F.layer_norm(x, [3], gain, shift), x)


def _large_weights_5(gain, large, shift, x):
    return paddle.matmul(F.layer_norm(x, [3], gain, shift), large)


def _scale_for_rows_6(rows, shift, w, x):
    return paddle.matmul(F.layer_norm(x, [3]) * rows + shift, w)


def _shift_for_rows_7(gain, rows, w, x):
    return paddle.matmul(F.layer_norm(x, [3]) * gain + rows, w)


def _read_twice_8(gain, shift, w, x):
    normed = F.layer_norm(x, [3], gain, shift)
    return [paddle.matmul(normed, w), normed]


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "norm_into_weights",
    tensors={
        "x": Data(shape=[2, 3, 3], dynamic=[0]),
        "gain": Data(shape=[3], weight=True),
        "shift": Data(shape=[3], weight=True),
        "w": Data(shape=[3, 3], weight=True),
        "large": Data(shape=[3, 90000], weight=True),
        "rows": Data(shape=[3, 3], weight=True),
    },
    fires={
        "dense-layer": Example(_dense_layer_0),
        "spelled-out": Example(_spelled_out_1),
    },
    misses={
        "transposed-values": Example(_transposed_values_2),
        "transposed-weights": Example(_transposed_weights_3),
        "fed-weights": Example(_fed_weights_4),
        "large-weights": Example(_large_weights_5),
        "scale-for-rows": Example(_scale_for_rows_6),
        "shift-for-rows": Example(_shift_for_rows_7),
        "read-twice": Example(_read_twice_8),
    },
    goals=[
        "norm_into_weights._apply()/unless_1",
        "norm_into_weights._apply()/unless_2",
        "norm_into_weights._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
