"""Generated from detection/box_decoder_and_assign.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.detection.box_decoder_and_assign import TRANSLATOR


def _sample(box_clip, box_score, prior_box, prior_box_var, target_box):
    return legacy_op(
        "box_decoder_and_assign",
        "DecodeBox OutputAssignBox",
        PriorBox=prior_box,
        PriorBoxVar=prior_box_var,
        TargetBox=target_box,
        BoxScore=box_score,
        box_clip=box_clip,
    )


def _sample_where(box_score, prior_box, target_box):
    return prior_box[1] == 4 and target_box[1] == 4 * box_score[1]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            where=_sample_where,
            vary={
                "box_clip": [4.135, 0.3],
                "box_score": [
                    Data(shape=[7, 3], dynamic=[0]),
                    Data(shape=[7, 3], draw="repeating", dynamic=[0]),
                ],
                "prior_box": [Data(shape=[7, 4], dynamic=[0])],
                "prior_box_var": [Data(shape=[4], draw="unit", dynamic=[])],
                "target_box": [Data(shape=[7, 12], dynamic=[0])],
            },
            dtypes=[
                (
                    ["box_score", "prior_box", "prior_box_var", "target_box"],
                    {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]},
                )
            ],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
