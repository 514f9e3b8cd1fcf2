"""Generated from activation/swish.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op
from paddle2ov_ops.activation.swish import TRANSLATOR


def _sample(x):
    return F.swish(x)


def _ignored_beta(x):
    return legacy_op("swish", "Out", X=x, beta=2.0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[]), Data(shape=[0, 3]), Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "old-beta",
            vary={"x": [Data(values=[-1.0, 0.5])], "beta": [2.0]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            op="legacy swish",
            expect={"out": [-0.1192029, 0.3655293]},
        ),
        testing.Group(
            "ignored-beta",
            calls={"legacy": _ignored_beta},
            vary={"x": [Data(shape=[12])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
