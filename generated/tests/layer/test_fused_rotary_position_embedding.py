"""Generated from layer/fused_rotary_position_embedding.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.layer.fused_rotary_position_embedding import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "neighbours",
            vary={
                "q": [Data(values=[[[[1, 2, 3, 4]], [[5, 6, 7, 8]]]], dtype="f32")],
                "k": [Data(values=[[[[-2, -1, 0, 1]], [[2, 3, 4, 5]]]], dtype="f32")],
                "v": [Data(values=[[[[2, 3, 4, 5]], [[6, 7, 8, 9]]]], dtype="f32")],
                "sin": [Data(values=[[1, 0, 2, 1], [0, 1, -1, 2]], dtype="f32")],
                "cos": [Data(values=[[0, 1, 1, 2], [2, 1, 0, 1]], dtype="f32")],
            },
            release="2.6",
            expect={
                "out_q": [[[[-2, 2, -5, 11]], [[10, 11, 8, 22]]]],
                "out_k": [[[[1, -1, -2, 2]], [[4, 5, 5, 13]]]],
                "out_v": [[[[-3, 3, -6, 14]], [[12, 13, 9, 25]]]],
            },
        ),
        testing.Group(
            "halves-by-position",
            vary={
                "q": [Data(values=[[[[1, 2, 3, 4]], [[5, 6, 7, 8]]]], dtype="f32")],
                "sin": [
                    Data(values=[[[[1, 0, 2, 1]], [[0, 1, -1, 2]], [[3, 1, 0, 1]]]], dtype="f32")
                ],
                "cos": [
                    Data(values=[[[[0, 1, 1, 2]], [[2, 1, 0, 1]], [[1, 1, 2, 0]]]], dtype="f32")
                ],
                "position_ids": [Data(values=[[2, 0]], dtype="i64")],
            },
            release="3.0",
            attrs={"use_neox_rotary_style": False},
            expect={"out_q": [[[[-8, -2, 6, 2]], [[-7, 6, 17, 22]]]]},
        ),
        testing.Group(
            "time-major",
            vary={"q": [Data(values=[[[[1, 2, 3, 4]]], [[[5, 6, 7, 8]]]], dtype="f32")]},
            release="3.0",
            attrs={"time_major": True, "rotary_emb_base": 100.0},
            expect={"out_q": [[[[1, 2, 3, 4]]], [[[-2.34731, 7.44917, 6.16636, 8.65887]]]]},
        ),
        testing.Group(
            "no-tables",
            vary={"q": [Data(shape=[1, 2, 1, 4])]},
            dtypes=[(["q"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            attrs={"use_neox_rotary_style": False},
            refused="without `sin` and `cos`",
        ),
        testing.Group(
            "table-per-sample",
            vary={
                "q": [Data(shape=[2, 3, 1, 4])],
                "sin": [Data(shape=[2, 3, 1, 4], dynamic=[])],
                "cos": [Data(shape=[2, 3, 1, 4])],
            },
            dtypes=[(["q", "sin", "cos"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            release="3.0",
            refused="for each sample",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
