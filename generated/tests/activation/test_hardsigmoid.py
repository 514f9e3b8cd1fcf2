"""Generated from activation/hardsigmoid.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.activation.hardsigmoid import TRANSLATOR


def _sample(offset, slope, x):
    return F.hardsigmoid(x, slope, offset)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "offset": [0.5, 0.3],
                "slope": [0.1666667, 0.2, -0.7],
                "x": [
                    Data(shape=[], draw=[-5, 5]),
                    Data(shape=[0, 3], draw=[-5, 5]),
                    Data(shape=[2, 3, 4], draw=[-5, 5]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "default",
            calls={"pir": _sample, "legacy": _sample},
            vary={"offset": [0.5], "slope": [0.1666667], "x": [Data(shape=[24], draw=[-5, 5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "other-offset",
            calls={"pir": _sample, "legacy": _sample},
            vary={"offset": [0.3], "slope": [0.1666667], "x": [Data(shape=[24], draw=[-5, 5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "other-slope",
            calls={"pir": _sample, "legacy": _sample},
            vary={"offset": [0.5], "slope": [0.167], "x": [Data(shape=[24], draw=[-5, 5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "offset": [0.5],
                "slope": [0.1666667, 0.2],
                "x": [Data(shape=[19], draw="special")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
