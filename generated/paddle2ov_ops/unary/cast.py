"""Generated from unary/cast.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import elementwise, logic

Round = b.Operation("Round", 5)


def translate(x: b.Value, dtype: b.DType, cuts_f16: bool, cuts_bf16: bool) -> list[b.Value]:
    """Converts to another dtype. Reals round toward zero to become integers, short integers wrap
    around, all but zero become true, and complex values keep their real part.
    """
    if x.dtype == dtype:
        b.rule("cast/unchanged")
        return [x]

    if dtype == b.bool:
        b.rule("cast/to_boolean")
        return [logic.truth_of(x)]

    if dtype in [b.c64, b.c128] or x.dtype == b.bool:
        b.rule("cast/exact")
        return [b.cast(x, dtype)]

    if dtype in [b.u8, b.i8, b.i16]:
        b.rule("cast/to_short_integer")
        real: b.Value = x.real if x.dtype in [b.c64, b.c128] else x
        return [b.cast(b.cast(real, b.i32), dtype)]

    if dtype == b.f16:
        b.rule("cast/to_f16")
        real = x.real if x.dtype in [b.c64, b.c128] else x
        return [b.cast(as_f16_holds(b.cast(real, b.f32), cuts_f16), b.f16)]

    if dtype == b.bf16:
        b.rule("cast/to_bf16")
        real = x.real if x.dtype in [b.c64, b.c128] else x
        return [b.cast(as_bf16_holds(b.cast(real, b.f32), cuts_bf16), b.bf16)]

    b.rule("cast/general")
    real = x.real if x.dtype in [b.c64, b.c128] else x
    return [b.cast(real, dtype)]


def output_dtypes(x: b.Value, dtype: b.DType, cuts_f16: bool, cuts_bf16: bool) -> list[b.DType]:
    return [dtype]


def nearest_with_bits(x: b.Value, bits: b.Value) -> b.Value:
    """Rounds f32 values to fewer significant bits, ties to even, by Veltkamp's splitting."""
    b.rule("cast.nearest_with_bits()/general")
    raised: b.Value = x * 2.0 ** (24 - bits) + x
    return raised - (raised - x)


def with_bits(x: b.Value, bits: b.Value, cuts: b.Value) -> b.Value:
    """Rounds or cuts f32 values to fewer significant bits."""
    if not cuts:
        b.rule("cast.with_bits()/rounded")
        nearest: b.Value = nearest_with_bits(x, bits)
        return nearest

    b.rule("cast.with_bits()/cut")
    nearest = nearest_with_bits(x, bits)
    previous: b.Value = nearest_with_bits(nearest * (1 - 2.0 ** (-bits)), bits)
    return b.select(b.abs(nearest) > b.abs(x), previous, nearest)


def as_f16_holds(x: b.Value, cuts: b.Value) -> b.Value:
    """The f32 values that f16 holds in place of these."""
    b.rule("cast.as_f16_holds()/general")
    steps: b.Value = x * 2.0**24
    subnormal: b.Value = (
        elementwise.toward_zero(steps) if cuts else Round(steps, mode="half_to_even")
    ) * 2.0 ** (-24)
    finite: b.Value = b.select(b.abs(x) < 2.0 ** (-14), subnormal, with_bits(x, 11, cuts))
    return b.select(b.abs(x) > 65504 if cuts else b.abs(x) >= 65520, x * b.INF, finite)


def as_bf16_holds(x: b.Value, cuts: b.Value) -> b.Value:
    """The f32 values that bf16 holds in place of these."""
    b.rule("cast.as_bf16_holds()/general")
    huge: b.Value = b.abs(x) > 1e30
    rounded: b.Value = with_bits(b.select(huge, x * 2.0 ** (-20), x), 8, cuts)
    return b.select(b.abs(x) == b.INF, x, b.select(huge, rounded * 2.0**20, rounded))


TRANSLATOR = b.Translator(
    op="cast",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "dtype": b.Parameter(type="dtype"),
        "in_dtype": b.Parameter(type="dtype", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="cast",
            sources={"x": ("x",), "dtype": ("dtype",), "in_dtype": ("in_dtype",)},
            results={"out": "0"},
            operands=("x",),
            since=(3, 2),
        ),
        b.Spelling(
            format="pir",
            op="cast",
            sources={"x": ("x",), "dtype": ("dtype",), "in_dtype": ("in_dtype",)},
            results={"out": "0"},
            operands=("x",),
            until=(3, 2),
            sets=("cuts_f16",),
        ),
        b.Spelling(
            format="legacy",
            op="cast",
            sources={"x": ("X",), "dtype": ("out_dtype",), "in_dtype": ("in_dtype",)},
            results={"out": "Out"},
            until=(3, 0),
            sets=("cuts_f16", "cuts_bf16"),
        ),
        b.Spelling(
            format="legacy",
            op="cast",
            sources={"x": ("X",), "dtype": ("out_dtype",), "in_dtype": ("in_dtype",)},
            results={"out": "Out"},
            since=(3, 0),
            until=(3, 2),
            sets=("cuts_f16",),
        ),
        b.Spelling(
            format="legacy",
            op="cast",
            sources={"x": ("X",), "dtype": ("out_dtype",), "in_dtype": ("in_dtype",)},
            results={"out": "Out"},
            since=(3, 2),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("cuts_f16", "cuts_bf16"),
)

FILES = ("specs/ops/unary/cast.yaml",)
LINES = {
    "translate": "78 77 79 81 80 82 84 83 85 87 86 74 88 91 90 74 92 94 93 74 95 96 74 97",
    "output_dtypes": "13",
    "nearest_with_bits": "34 32 35",
    "with_bits": "44 43 41 45 46 41 48 49",
    "as_f16_holds": "60 56 57 58 61",
    "as_bf16_holds": "70 67 68 71",
}
