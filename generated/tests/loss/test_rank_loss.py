"""Generated from loss/rank_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.loss.rank_loss import TRANSLATOR


def _sample(label, left, right):
    return legacy_op("rank_loss", "Out", Label=label, Left=left, Right=right)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "label": [
                    Data(shape=[7, 1], draw="unit", dynamic=[0]),
                    Data(shape=[7], draw="unit", dynamic=[0]),
                ],
                "left": [Data(shape=[7, 1], dynamic=[0]), Data(shape=[7], dynamic=[0])],
                "right": [Data(shape=[7, 1], dynamic=[0]), Data(shape=[7], dynamic=[0])],
            },
            dtypes=[(["label", "left", "right"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
