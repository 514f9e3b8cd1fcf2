"""Generated from lib/reduction.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, logic

ReduceL1 = b.Operation("ReduceL1", 4)
ReduceL2 = b.Operation("ReduceL2", 4)
ReduceMax = b.Operation("ReduceMax", 1)
ReduceMean = b.Operation("ReduceMean", 1)
ReduceMin = b.Operation("ReduceMin", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)


def as_recorded(x: b.Value, rank: b.Value) -> b.Value:
    """A 0-D result as [1] if the file records a rank of 1, as releases before 2.5 did."""
    b.rule("as_recorded()/general")
    return x[None] if x.rank == 0 and rank == 1 else x


def laid_out(x: b.Value, layout: b.Value) -> b.Value:
    """Reshapes to a layout, unless that is None."""
    b.rule("laid_out()/general")
    return x if layout is None else Reshape(x, layout)


def reduction_plan(x: b.Value, axis: b.Value, keepdim: b.Value, recorded: b.Value) -> b.Value:
    """Restates a reduction as one over known axes, in order and not negative. Gives the tensor to
    reduce, those axes, whether to keep them, and the shape to give the result or None.
    """
    if x.rank == 0:
        b.rule("reduction_plan()/scalar")
        return [x[None], [0], False, None]

    to_scalar: b.Value = not keepdim and b.len(axis) in [0, x.rank]
    if to_scalar and recorded == 1:
        b.rule("reduction_plan()/one_element")
        return [x, b.range(x.rank), False, [1]]

    if b.len(axis) in [0, x.rank]:
        b.rule("reduction_plan()/every_axis")
        return [x, b.range(x.rank), keepdim, None]

    if b.known(axis):
        b.rule("reduction_plan()/known_axes")
        named: b.Value = [item + x.rank * (item < 0) for item in b.each(axis)]
        return [x, [item for item in b.range(x.rank) if item in b.weighed(named)], keepdim, None]

    b.rule("reduction_plan()/fed_axes")
    stays: b.Value = [
        b.prod([b.select((item == at) | (item == at - x.rank), 0, 1) for item in b.each(axis)])
        for at in b.range(x.rank)
    ]
    pairs: b.Value = b.sum(
        [
            [b.select(kept == 1, size, 1), b.select(kept == 1, 1, size)]
            for kept, size in b.zip(stays, x.shape)
        ],
        [],
    )
    remaining: b.Value = [
        b.sum(
            [
                b.select(b.sum(b.weighed(stays)[:at]) == place, stays[at] * x.shape[at], 0)
                for at in b.range(x.rank)
            ]
        )
        for place in b.range(x.rank - b.len(axis))
    ]
    return [Reshape(x, pairs), b.range(1, 2 * x.rank, 2), False, None if keepdim else remaining]


def reduced_count(x: b.Value, axes: b.Value) -> b.Value:
    """How many elements go into each result."""
    b.rule("reduced_count()/general")
    return b.prod([x.shape[axis] for axis in b.each(axes)])


def if_empty(count: b.Value, value: b.Value, results: b.Value) -> b.Value:
    """A reduction's results, or one value throughout if each came from no elements."""
    if b.known(count > 0) and count > 0:
        b.rule("if_empty()/never_empty")
        return results

    b.rule("if_empty()/maybe_empty")
    return b.select(b.const(count == 0, b.bool), value, results)


def mean_over(x: b.Value, axes: b.Value, keep: b.Value) -> b.Value:
    """Averages over known axes. The mean of integers rounds toward zero."""
    if x.dtype == b.bool:
        b.rule("mean_over()/boolean")
        return ReduceSum(x, axes, keep_dims=keep)

    if x.dtype not in b.FLOATS:
        b.rule("mean_over()/integer")
        count: b.Value = reduced_count(x, axes)
        return arithmetic.truncated_quotient(
            ReduceSum(x, axes, keep_dims=keep), b.const(count, x.dtype)
        )

    b.rule("mean_over()/real")
    count = reduced_count(x, axes)
    return if_empty(count, b.NAN, ReduceMean(x, axes, keep_dims=keep))


def extreme_over(
    x: b.Value, axes: b.Value, keep: b.Value, largest: b.Value, spreads_nan: b.Value
) -> b.Value:
    """The largest or the smallest value over known axes. With `spreads_nan` one NaN makes the
    result NaN; without, the result then depends on where the NaN stands.
    """
    if x.dtype not in b.FLOATS:
        b.rule("extreme_over()/integer")
        part: b.Value = x * 0.5 if x.dtype in b.FLOATS else x
        found: b.Value = (
            ReduceMax(part, axes, keep_dims=keep)
            if largest
            else ReduceMin(part, axes, keep_dims=keep)
        )
        return found

    if spreads_nan:
        b.rule("extreme_over()/nan_spreads")
        part = x * 0.5 if x.dtype in b.FLOATS else x
        found = (
            ReduceMax(part, axes, keep_dims=keep)
            if largest
            else ReduceMin(part, axes, keep_dims=keep)
        )
        magnitude: b.Value = ReduceL1(x, axes, keep_dims=keep)
        return b.select(magnitude != magnitude, magnitude, found * 2)

    b.rule("extreme_over()/real")
    part = x * 0.5 if x.dtype in b.FLOATS else x
    found = (
        ReduceMax(part, axes, keep_dims=keep) if largest else ReduceMin(part, axes, keep_dims=keep)
    )
    return found * 2


def norm_over(x: b.Value, order: b.Value, axes: b.Value, keep: b.Value) -> b.Value:
    """The vector norm of any order over known axes. Order 0 counts what is not zero."""
    if order == 2:
        b.rule("norm_over()/euclidean")
        return ReduceL2(x, axes, keep_dims=keep)

    if order == 1:
        b.rule("norm_over()/absolute")
        return ReduceL1(x, axes, keep_dims=keep)

    if order == 0:
        b.rule("norm_over()/counting")
        return ReduceSum(b.cast(x != 0, x.dtype), axes, keep_dims=keep)

    if b.abs(order) == b.INF:
        b.rule("norm_over()/extreme")
        count: b.Value = reduced_count(x, axes)
        return if_empty(count, 0, extreme_over(b.abs(x), axes, keep, order == b.INF, False))

    b.rule("norm_over()/general")
    count = reduced_count(x, axes)
    return if_empty(
        count, 0, ReduceSum(b.power(b.abs(x), order), axes, keep_dims=keep) ** (1 / order)
    )


def variance_over(x: b.Value, axes: b.Value, keep: b.Value, correction: b.Value) -> b.Value:
    """The sum of squared deviations over known axes, divided by the count less a correction."""
    b.rule("variance_over()/general")
    deviation: b.Value = x - ReduceMean(x, axes, keep_dims=True)
    freedom: b.Value = b.max(b.float(reduced_count(x, axes)) - correction, 0.0)
    return ReduceSum(deviation * deviation, axes, keep_dims=keep) / freedom


def accumulator(x: b.Value, dtype: b.Value) -> b.Value:
    """Converts a tensor to the dtype in which it is summed. Paddle converts before it adds."""
    if dtype == b.bool:
        b.rule("accumulator()/boolean")
        return logic.truth_of(x)

    b.rule("accumulator()/general")
    return x if dtype in [b.c64, b.c128] else b.cast(x, dtype)


FILES = ("specs/lib/reduction.yaml",)
LINES = {
    "as_recorded": "39 40",
    "laid_out": "47 48",
    "reduction_plan": "61 60 62 57 64 63 65 67 66 68 70 69 58 71 74 77 80 83 86",
    "reduced_count": "92 93",
    "if_empty": "100 99 101 102 103",
    "mean_over": "113 112 114 116 115 110 117 118 110 119",
    "extreme_over": "136 135 130 132 137 139 138 130 132 133 140 141 130 132 142",
    "norm_over": "152 151 153 155 154 156 158 157 159 161 160 149 162 163 149 164",
    "variance_over": "174 171 172 175",
    "accumulator": "182 181 183 184 185",
}
