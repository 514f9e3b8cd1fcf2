"""Generated from unary/cast.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.cast import TRANSLATOR


def _sample(dtype, x):
    return paddle.cast(x, dtype)


def _integer_round_trip(dtype, x):
    return paddle.cast(paddle.cast(x * 1.5, dtype), "float32") * 0.5 + x


def _integers_wrap_around(dtype, x):
    return paddle.cast(paddle.cast(x, dtype), "int64") + x


def _signed_bytes(x):
    return paddle.cast(paddle.cast(x, "int8"), "float32") + x


def _f16_round_trip(x):
    return paddle.cast(paddle.cast(x, "float16"), "float32") * 100000000.0


def _f16_many(x):
    return x.cast("float16").cast("float32")


def _bf16_round_trip(x):
    return paddle.cast(paddle.cast(x, "bfloat16"), "float32")


def _from_complex(dtype, x):
    return paddle.cast(paddle.as_complex(x), dtype)


def _to_complex(dtype, x):
    return paddle.as_real(paddle.cast(x, dtype))


def _wider_complex(x):
    return paddle.as_real(paddle.cast(paddle.as_complex(x), "complex128"))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": [
                    "float32",
                    "float64",
                    "float16",
                    "int32",
                    "int64",
                    "int16",
                    "int8",
                    "uint8",
                    "bool",
                ],
                "x": [Data(shape=[]), Data(shape=[0, 2]), Data(shape=[2, 5])],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["bool", "u8", "i16", "i32", "i64", "f16", "f32", "f64"],
                        "legacy": ["bool", "u8", "i16", "i32", "i64", "f16", "f32", "f64"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "unchanged",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": ["float32"], "x": [Data(shape=[3], dtype="f32")]},
        ),
        testing.Group(
            "from-boolean",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": ["float32", "float16", "uint8"], "x": [Data(shape=[8], dtype="bool")]},
            thorough=True,
        ),
        testing.Group(
            "fractions-are-true",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["bool"],
                "x": [Data(values=[0.0, 0.25, -0.5, 256.0, float("nan")], dtype="f32")],
            },
        ),
        testing.Group(
            "integer-round-trip",
            calls={"pir": _integer_round_trip, "legacy": _integer_round_trip},
            vary={
                "dtype": ["int64", "int32", "int16", "uint8"],
                "x": [Data(values=[-1.9, 1.9, 0.5, 100.7, -200.3, 30000.5, -70000.1], dtype="f32")],
            },
            thorough=True,
        ),
        testing.Group(
            "integers-wrap-around",
            calls={"pir": _integers_wrap_around, "legacy": _integers_wrap_around},
            vary={
                "dtype": ["int32", "int16", "uint8", "float32"],
                "x": [Data(values=[-3, 128, 300, -32769, 16777217], dtype="i64")],
            },
            thorough=True,
        ),
        testing.Group(
            "signed-bytes",
            calls={"pir": _signed_bytes},
            vary={"x": [Data(values=[-3.5, 128.0, 300.7, -200.0], dtype="f32")]},
        ),
        testing.Group(
            "f16-round-trip",
            calls={"pir": _f16_round_trip, "legacy": _f16_round_trip},
            vary={
                "x": [
                    Data(
                        values=[
                            1.0009,
                            -1.9999,
                            2049.0,
                            2051.0,
                            65504.0,
                            65504.5,
                            65519.0,
                            -65520.0,
                            1e-07,
                            -3.103e-05,
                            7.1e-05,
                            0.0,
                            3e38,
                            float("-inf"),
                            float("nan"),
                        ],
                        dtype="f32",
                    )
                ]
            },
        ),
        testing.Group(
            "f16-many",
            calls={"pir": _f16_many, "legacy": _f16_many},
            vary={"x": [Data(shape=[200], dtype="f32")]},
        ),
        testing.Group(
            "bf16-round-trip",
            calls={"pir": _bf16_round_trip, "legacy": _bf16_round_trip},
            vary={
                "x": [
                    Data(
                        values=[
                            1.007,
                            -1.999,
                            257.0,
                            259.0,
                            70000.0,
                            0.0,
                            1.234e37,
                            -3.4e38,
                            float("inf"),
                        ],
                        dtype="f32",
                    )
                ]
            },
        ),
        testing.Group(
            "from-complex",
            calls={"pir": _from_complex},
            vary={
                "dtype": ["float32", "int32", "bool"],
                "x": [
                    Data(values=[[0.0, 0.0], [0.0, 1.5], [-2.75, 0.5]], dtype="f32", dynamic=[0])
                ],
            },
            thorough=True,
        ),
        testing.Group(
            "to-complex",
            calls={"pir": _to_complex},
            vary={"dtype": ["complex64", "complex128"], "x": [Data(shape=[5])]},
            dtypes=[(["x"], {"pir": ["f32", "i32"], "legacy": ["f32", "i32"]})],
            thorough=True,
        ),
        testing.Group(
            "wider-complex",
            calls={"pir": _wider_complex},
            vary={"x": [Data(shape=[5, 2], dtype="f32", dynamic=[0])]},
        ),
        testing.Group(
            "pir-3-1",
            vary={"x": [Data(values=[2051.0, 65510.0], dtype="f32")], "dtype": ["float16"]},
            release="3.1",
            op="pir cast",
            expect={"out": [2050.0, float("inf")]},
        ),
        testing.Group(
            "legacy-3-1",
            vary={"x": [Data(values=[2051.0, 65510.0], dtype="f32")], "dtype": ["float16"]},
            release="3.1",
            op="legacy cast",
            expect={"out": [2050.0, float("inf")]},
        ),
        testing.Group(
            "legacy-3-2",
            vary={"x": [Data(values=[2051.0, 65510.0], dtype="f32")], "dtype": ["float16"]},
            release="3.2",
            op="legacy cast",
            expect={"out": [2052.0, 65504.0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
