"""Generated from create/arange.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Broadcast = b.Operation("Broadcast", 3)
Concat = b.Operation("Concat", 1)
CumSum = b.Operation("CumSum", 3)
Range = b.Operation("Range", 4)
Reshape = b.Operation("Reshape", 1)


def translate(
    start: b.Tensor, end: b.Tensor, step: b.Tensor, dtype: b.Value, inclusive: bool
) -> list[b.Value]:
    """Values a step apart, from a start toward an end."""
    kind: b.Value = dtype or start.dtype
    if kind in b.INTEGERS:
        b.rule("arange/integers")
        first: b.Value
        limit: b.Value
        stride: b.Value
        first, limit, stride = [
            Reshape(b.cast(bound, kind), []) for bound in b.each([start, end, step])
        ]
        stop: b.Value = (
            limit + b.cast(b.select(b.int(stride) > 0, 1, -1), kind) if inclusive else limit
        )
        return [Range(first, stop, stride, output_type=kind)]

    first, limit, stride = [
        Reshape(b.cast(bound, kind), []) for bound in b.each([start, end, step])
    ]
    if (
        not inclusive
        and b.known([first, stride])
        and b.all([b.float(value) % 1 == 0 for value in b.each([first, stride])])
    ):
        b.rule("arange/whole_reals")
        return [Range(first, limit, stride, output_type=kind)]

    if kind == b.f32:
        b.rule("arange/accumulated")
        steps: b.Value = steps_between(first, limit, stride)
        count: b.Value = b.max(b.int(steps + 1) if inclusive else -b.int(-steps // 1), 0)
        terms: b.Value = Concat(first[None], Broadcast(stride, [count]), axis=0)
        return [CumSum(terms, 0)[:-1]]

    b.rule("arange/general")
    steps = steps_between(first, limit, stride)
    count = b.max(b.int(steps + 1) if inclusive else -b.int(-steps // 1), 0)
    return [first + b.cast(arithmetic.count_up(count, b.i64), kind) * stride]


def output_dtypes(
    start: b.Tensor, end: b.Tensor, step: b.Tensor, dtype: b.Value, inclusive: bool
) -> list[b.DType]:
    return [dtype or start.dtype]


def steps_between(first: b.Value, limit: b.Value, stride: b.Value) -> b.Value:
    """How many strides lead to the limit, rounded as the bounds' own dtype rounds."""
    if first.dtype == b.f64 and b.known([first, limit, stride]):
        b.rule("arange.steps_between()/in_f64")
        return (b.float(limit) - b.float(first)) / b.float(stride)

    if b.known([first, limit, stride]):
        b.rule("arange.steps_between()/fixed")
        return b.float((limit - first) / stride)

    b.rule("arange.steps_between()/fed")
    return b.float(b.true_quotient(b.cast(limit - first, b.f32), stride))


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
            format="pir",
            op="range_v2",
            sources={"start": ("start",), "end": ("end",), "step": ("step",), "dtype": ("dtype",)},
            results={"out": "0"},
            operands=("start", "end", "step"),
            sets=("inclusive",),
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
    flags=("inclusive",),
)

FILES = ("specs/ops/create/arange.yaml",)
LINES = {
    "translate": "40 48 47 42 50 51 42 54 52 56 59 58 43 44 61 62 63 43 44 64",
    "output_dtypes": "15",
    "steps_between": "31 30 32 34 33 35 36 37",
}
