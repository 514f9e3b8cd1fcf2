"""Generated from create/tril_indices.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.tril_indices import TRANSLATOR


def _sample(cols, dtype, offset, rows, triangle):
    return getattr(paddle, triangle)(rows, cols, offset, dtype)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "cols": [4, 15],
                "dtype": ["int32", "int64"],
                "offset": [0, 2, -1],
                "rows": [3, 20],
                "triangle": ["tril_indices", "triu_indices"],
            },
            thorough=True,
        ),
        testing.Group(
            "none",
            calls={"pir": _sample},
            vary={
                "cols": [4],
                "dtype": ["int32"],
                "offset": [-5],
                "rows": [3],
                "triangle": ["tril_indices"],
            },
        ),
        testing.Group(
            "all",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "cols": [4],
                "dtype": ["int32"],
                "offset": [-5],
                "rows": [3],
                "triangle": ["triu_indices"],
            },
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
