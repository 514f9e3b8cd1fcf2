"""Generated from rewrites/long_signal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _natural_length_0(x):
    return paddle.fft.irfft(paddle.as_complex(x))


def _given_lengths_1(x):
    return [paddle.fft.irfft(paddle.as_complex(x), n) for n in (1101, 1500)]


def _along_a_dynamic_axis_2(columns):
    return paddle.fft.irfft(paddle.as_complex(columns), axis=0)


def _short_3(x):
    return paddle.fft.irfft(paddle.as_complex(x), 30)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "long_signal",
    tensors={
        "x": Data(shape=[2, 700, 2], dynamic=[0]),
        "columns": Data(shape=[700, 3, 2], dynamic=[0]),
    },
    fires={
        "natural-length": Example(_natural_length_0),
        "given-lengths": Example(_given_lengths_1),
        "along-a-dynamic-axis": Example(_along_a_dynamic_axis_2),
    },
    misses={
        "short": Example(_short_3),
    },
    goals=[
        "long_signal._apply()/unless_1",
        "long_signal._apply()/to",
        "long_signal.signal_by_chirps()/general",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
