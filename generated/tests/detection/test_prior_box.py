"""Generated from detection/prior_box.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.detection.prior_box import TRANSLATOR


def _sample(
    aspect_ratios, clip, flip, image, input, max_sizes, min_max_aspect_ratios_order, offset, steps
):
    return paddle.vision.ops.prior_box(
        input,
        image,
        [2.0, 4.0],
        max_sizes,
        aspect_ratios,
        [0.1, 0.2, 0.3, 0.4],
        flip,
        clip,
        steps,
        offset,
        min_max_aspect_ratios_order,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "aspect_ratios": [[1.0], [2.0, 3.0], [2.0, 1.0, 0.5, 2.0]],
                "clip": [False, True],
                "flip": [False, True],
                "image": [Data(shape=[1, 3, 10, 17])],
                "input": [Data(shape=[1, 2, 3, 4])],
                "max_sizes": [None, [5.0, 9.0]],
                "min_max_aspect_ratios_order": [False, True],
                "offset": [0.5, 0.25],
                "steps": [[0.0, 0.0], [3.0, 5.0], [3.0, 0.0], [0.0, 5.0]],
            },
            dtypes=[
                (
                    ["image"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                ),
                (["input"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]}),
            ],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
