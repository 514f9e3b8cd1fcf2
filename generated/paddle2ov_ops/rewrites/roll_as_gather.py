"""Generated from rewrites/roll_as_gather.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite

Gather = b.Operation("Gather", 8)


def _apply(x: b.Value, by: b.Value, along: b.Value) -> b.Value:
    """The CPU plugin rolls element by element, and gathers whole rows."""
    shifts: b.Value = b.numbers(by)
    axes: b.Value = b.numbers(along)
    if not (b.known(shifts) and b.len(shifts) == b.len(axes)):
        b.rule("roll_as_gather._apply()/unless_1")
        return None

    sizes: b.Value = [x.shape[axis] for axis in b.each(axes)]
    if not b.all([0 < size <= 1024 for size in b.each(sizes)]):
        b.rule("roll_as_gather._apply()/unless_2")
        return None

    if not x.rank - 1 not in [axis % x.rank for axis in b.each(axes)]:
        b.rule("roll_as_gather._apply()/unless_3")
        return None

    b.rule("roll_as_gather._apply()/to")
    places: b.Value = [
        [(i - shift) % size for i in b.range(size)] for shift, size in b.zip(shifts, sizes)
    ]
    return b.fold(lambda rolled, i: Gather(rolled, places[i], axes[i]), b.range(b.len(axes)), x)


REWRITE = Rewrite(
    name="roll_as_gather",
    match=Node(operation="Roll", opset=7, inputs=("x", "by", "along")),
    params=("x", "by", "along"),
    apply=_apply,
)

FILES = ("specs/rewrites/roll_as_gather.yaml",)
LINES = {"_apply": "8 9 13 13 13 10 14 14 14 15 15 15 16 11 16"}
