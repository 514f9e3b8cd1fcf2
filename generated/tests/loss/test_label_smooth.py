"""Generated from loss/label_smooth.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.loss.label_smooth import TRANSLATOR


def _sample(epsilon, label, prior_dist):
    return F.label_smooth(label, prior_dist, epsilon)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "epsilon": [0.1, 0.75],
                "label": [Data(shape=[3, 4]), Data(shape=[2, 3, 4])],
                "prior_dist": [None, Data(shape=[1, 4])],
            },
            dtypes=[(["label", "prior_dist"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"epsilon": [0.1], "label": [Data(shape=[])], "prior_dist": [Data(shape=[1])]},
            dtypes=[(["label", "prior_dist"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
