"""Generated from lib/logic.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

ReduceLogicalAnd = b.Operation("ReduceLogicalAnd", 1)
Reshape = b.Operation("Reshape", 1)


def truth_of(x: b.Value) -> b.Value:
    """Where a tensor of any dtype is not zero."""
    if x.dtype == b.bool:
        b.rule("truth_of()/boolean")
        return x

    if x.dtype in [b.c64, b.c128]:
        b.rule("truth_of()/complex")
        return (x.real != 0) | (x.imag != 0)

    b.rule("truth_of()/real")
    return x != 0


def equality(a: b.Value, _b: b.Value, margin: b.Value) -> b.Value:
    """Where two tensors are equal, which for Paddle's reals means closer than a margin."""
    if a.dtype in [b.c64, b.c128]:
        b.rule("equality()/complex")
        return within(a.real, _b.real, margin) & within(a.imag, _b.imag, margin)

    if a.dtype in [b.f32, b.f64]:
        b.rule("equality()/real")
        return within(a, _b, margin)

    b.rule("equality()/exact")
    return a == _b


def within(a: b.Value, _b: b.Value, margin: b.Value) -> b.Value:
    """Where two reals are closer than a margin, or the same infinity."""
    b.rule("within()/general")
    return (a == _b) | (b.abs(a - _b) < margin)


def precedes(a: b.Value, _b: b.Value, or_equal: b.Value) -> b.Value:
    """Where one tensor is below another, or with `or_equal` not above it."""
    if a.dtype in [b.c64, b.c128]:
        b.rule("precedes()/real_parts_first")
        has_no_nan: b.Value = (a.imag == a.imag) & (_b.imag == _b.imag)
        tie_break: b.Value = a.imag <= _b.imag if or_equal else a.imag < _b.imag
        return (a.real < _b.real) & has_no_nan | (a.real == _b.real) & tie_break

    b.rule("precedes()/real")
    return a <= _b if or_equal else a < _b


def close_to(a: b.Value, _b: b.Value, rtol: b.Value, atol: b.Value, equal_nan: b.Value) -> b.Value:
    """Where `a` is within `atol` plus `rtol` times the magnitude of `b`."""
    if a.dtype in [b.c64, b.c128]:
        b.rule("close_to()/complex")
        is_same: b.Value = (a.real == _b.real) & (a.imag == _b.imag)
        is_near: b.Value = b.abs(a - _b) <= atol + 1e-15 + rtol * b.abs(_b)
        has_nan: b.Value = [(z.real != z.real) | (z.imag != z.imag) for z in b.each([a, _b])]
        return is_same | is_near | has_nan[0] | has_nan[1]

    if a.dtype not in b.FLOATS:
        b.rule("close_to()/integer")
        wide: b.Value = b.i64 if a.dtype == b.i64 else b.i32
        distance: b.Value = b.cast(b.abs(b.cast(a, wide) - b.cast(_b, wide)), b.f32)
        return distance <= atol + rtol * b.abs(b.cast(_b, b.f32))

    b.rule("close_to()/real")
    is_close: b.Value = (a == _b) | (b.abs(a - _b) <= atol + 1e-15 + rtol * b.abs(_b))
    return is_close | (a != a) & (_b != _b) if equal_nan else is_close


def holds_everywhere(condition: b.Value) -> b.Value:
    """Whether all of a boolean tensor is true, as a 0-D tensor."""
    b.rule("holds_everywhere()/general")
    return ReduceLogicalAnd(Reshape(condition, [-1]), [0], keep_dims=False)


FILES = ("specs/lib/logic.yaml",)
LINES = {
    "truth_of": "27 26 28 30 29 31 32 33",
    "equality": "40 39 41 43 42 44 45 46",
    "within": "52 53",
    "precedes": "60 59 62 63 64 65 66",
    "close_to": "73 72 75 76 77 78 80 79 82 83 84 85 87 88",
    "holds_everywhere": "95 96",
}
