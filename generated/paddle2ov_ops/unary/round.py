"""Generated from unary/round.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Round = b.Operation("Round", 5)
Sign = b.Operation("Sign", 1)


def translate(x: b.Value, decimals: int, ties_to_even: bool) -> list[b.Value]:
    """Rounds to a number of decimals. Where ties go depends on the release."""
    if x.dtype in b.INTEGERS:
        b.rule("round/integer")
        return [x]

    if decimals == 0:
        b.rule("round/whole")
        return [nearest_whole(x, ties_to_even)]

    if decimals > 0:
        b.rule("round/fraction")
        unit: b.Value = 10.0 ** b.abs(decimals)
        return [nearest_whole(x * unit, ties_to_even) / unit]

    b.rule("round/tens")
    unit = 10.0 ** b.abs(decimals)
    return [nearest_whole(b.true_quotient(x, unit), ties_to_even) * unit]


def output_dtypes(x: b.Value, decimals: int, ties_to_even: bool) -> list[b.DType]:
    return [x.dtype]


def nearest_whole(x: b.Value, ties_to_even: b.Value) -> b.Value:
    """Rounds. The plugin's own mode for ties away from zero takes 0.49999997 to 1."""
    if ties_to_even:
        b.rule("round.nearest_whole()/to_even")
        even: b.Value = Round(x, mode="half_to_even")
        return even

    b.rule("round.nearest_whole()/away_from_zero")
    even = Round(x, mode="half_to_even")
    return b.select(b.abs(x - even) == 0.5, x + Sign(x) * 0.5, even)


TRANSLATOR = b.Translator(
    op="round",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
        "decimals": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="round",
            sources={"x": ("x",), "decimals": ("decimals",)},
            results={"out": "0"},
            operands=("x",),
            since=(3, 1),
            sets=("ties_to_even",),
        ),
        b.Spelling(
            format="pir",
            op="round",
            sources={"x": ("x",), "decimals": ("decimals",)},
            results={"out": "0"},
            operands=("x",),
            until=(3, 1),
        ),
        b.Spelling(
            format="legacy",
            op="round",
            sources={"x": ("X",), "decimals": ("decimals",)},
            results={"out": "Out"},
            until=(3, 1),
        ),
        b.Spelling(
            format="legacy",
            op="round",
            sources={"x": ("X",), "decimals": ("decimals",)},
            results={"out": "Out"},
            since=(3, 1),
            sets=("ties_to_even",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("ties_to_even",),
    partwise=True,
)

FILES = ("specs/ops/unary/round.yaml", "specs/lib/signatures.yaml")
LINES = {
    "translate": "41 40 42 44 43 45 47 46 37 48 49 37 50",
    "output_dtypes": "1:10",
    "nearest_whole": "31 30 28 32 33 28 34",
}
