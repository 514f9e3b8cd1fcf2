"""Generated from rewrites/long_spectrum.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _real_0(x):
    return paddle.as_real(paddle.fft.rfft(x))


def _complex_along_a_dynamic_axis_1(columns):
    return paddle.as_real(paddle.fft.fft(paddle.complex(columns, columns * columns), axis=0))


def _short_along_a_dynamic_axis_2(short):
    return paddle.as_real(paddle.fft.rfft(short, axis=0))


def _short_3(short):
    return paddle.as_real(paddle.fft.rfft(short))


def _power_of_two_4(x):
    return paddle.as_real(paddle.fft.rfft(x, 2048))


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "long_spectrum",
    tensors={
        "x": Data(shape=[2, 1501], draw=[-0.1, 0.1], dynamic=[0]),
        "columns": Data(shape=[1100, 2], draw=[-0.1, 0.1], dynamic=[0]),
        "short": Data(shape=[6, 30], dynamic=[0]),
    },
    fires={
        "real": Example(_real_0),
        "complex-along-a-dynamic-axis": Example(_complex_along_a_dynamic_axis_1),
        "short-along-a-dynamic-axis": Example(_short_along_a_dynamic_axis_2),
    },
    misses={
        "short": Example(_short_3),
        "power-of-two": Example(_power_of_two_4),
    },
    goals=["long_spectrum._apply()/unless_1", "long_spectrum._apply()/to"],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
