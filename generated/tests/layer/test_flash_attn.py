"""Generated from layer/flash_attn.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.layer.flash_attn import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "plain",
            vary={
                "q": [Data(values=[[[[1, 0]], [[-1, 2]]]], dtype="f32")],
                "k": [Data(values=[[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype="f32")],
                "v": [Data(values=[[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype="f32")],
            },
            release="2.6",
            attrs={"dropout": 0.5, "is_test": True},
            expect={"out": [[[[3.58396, 0.00787]], [[1.67625, 0.01848]]]]},
        ),
        testing.Group(
            "masked",
            vary={
                "q": [Data(values=[[[[1, 0]], [[-1, 2]]]], dtype="f32")],
                "k": [Data(values=[[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype="f32")],
                "v": [Data(values=[[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype="f32")],
                "attn_mask": [Data(values=[[[[0, 1, -2], [2, 0, 1]]]], dtype="f32")],
            },
            release="3.0",
            expect={"out": [[[[2.44506, -1.28546]], [[1.13456, 1.62071]]]]},
        ),
        testing.Group(
            "causal",
            vary={
                "q": [Data(values=[[[[1, 0]], [[-1, 2]]]], dtype="f32")],
                "k": [Data(values=[[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype="f32")],
                "v": [Data(values=[[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype="f32")],
            },
            release="3.0",
            attrs={"causal": True},
            expect={"out": [[[[1.66048, 0.01857]], [[1.67625, 0.01848]]]]},
        ),
        testing.Group(
            "more-queries",
            vary={
                "q": [Data(values=[[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype="f32")],
                "k": [Data(values=[[[[1, 0]], [[-1, 2]]]], dtype="f32")],
                "v": [Data(values=[[[[1, 2]], [[3, -4]]]], dtype="f32")],
            },
            release="3.0",
            attrs={"causal": True},
            expect={"out": [[[[0, 0]], [[1, 2]], [[1.02833, 1.915]]]]},
        ),
        testing.Group(
            "shared-heads",
            vary={
                "q": [Data(values=[[[[1, 0], [2, 1], [-1, 1], [3, -2]]]], dtype="f32")],
                "k": [Data(values=[[[[1, 0], [2, 1]], [[0, 2], [1, -1]]]], dtype="f32")],
                "v": [Data(values=[[[[1, 0], [5, 2]], [[2, 3], [7, 0]]]], dtype="f32")],
            },
            release="3.0",
            expect={
                "out": [[[[1.33024, 0.99072], [1.5, 1.5], [5.66048, 1.33952], [6.33952, 0.66048]]]]
            },
        ),
        testing.Group(
            "training",
            vary={
                "q": [Data(shape=[1, 2, 1, 2])],
                "k": [Data(shape=[1, 2, 1, 2])],
                "v": [Data(shape=[1, 2, 1, 2])],
            },
            dtypes=[(["q", "k", "v"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            release="3.0",
            attrs={"dropout": 0.5},
            refused="training mode",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
