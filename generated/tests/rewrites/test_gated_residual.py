"""Generated from rewrites/gated_residual.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _residual_first_0(x):
    return x + x * F.sigmoid(x.mean([2, 3], keepdim=True))


def _residual_last_1(x):
    return F.sigmoid(x.mean([2, 3], keepdim=True)) * x + x


def _other_image_2(x):
    return x + (x - 1) * F.sigmoid(x.mean([2, 3], keepdim=True))


def _gate_for_pixels_3(x):
    return x + x * F.sigmoid(x)


def _gate_for_few_pixels_4(small):
    return small + small * F.sigmoid(small)


def _fixed_gate_5(scale, x):
    return x + x * scale


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "gated_residual",
    tensors={
        "x": Data(shape=[2, 3, 4, 5], dynamic=[0, 2, 3]),
        "small": Data(shape=[2, 3, 2, 2], dynamic=[0]),
        "scale": Data(shape=[1, 3, 1, 1], weight=True),
    },
    fires={
        "residual-first": Example(_residual_first_0),
        "residual-last": Example(_residual_last_1),
    },
    misses={
        "other-image": Example(_other_image_2),
        "gate-for-pixels": Example(_gate_for_pixels_3),
        "gate-for-few-pixels": Example(_gate_for_few_pixels_4),
        "fixed-gate": Example(_fixed_gate_5),
    },
    goals=[
        "gated_residual._apply()/unless_1",
        "gated_residual._apply()/unless_2",
        "gated_residual._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
