"""Generated from random/truncated_gaussian_random.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.random.truncated_gaussian_random import TRANSLATOR


def _sample_pir(mean, seed, std):
    return paddle._C_ops.truncated_gaussian_random(
        [50, 80], mean, std, seed, -1.0, 2.5, paddle.float32, paddle.CPUPlace()
    )


def _sample_legacy(mean, seed, std):
    return legacy_op(
        "truncated_gaussian_random",
        dict(Out="float32"),
        shape=[50, 80],
        mean=mean,
        std=std,
        seed=seed,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={"mean": [0.0, 1.5], "seed": [0, 7], "std": [1.0, 2.5]},
            thorough=True,
            random=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
