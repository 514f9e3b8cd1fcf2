"""Generated from sequence/lstm_unit.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.sequence.lstm_unit import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "one-step",
            vary={
                "x": [Data(values=[[0, 1, -1, 0.5]], dtype="f32")],
                "c_prev": [Data(values=[[2]], dtype="f32")],
                "forget_bias": [1.0],
            },
            release="1.8",
            expect={"c": [[1.992653]], "h": [[0.259126]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
