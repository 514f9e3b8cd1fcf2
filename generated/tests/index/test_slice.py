"""Generated from index/slice.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_ops.index.slice import TRANSLATOR


def _sample(axes, ends, input, starts):
    return paddle.slice(input, axes, starts, ends)


def _to_the_largest_end(input):
    return paddle.slice(input, [1], [2], [2**63 - 1])


def _last_row(i, input):
    return input[i]


def _fed_index_and_window(i, input):
    return input[i:, i]


def _end_rows_after_layers(input, matrix):
    def block(x):
        mixed = x + F.gelu(paddle.matmul(F.layer_norm(x, [3]), matrix)) * input[:, :1]
        return mixed - paddle.matmul(mixed, matrix)

    return [block(input)[:, 0], block(input)[:, -1:], block(input)[0], block(input)[:, 1]]


def _end_rows_that_need_the_others(input, matrix):
    shared = paddle.matmul(input, matrix)
    return [
        shared[:, 0],
        paddle.tanh(shared)[:, -1],
        paddle.matmul(input, matrix)[..., 0],
        paddle.matmul(input, matrix, True)[:, 0],
        paddle.matmul(input, input)[0],
        paddle.matmul(F.layer_norm(input, [3, 3]), matrix)[:, 0],
    ]


def _zero_d(input):
    return input[1, -2]


def _complex(input):
    return paddle.as_real(paddle.as_complex(input)[1:, 2])


def _of_a_shape(input):
    return (paddle.shape(input)[1:], paddle.shape(input)[-1])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[0, 1], [-1, 0]],
                "ends": [[3, 99], [-1, 4]],
                "input": [Data(shape=[4, 5]), Data(shape=[4, 5, 6])],
                "starts": [[0, 1], [-3, 2], [-99, 0]],
            },
            dtypes=[
                (
                    ["input"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
            fed={"ends": ["tensor", "list"], "starts": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[0, 1]],
                "ends": [[2, 99]],
                "input": [Data(shape=[4, 5])],
                "starts": [[2, 9]],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"ends": ["tensor", "list"], "starts": ["tensor", "list"]},
        ),
        testing.Group(
            "to-the-largest-end",
            calls={"pir": _to_the_largest_end},
            vary={"input": [Data(shape=[4, 5])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "last-row",
            calls={"pir": _last_row, "legacy": _last_row},
            vary={"i": [Data(values=-1, dtype="i64")], "input": [Data(shape=[3, 4])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-index-and-window",
            calls={"pir": _fed_index_and_window, "legacy": _fed_index_and_window},
            vary={"i": [Data(values=2, dtype="i32")], "input": [Data(shape=[3, 4, 1])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "end-rows-after-layers",
            calls={"pir": _end_rows_after_layers, "legacy": _end_rows_after_layers},
            vary={
                "input": [Data(shape=[2, 4, 3], dynamic=[0, 1])],
                "matrix": [Data(shape=[3, 3], dtype="f32", weight=True)],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "end-rows-that-need-the-others",
            calls={"pir": _end_rows_that_need_the_others, "legacy": _end_rows_that_need_the_others},
            vary={
                "input": [Data(shape=[2, 3, 3], dynamic=[0])],
                "matrix": [Data(shape=[3, 3], dtype="f32", weight=True)],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _zero_d, "legacy": _zero_d},
            vary={"input": [Data(shape=[3, 4])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"input": [Data(shape=[3, 4, 2], dynamic=[0, 1])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "of-a-shape",
            calls={"pir": _of_a_shape, "legacy": _of_a_shape},
            vary={"input": [Data(shape=[3, 4, 5])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={"input": [Data(values=[5, 6, 7], dtype="i32")]},
            release="2.4",
            attrs={"axes": [0], "starts": [1], "ends": [2], "decrease_axis": [0]},
            expect={"out": [6]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
