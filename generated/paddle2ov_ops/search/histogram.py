"""Generated from search/histogram.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing, ordering

Broadcast = b.Operation("Broadcast", 3)
Floor = b.Operation("Floor", 1)
Gather = b.Operation("Gather", 8)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)


def translate(
    input: b.Tensor, weight: b.Value, bins: int, low: b.Value, high: b.Value, density: bool
) -> list[b.Value]:
    """How many values, or how much weight, fall into each of some bins of equal width."""
    if density:
        b.rule("histogram/normalized")
        values: b.Value = Reshape(input if input.dtype in b.FLOATS else b.cast(input, b.i64), [-1])
        given: b.Value = [low, high] if input.dtype in b.FLOATS else [b.int(low), b.int(high)]
        least: b.Value
        most: b.Value
        least, most = (
            [b.const(bound, values.dtype) for bound in b.each(given)]
            if given[0] != given[1]
            else [
                Gather(values, ordering.first_extreme(values, 0, end, b.i64), 0)
                for end in b.each(["min", "max"])
            ]
        )
        margin: b.Value = b.cast(least == most, values.dtype)
        left: b.Value = least - margin
        right: b.Value = most + margin
        span: b.Value = right - left
        inside: b.Value = (values >= left) & (values <= right)
        stretched: b.Value = b.select(inside, values - left, 0) * bins
        guess: b.Value = b.cast(Floor(b.cast(stretched, b.f32) / b.cast(span, b.f32)), values.dtype)
        place: b.Value = (
            b.cast(guess, b.i64)
            + b.cast(stretched >= (guess + 1) * span, b.i64)
            - b.cast(stretched < guess * span, b.i64)
        )
        amounts: b.Value = (
            b.cast(inside, b.f32 if density else b.i64)
            if weight is None
            else b.select(inside, b.cast(Reshape(weight, [-1]), b.f32), 0)
        )
        totals: b.Value = indexing.scattered_slices(
            Broadcast(b.const(0, amounts.dtype), [bins]),
            b.min(place, bins - 1),
            amounts,
            0,
            "sum",
            True,
        )
        return [totals * (bins / b.cast(span, b.f32) / ReduceSum(totals, [0], keep_dims=False))]

    b.rule("histogram/counted")
    values = Reshape(input if input.dtype in b.FLOATS else b.cast(input, b.i64), [-1])
    given = [low, high] if input.dtype in b.FLOATS else [b.int(low), b.int(high)]
    least, most = (
        [b.const(bound, values.dtype) for bound in b.each(given)]
        if given[0] != given[1]
        else [
            Gather(values, ordering.first_extreme(values, 0, end, b.i64), 0)
            for end in b.each(["min", "max"])
        ]
    )
    margin = b.cast(least == most, values.dtype)
    left = least - margin
    right = most + margin
    span = right - left
    inside = (values >= left) & (values <= right)
    stretched = b.select(inside, values - left, 0) * bins
    guess = b.cast(Floor(b.cast(stretched, b.f32) / b.cast(span, b.f32)), values.dtype)
    place = (
        b.cast(guess, b.i64)
        + b.cast(stretched >= (guess + 1) * span, b.i64)
        - b.cast(stretched < guess * span, b.i64)
    )
    amounts = (
        b.cast(inside, b.f32 if density else b.i64)
        if weight is None
        else b.select(inside, b.cast(Reshape(weight, [-1]), b.f32), 0)
    )
    totals = indexing.scattered_slices(
        Broadcast(b.const(0, amounts.dtype), [bins]),
        b.min(place, bins - 1),
        amounts,
        0,
        "sum",
        True,
    )
    return [totals]


def output_dtypes(
    input: b.Tensor, weight: b.Value, bins: int, low: b.Value, high: b.Value, density: bool
) -> list[b.DType]:
    return [b.i64 if weight is None and (not density) else b.f32]


TRANSLATOR = b.Translator(
    op="histogram",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "weight": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64), required=False),
        "bins": b.Parameter(type="int", required=False, default=100),
        "low": b.Parameter(type="number", required=False, default=0),
        "high": b.Parameter(type="number", required=False, default=0),
        "density": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="histogram",
            sources={
                "input": ("input",),
                "weight": ("weight",),
                "bins": ("bins",),
                "low": ("min",),
                "high": ("max",),
                "density": ("density",),
            },
            results={"out": "0"},
            operands=("input", "weight"),
        ),
        b.Spelling(
            format="legacy",
            op="histogram",
            sources={
                "input": ("X",),
                "weight": ("Weight",),
                "bins": ("bins",),
                "low": ("min",),
                "high": ("max",),
                "density": ("density",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/search/histogram.yaml",)
LINES = {
    "translate": "47 46 22 23 25 27 28 29 30 31 32 34 36 39 42 48 49 22 23 25 27 28 29 30 31 32 34 36 39 42 50",
    "output_dtypes": "15",
}
