"""Generated from layer/fused_softmax_mask.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.layer.fused_softmax_mask import TRANSLATOR


def _sample(mask, x):
    return paddle.incubate.softmax_mask_fuse(x, mask)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"mask": [Data(shape=[2, 1, 4, 5])], "x": [Data(shape=[2, 3, 4, 5])]},
            dtypes=[(["mask", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
