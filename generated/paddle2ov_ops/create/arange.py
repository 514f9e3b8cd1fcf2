"""Generated from create/arange.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals

Broadcast = b.Operation("Broadcast", 3)
Ceiling = b.Operation("Ceiling", 1)
Concat = b.Operation("Concat", 1)
CumSum = b.Operation("CumSum", 3)
Range = b.Operation("Range", 4)
Reshape = b.Operation("Reshape", 1)


def translate(start: b.Tensor, end: b.Tensor, step: b.Tensor, dtype: b.Value) -> list[b.Value]:
    """Evenly spaced values from a start up to, but without, an end."""
    kind: b.Value = dtype or start.dtype
    first: b.Value
    limit: b.Value
    stride: b.Value
    first, limit, stride = [
        Reshape(b.cast(bound, kind), [], special_zero=False) for bound in [start, end, step]
    ]
    if kind in b.INTEGERS or (
        b.known([first, stride]) and b.float(first) % 1 == b.float(stride) % 1 == 0
    ):
        b.rule("arange/whole_numbers")
        return [Range(first, limit, stride, output_type=kind)]

    if kind == b.f32:
        b.rule("arange/accumulated")
        count: b.Value = b.max(step_count(first, limit, stride), 0)
        terms: b.Value = Concat(first[None], Broadcast(stride, [count], mode="numpy"), axis=0)
        return [CumSum(terms, 0, exclusive=False, reverse=False)[:-1]]

    b.rule("arange/general")
    count = b.max(step_count(first, limit, stride), 0)
    return [first + b.cast(diagonals.counting(count), kind) * stride]


def output_dtypes(start: b.Tensor, end: b.Tensor, step: b.Tensor, dtype: b.Value) -> list[b.DType]:
    return [dtype or start.dtype]


def step_count(first: b.Value, limit: b.Value, stride: b.Value) -> b.Value:
    """How many steps start before the limit, rounded as the bounds' own dtype rounds."""
    if first.dtype == b.f64 and b.known([first, limit, stride]):
        b.rule("arange.step_count()/in_f64")
        return -b.int((b.float(first) - b.float(limit)) / b.float(stride) // 1)

    b.rule("arange.step_count()/general")
    return b.int(Ceiling((limit - first) / stride))


TRANSLATOR = b.Translator(
    op="arange",
    parameters={
        "start": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16)),
        "end": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16)),
        "step": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16)),
        "dtype": b.Parameter(type="dtype", required=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="arange",
            sources={"start": ("start",), "end": ("end",), "step": ("step",), "dtype": ("dtype",)},
            results={"out": "0"},
            operands=("start", "end", "step"),
        ),
        b.Spelling(
            format="legacy",
            op="range",
            sources={"start": ("Start",), "end": ("End",), "step": ("Step",), "dtype": ("dtype",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)
