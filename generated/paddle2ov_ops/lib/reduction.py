"""Generated from lib/reduction.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import integers, logic

BitwiseAnd = b.Operation("BitwiseAnd", 13)
BitwiseLeftShift = b.Operation("BitwiseLeftShift", 15)
BitwiseRightShift = b.Operation("BitwiseRightShift", 15)
CumSum = b.Operation("CumSum", 3)
Gather = b.Operation("Gather", 8)
Pad = b.Operation("Pad", 12)
ReduceL1 = b.Operation("ReduceL1", 4)
ReduceL2 = b.Operation("ReduceL2", 4)
ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
ReduceMax = b.Operation("ReduceMax", 1)
ReduceMean = b.Operation("ReduceMean", 1)
ReduceMin = b.Operation("ReduceMin", 1)
ReduceProd = b.Operation("ReduceProd", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)
Squeeze = b.Operation("Squeeze", 1)


def as_recorded(x: b.Value, rank: b.Value) -> b.Value:
    """A 0-D result as [1] if the file records a rank of 1, as releases before 2.5 did."""
    b.rule("as_recorded()/general")
    return laid_out(x, [1] if x.rank == 0 and rank == 1 else None)


def laid_out(x: b.Value, layout: b.Value) -> b.Value:
    """Reshapes to a layout, unless that is None."""
    if layout is None:
        b.rule("laid_out()/unchanged")
        return x

    b.rule("laid_out()/reshaped")
    return Reshape(x, layout)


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
    return [laid_out(x, pairs), b.range(1, 2 * x.rank, 2), False, None if keepdim else remaining]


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


def sum_over(x: b.Value, axes: b.Value, keep: b.Value) -> b.Value:
    """Sums over known axes, in the tensor's own dtype."""
    if x.dtype in b.FLOATS:
        b.rule("sum_over()/real")
        return reduced("sum", x, axes, keep)

    if x.dtype == b.bool:
        b.rule("sum_over()/boolean")
        return ReduceLogicalOr(x, axes, keep_dims=keep)

    b.rule("sum_over()/integer")
    total: b.Value = b.fold(
        lambda part, axis: exact_total(part, axis), axes[::-1], integers.widened(x)
    )
    return integers.narrowed(total if keep else Squeeze(total, axes), x.dtype)


def exact_total(x: b.Value, axis: b.Value) -> b.Value:
    """Sums integers over one axis, which it keeps. The plugin's ReduceSum rounds above 2^24, and
    its CumSum does not. A zero is appended so that an empty axis has a total too.
    """
    b.rule("exact_total()/general")
    ends: b.Value = [b.int(at == axis) for at in b.range(x.rank)]
    padded: b.Value = Pad(x, b.times([0], x.rank), ends, b.const(0, x.dtype), pad_mode="constant")
    return Gather(CumSum(padded, axis, exclusive=False, reverse=True), [0], axis)


def mean_over(x: b.Value, axes: b.Value, keep: b.Value) -> b.Value:
    """Averages over known axes. The mean of integers rounds toward zero."""
    if x.dtype == b.bool:
        b.rule("mean_over()/boolean")
        return sum_over(x, axes, keep)

    if x.dtype not in b.FLOATS:
        b.rule("mean_over()/integer")
        count: b.Value = reduced_count(x, axes)
        return integers.truncated_quotient(sum_over(x, axes, keep), b.const(count, x.dtype))

    b.rule("mean_over()/real")
    count = reduced_count(x, axes)
    return if_empty(count, b.NAN, reduced("mean", x, axes, keep))


def extreme_over(
    x: b.Value, axes: b.Value, keep: b.Value, largest: b.Value, spreads_nan: b.Value
) -> b.Value:
    """The largest or the smallest value over known axes. With `spreads_nan` one NaN makes the
    result NaN; without, the result then depends on where the NaN stands.
    """
    if x.dtype not in b.FLOATS:
        b.rule("extreme_over()/integer")
        kind: b.Value = "max" if largest else "min"
        wide: b.Value = integers.widened(x)
        high: b.Value = BitwiseRightShift(wide, 8)
        best: b.Value = reduced(kind, high, axes, True)
        low: b.Value = b.select(high == best, BitwiseAnd(wide, 255), 0 if largest else 255)
        whole: b.Value = BitwiseLeftShift(reduced(kind, high, axes, keep), 8)
        return b.cast(whole + reduced(kind, low, axes, keep), x.dtype)

    if spreads_nan:
        b.rule("extreme_over()/nan_spreads")
        kind = "max" if largest else "min"
        real_extreme: b.Value = reduced(kind, x * 0.5, axes, keep) * 2
        magnitude: b.Value = reduced("l1", x, axes, keep)
        return b.select(magnitude != magnitude, magnitude, real_extreme)

    b.rule("extreme_over()/real")
    kind = "max" if largest else "min"
    real_extreme = reduced(kind, x * 0.5, axes, keep) * 2
    return real_extreme


def norm_over(x: b.Value, order: b.Value, axes: b.Value, keep: b.Value) -> b.Value:
    """The vector norm of any order over known axes. Order 0 counts what is not zero."""
    if order == 2:
        b.rule("norm_over()/euclidean")
        return reduced("l2", x, axes, keep)

    if order == 1:
        b.rule("norm_over()/absolute")
        return reduced("l1", x, axes, keep)

    if order == 0:
        b.rule("norm_over()/counting")
        return sum_over(b.cast(x != 0, x.dtype), axes, keep)

    if b.abs(order) == b.INF:
        b.rule("norm_over()/extreme")
        count: b.Value = reduced_count(x, axes)
        return if_empty(count, 0, extreme_over(b.abs(x), axes, keep, order == b.INF, False))

    b.rule("norm_over()/general")
    count = reduced_count(x, axes)
    return if_empty(count, 0, sum_over(b.power(b.abs(x), order), axes, keep) ** (1 / order))


def variance_over(x: b.Value, axes: b.Value, keep: b.Value, correction: b.Value) -> b.Value:
    """The sum of squared deviations over known axes, divided by the count less a correction."""
    b.rule("variance_over()/general")
    deviation: b.Value = x - mean_over(x, axes, True)
    freedom: b.Value = b.max(b.float(reduced_count(x, axes)) - correction, 0.0)
    return sum_over(deviation * deviation, axes, keep) / freedom


def reduced(kind: b.Value, x: b.Value, axes: b.Value, keep: b.Value) -> b.Value:
    """The reduction of a kind."""
    if kind == "sum":
        b.rule("reduced()/sum")
        return ReduceSum(x, axes, keep_dims=keep)

    if kind == "mean":
        b.rule("reduced()/mean")
        return ReduceMean(x, axes, keep_dims=keep)

    if kind == "prod":
        b.rule("reduced()/prod")
        return ReduceProd(x, axes, keep_dims=keep)

    if kind == "max":
        b.rule("reduced()/max")
        return ReduceMax(x, axes, keep_dims=keep)

    if kind == "min":
        b.rule("reduced()/min")
        return ReduceMin(x, axes, keep_dims=keep)

    if kind == "l1":
        b.rule("reduced()/l1")
        return ReduceL1(x, axes, keep_dims=keep)

    b.rule("reduced()/l2")
    return ReduceL2(x, axes, keep_dims=keep)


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
    "laid_out": "48 47 49 50 51",
    "reduction_plan": "63 62 64 59 66 65 67 69 68 70 72 71 60 73 76 79 82 85 88",
    "reduced_count": "94 95",
    "if_empty": "102 101 103 104 105",
    "sum_over": "113 112 114 116 115 117 118 120 121",
    "exact_total": "133 130 131 134",
    "mean_over": "143 142 144 146 145 140 147 148 140 149",
    "extreme_over": "164 163 158 166 167 168 169 170 171 173 172 158 161 175 176 177 158 161 178",
    "norm_over": "187 186 188 190 189 191 193 192 194 196 195 184 197 198 184 199",
    "variance_over": "208 205 206 209",
    "reduced": "218 217 219 221 220 222 224 223 225 227 226 228 230 229 231 233 232 234 235 236",
    "accumulator": "243 242 244 245 246",
}
