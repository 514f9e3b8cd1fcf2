"""Generated from loss/margin_cross_entropy.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.loss.margin_cross_entropy import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "all-margins",
            vary={
                "logits": [Data(values=[[0.5, -0.25, 0.75], [0.0, 0.25, -0.5]])],
                "label": [Data(values=[[2], [0]], dtype="i64")],
            },
            dtypes=[(["logits"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="pir margin_cross_entropy",
            attrs={"margin1": 1.5, "margin2": 0.25, "margin3": 0.125, "scale": 4.0},
            expect={
                "softmax": [[0.793969, 0.039529, 0.166502], [0.006767, 0.946128, 0.047105]],
                "loss": [[1.792747], [4.99564]],
            },
        ),
        testing.Group(
            "angular-margin",
            vary={
                "logits": [Data(values=[[0.5, 0.25, -0.75]])],
                "label": [Data(values=[0], dtype="i64")],
            },
            dtypes=[(["logits"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            attrs={"scale": 4.0},
            expect={"softmax": [[0.28419, 0.70293, 0.01287]], "loss": [[1.25811]]},
        ),
        testing.Group(
            "additive-margin",
            vary={"logits": [Data(values=[[1.5, 0.5]])], "label": [Data(values=[0], dtype="i32")]},
            dtypes=[(["logits"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.6",
            attrs={"margin2": 0.0, "margin3": 0.5, "scale": 2.0},
            expect={"softmax": [[0.731059, 0.268941]], "loss": [[0.313262]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
