"""Generated from create/eye.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.create.eye import TRANSLATOR


def _sample(dtype, num_columns, num_rows):
    return paddle.eye(num_rows, num_columns, dtype)


def _square_pir():
    return paddle._C_ops.eye(3, -1, paddle.float32, paddle.CPUPlace())


def _square_legacy():
    return legacy_op("eye", "Out", num_rows=3)


def _complex(dtype):
    return paddle.as_real(paddle.eye(2, 3, dtype))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["float32", "float64", "int32", "int64"],
                "num_columns": [2, 20],
                "num_rows": [1, 3, 20],
            },
            fed={"num_columns": ["one"], "num_rows": ["one"]},
            thorough=True,
        ),
        testing.Group(
            "square",
            calls={"pir": _square_pir, "legacy": _square_legacy},
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"dtype": ["float32"], "num_columns": [2], "num_rows": [0]},
            fed={"num_columns": ["one"], "num_rows": ["one"]},
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"dtype": ["complex64", "complex128"]},
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
