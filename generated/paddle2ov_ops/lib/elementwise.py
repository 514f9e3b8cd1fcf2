"""Generated from lib/elementwise.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Ceiling = b.Operation("Ceiling", 1)
Floor = b.Operation("Floor", 1)
LogSoftmax = b.Operation("LogSoftmax", 5)
ReduceMax = b.Operation("ReduceMax", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Softmax = b.Operation("Softmax", 8)


def toward_zero(x: b.Value) -> b.Value:
    """Drops the fractions of a real tensor."""
    b.rule("toward_zero()/general")
    return b.select(x < 0, Ceiling(x), Floor(x))


def capped_log_softmax(x: b.Value, axis: b.Value) -> b.Value:
    """The logarithm of Paddle's softmax, in which no value lags the largest by more than 64."""
    b.rule("capped_log_softmax()/general")
    largest: b.Value = ReduceMax(x, [axis], keep_dims=True)
    lags: b.Value = x - largest
    is_sound: b.Value = (ReduceSum(lags, [axis], keep_dims=True) <= 0) & (largest > -3.4028234e38)
    return b.select(is_sound, LogSoftmax(b.max(lags, -64), axis=axis % x.rank), b.NAN)


def softmax_along(x: b.Value, axis: b.Value) -> b.Value:
    """The softmax along an axis. A 0-D tensor counts as a vector of one."""
    if x.rank == 0:
        b.rule("softmax_along()/scalar")
        return b.const(1, x.dtype)

    b.rule("softmax_along()/general")
    return Softmax(x, axis=axis % x.rank)


FILES = ("specs/lib/elementwise.yaml",)
LINES = {
    "toward_zero": "53 54",
    "capped_log_softmax": "68 62 63 66 69",
    "softmax_along": "77 76 78 79 80",
}
