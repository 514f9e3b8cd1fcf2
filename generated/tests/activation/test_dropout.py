"""Generated from activation/dropout.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_ops.activation.dropout import TRANSLATOR


def _sample_pir(mode, p, x):
    return paddle.assign(paddle._C_ops.dropout(x, None, p, True, mode, 0, False))


def _sample_legacy(mode, p, x):
    return F.dropout(x, p, training=False, mode=mode.replace("downgrade", "downscale"))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "mode": ["downgrade_in_infer", "upscale_in_train"],
                "p": [0.2, 1.0],
                "x": [Data(shape=[2, 5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            fed={"p": ["one"]},
            thorough=True,
        ),
        testing.Group(
            "training",
            vary={
                "x": [Data(values=[1.0, 2.0, 3.0, 4.0, 5.0, 6.0])],
                "p": [0.375],
                "mode": ["downgrade_in_infer"],
                "seed": [7],
                "fix_seed": [True],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="pir dropout",
            expect={"out": [0.0, 2.0, 0.0, 0.0, 5.0, 6.0]},
        ),
        testing.Group(
            "training-upscaled",
            vary={
                "x": [Data(values=[1.0, 2.0, 3.0, 4.0, 5.0, 6.0])],
                "p": [0.375],
                "mode": ["upscale_in_train"],
                "seed_tensor": [7],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            op="legacy dropout",
            expect={"out": [0.0, 3.2, 0.0, 0.0, 8.0, 9.6]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
