"""Generated from detection/density_prior_box.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.detection.density_prior_box import TRANSLATOR


def _sample(clip, fixed_ratios, flatten_to_2d, image, input, offset, steps):
    return legacy_op(
        "density_prior_box",
        "Boxes Variances",
        Input=input,
        Image=image,
        variances=[0.1, 0.2, 0.3, 0.4],
        clip=clip,
        flatten_to_2d=flatten_to_2d,
        step_w=steps[0],
        step_h=steps[1],
        offset=offset,
        fixed_sizes=[2.0, 7.0],
        fixed_ratios=fixed_ratios,
        densities=[3, 2],
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "clip": [False, True],
                "fixed_ratios": [[1.0], [2.0, 0.7]],
                "flatten_to_2d": [False, True],
                "image": [Data(shape=[1, 3, 21, 28]), Data(shape=[1, 3, 10, 37])],
                "input": [Data(shape=[1, 2, 3, 4])],
                "offset": [0.5, 0.25],
                "steps": [[0.0, 0.0], [9.0, 14.0]],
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
