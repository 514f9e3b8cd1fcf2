"""Generated from activation/dropout.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_ops.activation.dropout import TRANSLATOR


def _sample_pir(mode, p, x):
    return paddle.assign(paddle._C_ops.dropout(x, None, p, True, mode, 0, False))


def _sample_legacy(mode, p, x):
    return F.dropout(x, p, training=False, mode=mode.replace("downgrade", "downscale"))


def _training(fix_seed, mode, p, x):
    return paddle._C_ops.dropout(x, None, p, False, mode, 5, fix_seed)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "mode": ["downgrade_in_infer", "upscale_in_train"],
                "p": [0.2, 1.0],
                "x": [Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            fed={"p": ["one"]},
            thorough=True,
        ),
        testing.Group(
            "training",
            calls={"pir": _training},
            vary={
                "fix_seed": [False, True],
                "mode": ["downgrade_in_infer", "upscale_in_train"],
                "p": [0.2, 1.0],
                "x": [Data(shape=[50, 80], draw=[1, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"p": ["one"]},
            thorough=True,
            random=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
