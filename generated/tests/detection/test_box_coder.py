"""Generated from detection/box_coder.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.detection.box_coder import TRANSLATOR


def _sample(axis, box_normalized, code_type, prior_box, prior_box_var, target_box):
    priors = paddle.concat([prior_box[:, :2], prior_box[:, 2:] + 4], 1)
    return paddle.vision.ops.box_coder(
        priors, prior_box_var, target_box, code_type, box_normalized, axis
    )


def _sample_where(axis, code_type, target_box):
    return target_box == (
        [5, 4] if code_type == "encode_center_size" else [[2, 3, 4], [3, 2, 4]][axis]
    )


def _fixed_variance(prior_box, target_box):
    fixed = [0.1, 0.2, 0.3, 0.4]
    return [
        paddle.vision.ops.box_coder(prior_box, fixed, target_box, "decode_center_size", axis=1),
        paddle.vision.ops.box_coder(prior_box, fixed, target_box[:, 0]),
    ]


def _no_variance_pir(prior_box, target_box):
    return paddle._C_ops.box_coder(prior_box, None, target_box, "decode_center_size", True, 0, [])


def _no_variance_legacy(prior_box, target_box):
    return legacy_op(
        "box_coder",
        "OutputBox",
        PriorBox=prior_box,
        TargetBox=target_box,
        code_type="decode_center_size",
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "axis": [0, 1],
                "box_normalized": [False, True],
                "code_type": ["encode_center_size", "decode_center_size"],
                "prior_box": [Data(shape=[3, 4], draw=[0, 3], dynamic=[0])],
                "prior_box_var": [Data(shape=[3, 4], draw="unit", dynamic=[0])],
                "target_box": [
                    Data(shape=[5, 4], draw=[-2, 2], dynamic=[0]),
                    Data(shape=[2, 3, 4], draw=[-2, 2], dynamic=[0]),
                    Data(shape=[3, 2, 4], draw=[-2, 2], dynamic=[0]),
                ],
            },
            dtypes=[
                (
                    ["prior_box", "prior_box_var", "target_box"],
                    {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "fixed-variance",
            calls={"pir": _fixed_variance, "legacy": _fixed_variance},
            vary={
                "prior_box": [Data(shape=[3, 4], draw=[0, 3], dynamic=[0])],
                "target_box": [Data(shape=[3, 2, 4], draw=[-2, 2], dynamic=[0])],
            },
            dtypes=[(["prior_box", "target_box"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-variance",
            calls={"pir": _no_variance_pir, "legacy": _no_variance_legacy},
            vary={
                "prior_box": [Data(shape=[3, 4], draw=[0, 3], dynamic=[0])],
                "target_box": [Data(shape=[2, 3, 4], draw=[-2, 2], dynamic=[0])],
            },
            dtypes=[(["prior_box", "target_box"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
