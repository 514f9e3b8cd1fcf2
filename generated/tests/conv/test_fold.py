"""Generated from conv/fold.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.conv.fold import TRANSLATOR


def _sample(dilations, output_sizes, paddings, strides, x):
    return F.fold(x, output_sizes, [2, 3], strides, paddings, dilations)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dilations": [[1, 1]],
                "output_sizes": [[4, 6]],
                "paddings": [[0, 0]],
                "strides": [[1, 1]],
                "x": [Data(shape=[2, 18, 12], dynamic=[])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "strided",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dilations": [[1, 1]],
                "output_sizes": [[7, 12]],
                "paddings": [[0, 0]],
                "strides": [[2, 3]],
                "x": [Data(shape=[2, 18, 12], dynamic=[])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "dilated",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dilations": [[2, 3]],
                "output_sizes": [[5, 10]],
                "paddings": [[0, 0]],
                "strides": [[1, 1]],
                "x": [Data(shape=[2, 18, 12], dynamic=[])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "padded",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dilations": [[1, 1]],
                "output_sizes": [[2, 2]],
                "paddings": [[1, 2]],
                "strides": [[1, 1]],
                "x": [Data(shape=[2, 18, 12], dynamic=[])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "unevenly-padded",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dilations": [[1, 1]],
                "output_sizes": [[5, 8]],
                "paddings": [[1, 2, 0, 3]],
                "strides": [[2, 3]],
                "x": [Data(shape=[2, 18, 12], dynamic=[])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
