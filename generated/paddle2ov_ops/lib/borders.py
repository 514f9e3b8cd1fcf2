"""Generated from lib/borders.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Gather = b.Operation("Gather", 8)
Pad = b.Operation("Pad", 12)


def with_border(
    x: b.Value, axes: b.Value, begins: b.Value, ends: b.Value, mode: b.Value, value: b.Value
) -> b.Value:
    """Pads the given axes. A negative amount crops."""
    if mode == "constant":
        b.rule("with_border()/constant")
        before: b.Value
        after: b.Value
        before, after = [
            b.times([0], axes[0]) + b.weighed(amounts) + b.times([0], x.rank - 1 - axes[-1])
            for amounts in b.each([begins, ends])
        ]
        return Pad(x, before, after, b.const(value, x.dtype), pad_mode="constant")

    if mode != "circular" and b.known(begins + ends) and (b.min(begins + ends) >= 0):
        b.rule("with_border()/native")
        before, after = [
            b.times([0], axes[0]) + b.weighed(amounts) + b.times([0], x.rank - 1 - axes[-1])
            for amounts in b.each([begins, ends])
        ]
        return Pad(x, before, after, pad_mode="reflect" if mode == "reflect" else "edge")

    b.rule("with_border()/gathered")
    before, after = [
        b.times([0], axes[0]) + b.weighed(amounts) + b.times([0], x.rank - 1 - axes[-1])
        for amounts in b.each([begins, ends])
    ]
    padded_axes: b.Value = [
        axis
        for axis in b.each(axes)
        if not (b.known([before[axis], after[axis]]) and before[axis] == 0 and (after[axis] == 0))
    ]
    return b.fold(
        lambda image, axis: Gather(
            image, border_sources(x.shape[axis], before[axis], after[axis], mode), axis
        ),
        padded_axes,
        x,
    )


def border_sources(size: b.Value, before: b.Value, after: b.Value, mode: b.Value) -> b.Value:
    """The element that each place of a padded axis copies."""
    if mode == "circular":
        b.rule("border_sources()/circular")
        at: b.Value = arithmetic.count_up(before + size + after, b.i64) - before
        return at % size

    if mode == "reflect":
        b.rule("border_sources()/reflect")
        at = arithmetic.count_up(before + size + after, b.i64) - before
        return b.min(b.abs(at), 2 * (size - 1) - b.abs(at))

    b.rule("border_sources()/replicate")
    at = arithmetic.count_up(before + size + after, b.i64) - before
    return b.min(b.max(at, 0), size - 1)


FILES = ("specs/lib/borders.yaml",)
LINES = {
    "with_border": "15 14 9 16 18 17 9 19 20 9 11 22",
    "border_sources": "32 31 29 33 35 34 29 36 37 29 38",
}
