"""Generated from detection/distribute_fpn_proposals.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.detection.distribute_fpn_proposals import TRANSLATOR


def _sample(fpn_rois, max_level, pixel_offset, refer_level, refer_scale, rois_num):
    rois = fpn_rois + paddle.to_tensor([0, 0, 9, 9], fpn_rois.dtype)
    return paddle.vision.ops.distribute_fpn_proposals(
        rois, 2, max_level, refer_level, refer_scale, pixel_offset, rois_num
    )


def _sample_where(fpn_rois):
    return fpn_rois == [9, 4]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "fpn_rois": [Data(shape=[9, 4], draw=[0, 15], dynamic=[0])],
                "max_level": [5, 3],
                "pixel_offset": [False, True],
                "refer_level": [4, 3],
                "refer_scale": [14, 224, 5],
                "rois_num": [Data(values=[4, 2, 3], dtype="i32"), Data(values=[9], dtype="i32")],
            },
            dtypes=[(["fpn_rois"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "sizes-on-boundaries",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "fpn_rois": [
                    Data(
                        values=[[0, 0, 5, 5], [2, 2, 0, 0], [1, 2, 20, 21], [0, 0, 4.99, 5]],
                        dynamic=[0],
                    )
                ],
                "max_level": [5],
                "pixel_offset": [False],
                "refer_level": [4],
                "refer_scale": [14],
                "rois_num": [Data(values=[1, 3], dtype="i32")],
            },
            dtypes=[(["fpn_rois"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "image-without-regions",
            calls={"pir": _sample},
            vary={
                "fpn_rois": [Data(shape=[9, 4], draw=[0, 15], dynamic=[0])],
                "max_level": [5],
                "pixel_offset": [False, True],
                "refer_level": [4],
                "refer_scale": [14],
                "rois_num": [Data(values=[4, 0, 5], dtype="i32")],
            },
            dtypes=[(["fpn_rois"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-regions",
            calls={"pir": _sample},
            vary={
                "fpn_rois": [Data(shape=[0, 4], dynamic=[0])],
                "max_level": [5],
                "pixel_offset": [False, True],
                "refer_level": [4],
                "refer_scale": [14],
                "rois_num": [Data(values=[0, 0], dtype="i32")],
            },
            dtypes=[(["fpn_rois"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
