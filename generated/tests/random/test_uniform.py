"""Generated from random/uniform.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.random.uniform import TRANSLATOR


def _sample(dtype, high, low, seed, shape):
    return paddle.uniform(shape, dtype, low, high, seed)


def _independent(shape):
    return paddle.rand(shape) - paddle.rand(shape)


def _same_draws_for_all_readers(shape):
    draws = paddle.rand(shape)
    return paddle.ones(shape) - draws + draws


def _seeded_alike(shape):
    return paddle.uniform(shape, seed=3) - paddle.uniform(shape, seed=3)


def _zero_d():
    return paddle.ceil(paddle.uniform([], min=4.25, max=4.75))


def _diagonal():
    return paddle.ceil(
        legacy_op(
            "uniform_random",
            dict(Out="float32"),
            shape=[4, 4],
            min=0.25,
            max=0.75,
            diag_num=3,
            diag_step=4,
            diag_val=7.0,
        )
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["float32", "float64"],
                "high": [3.0, 9.5],
                "low": [-1.0, 2.0],
                "seed": [0, 7],
                "shape": [[40, 50]],
            },
            fed={"shape": ["tensor", "list"]},
            thorough=True,
            random=True,
        ),
        testing.Group(
            "fed-bounds",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["float32"],
                "high": [3.0],
                "low": [-1.0],
                "seed": [0],
                "shape": [[40, 50]],
            },
            fed={"high": ["one"], "low": ["one"]},
            random=True,
        ),
        testing.Group(
            "independent",
            calls={"pir": _independent, "legacy": _independent},
            vary={"shape": [[40, 50]]},
            fed={"shape": ["tensor", "list"]},
            random=True,
        ),
        testing.Group(
            "same-draws-for-all-readers",
            calls={"pir": _same_draws_for_all_readers, "legacy": _same_draws_for_all_readers},
            vary={"shape": [[2, 3]]},
            fed={"shape": ["tensor", "list"]},
        ),
        testing.Group(
            "seeded-alike",
            calls={"pir": _seeded_alike, "legacy": _seeded_alike},
            vary={"shape": [[2, 3]]},
            fed={"shape": ["tensor", "list"]},
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _zero_d, "legacy": _zero_d},
        ),
        testing.Group(
            "diagonal",
            calls={"legacy": _diagonal},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
