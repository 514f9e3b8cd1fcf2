"""Generated from norm/data_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.norm.data_norm import TRANSLATOR


def _sample(
    batch_size, batch_square_sum, batch_sum, bias, enable_scale_and_shift, scale_w, slot_dim, x
):
    return legacy_op(
        "data_norm",
        "Y Means Scales",
        X=x,
        BatchSize=batch_size,
        BatchSum=batch_sum,
        BatchSquareSum=batch_square_sum,
        scale_w=scale_w,
        bias=bias,
        slot_dim=slot_dim,
        enable_scale_and_shift=enable_scale_and_shift,
    )[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "batch_size": [Data(shape=[6], draw="positive", weight=True)],
                "batch_square_sum": [Data(shape=[6], draw="positive", weight=True)],
                "batch_sum": [Data(shape=[6], weight=True)],
                "bias": [Data(shape=[6], weight=True)],
                "enable_scale_and_shift": [False, True],
                "scale_w": [Data(shape=[6], weight=True)],
                "slot_dim": [-1, 1, 3],
                "x": [Data(shape=[8, 6], draw="repeating", dynamic=[0])],
            },
            dtypes=[
                (
                    ["batch_size", "batch_square_sum", "batch_sum", "bias", "scale_w", "x"],
                    {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "never-shown",
            calls={"legacy": _sample},
            vary={
                "batch_size": [Data(shape=[6], draw="positive", weight=True)],
                "batch_square_sum": [Data(shape=[6], draw="positive", weight=True)],
                "batch_sum": [Data(shape=[6], weight=True)],
                "bias": [Data(shape=[6], weight=True)],
                "enable_scale_and_shift": [False, True],
                "scale_w": [Data(shape=[6], weight=True)],
                "slot_dim": [3],
                "x": [
                    Data(
                        values=[[0.0, 1.0, 2.0, 0.5, 0.0, 3.0], [-1.0, 1.0, 2.0, 0.0, 4.0, 3.0]],
                        draw="repeating",
                        dynamic=[0],
                    )
                ],
            },
            dtypes=[
                (
                    ["batch_size", "batch_square_sum", "batch_sum", "bias", "scale_w", "x"],
                    {"pir": ["f32"], "legacy": ["f32"]},
                )
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
