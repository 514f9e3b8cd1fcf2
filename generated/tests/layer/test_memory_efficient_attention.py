"""Generated from layer/memory_efficient_attention.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.layer.memory_efficient_attention import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "biased",
            vary={
                "query": [Data(values=[[[[1, 0]], [[-1, 2]]]], dtype="f32")],
                "key": [Data(values=[[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype="f32")],
                "value": [Data(values=[[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype="f32")],
                "bias": [Data(values=[[[[0, 1, -2], [2, 0, 1]]]], dtype="f32")],
            },
            release="3.0",
            attrs={"dropout_p": 0.5, "is_test": True},
            expect={"output": [[[[2.44506, -1.28546]], [[1.13456, 1.62071]]]]},
        ),
        testing.Group(
            "causal",
            vary={
                "query": [Data(values=[[[[1, 0]], [[-1, 2]]]], dtype="f32")],
                "key": [Data(values=[[[[1, 2]], [[0, 1]], [[2, -1]]]], dtype="f32")],
                "value": [Data(values=[[[[1, 2]], [[3, -4]], [[5, 0]]]], dtype="f32")],
            },
            release="3.0",
            attrs={"causal": True, "scale": 0.25},
            expect={"output": [[[[1, 2]], [[1.87565, -0.62694]]]]},
        ),
        testing.Group(
            "shared-heads",
            vary={
                "query": [
                    Data(
                        values=[[[[1, 0, 2, 0], [2, 1, 0, -1], [-1, 1, 0, 1], [3, -2, 1, 0]]]],
                        dtype="f32",
                    )
                ],
                "key": [
                    Data(
                        values=[[[[1, 0, 1, 2], [2, 1, 0, 0]], [[0, 2, -1, 1], [1, -1, 2, 1]]]],
                        dtype="f32",
                    )
                ],
                "value": [Data(values=[[[[1], [5]], [[2], [7]]]], dtype="f32")],
            },
            release="3.0",
            expect={"output": [[[[1.07586], [1.62246], [6.0], [6.63515]]]]},
        ),
        testing.Group(
            "training",
            vary={
                "query": [Data(shape=[1, 2, 1, 2])],
                "key": [Data(shape=[1, 2, 1, 2])],
                "value": [Data(shape=[1, 2, 1, 2])],
            },
            dtypes=[(["query", "key", "value"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            release="3.0",
            attrs={"dropout_p": 0.5},
            refused="training mode",
        ),
        testing.Group(
            "packed",
            vary={
                "query": [Data(shape=[1, 2, 1, 2])],
                "key": [Data(shape=[1, 2, 1, 2])],
                "value": [Data(shape=[1, 2, 1, 2])],
                "cu_seqlens_q": [Data(values=[0, 1, 2], dtype="i32")],
            },
            dtypes=[(["query", "key", "value"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            release="3.0",
            refused="packs several sequences",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
