"""Generated from conv/unfold.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.conv.unfold import TRANSLATOR


def _sample(dilations, kernel_sizes, paddings, strides, x):
    return F.unfold(x, kernel_sizes, strides, paddings, dilations)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dilations": [[1, 1], [2, 1]],
                "kernel_sizes": [[2, 3], [3, 1]],
                "paddings": [[0, 0], [1, 2, 0, 3]],
                "strides": [[1, 1], [2, 3]],
                "x": [Data(shape=[2, 3, 6, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
