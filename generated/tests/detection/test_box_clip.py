"""Generated from detection/box_clip.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.detection.box_clip import TRANSLATOR


def _sample_pir(im_info, input):
    rois, _, _ = paddle.vision.ops.distribute_fpn_proposals(
        input, 2, 3, 2, 9, rois_num=paddle.to_tensor([2, 3], "int32")
    )
    return paddle._C_ops.box_clip(rois[0], im_info)


def _sample_legacy(im_info, input):
    rows = legacy_op("lod_reset", "Out", X=input, target_lod=[0, 2, 5])
    return legacy_op("box_clip", "Output", Input=rows, ImInfo=im_info)


def _sample_where(input):
    return input == [5, 4]


def _no_lod(im_info, input):
    return legacy_op("box_clip", "Output", Input=input, ImInfo=im_info)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "im_info": [Data(values=[[9, 13, 2], [5, 7, 0.75]], dynamic=[0])],
                "input": [Data(shape=[5, 4], draw=[-4, 12], dynamic=[0])],
            },
            dtypes=[(["im_info", "input"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "by-class",
            calls={"legacy": _sample_legacy},
            vary={
                "im_info": [Data(values=[[9, 13, 2], [5, 7, 0.75]], dynamic=[0])],
                "input": [Data(shape=[5, 3, 4], draw=[-4, 12], dynamic=[0])],
            },
            dtypes=[(["im_info", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-lod",
            calls={"legacy": _no_lod},
            vary={
                "im_info": [Data(values=[[9, 13, 2], [5, 7, 0.75]], dynamic=[0])],
                "input": [Data(shape=[5, 4], draw=[-4, 12], dynamic=[0])],
            },
            dtypes=[(["im_info", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
            refused="how many of its rows",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
