"""Generated from lib/spacing.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic


def spaced_numbers(first: b.Value, last: b.Value, count: b.Value) -> b.Value:
    """A list of evenly spaced numbers between known ends. As in Paddle each half is measured from
    its own end, which decides how they round.
    """
    b.rule("spaced_numbers()/general")
    step: b.Value = (last - first) / b.max(count - 1, 1)
    return [
        first + step * i if i < b.max(count // 2, 1) else last - step * (count - 1 - i)
        for i in b.range(count)
    ]


def spaced_reals(first: b.Value, last: b.Value, count: b.Value, dtype: b.Value) -> b.Value:
    """A vector of evenly spaced reals, whose ends and count may be fed."""
    if b.known([first, last, count]) and count <= 100000:
        b.rule("spaced_reals()/fixed")
        return b.const(spaced_numbers(first, last, count), dtype)

    b.rule("spaced_reals()/fed")
    step: b.Value = (last - first) / b.max(count - 1, 1)
    i: b.Value = b.cast(arithmetic.count_up(count, b.i64), dtype)
    return b.select(i < b.max(count // 2, 1), i * step + first, (i - (count - 1)) * step + last)


FILES = ("specs/lib/spacing.yaml",)
LINES = {"spaced_numbers": "11 9 13", "spaced_reals": "21 20 22 23 25 26 27"}
