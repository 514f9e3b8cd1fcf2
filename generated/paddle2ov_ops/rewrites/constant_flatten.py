"""Generated from rewrites/constant_flatten.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite

Reshape = b.Operation("Reshape", 1)


def _apply(x: b.Value, shape: b.Value) -> b.Value:
    """A Reshape that only merges some axes gets a constant pattern, in which 0 copies each size
    before them. The CPU plugin runs that faster.
    """
    sizes: b.Value = b.numbers(shape)
    if not (not b.known(shape) and b.len(sizes) < x.rank):
        b.rule("constant_flatten._apply()/unless_1")
        return None

    changed: b.Value = [i for i, size in b.enumerate(sizes) if not are_equal(size, x.shape[i])]
    start: b.Value = b.min(changed + [b.len(sizes) - 1])
    end: b.Value = start + 1 + x.rank - b.len(sizes)
    merged: b.Value = b.prod(x.shape[start:end])
    after: b.Value = x.shape[end:]
    if not (are_equal(sizes[start], merged) and b.known(after) and (sizes[start + 1 :] == after)):
        b.rule("constant_flatten._apply()/unless_2")
        return None

    if not b.all([size > 0 for size in b.each(sizes) if b.known(size)]):
        b.rule("constant_flatten._apply()/unless_3")
        return None

    b.rule("constant_flatten._apply()/to")
    return Reshape(
        x, b.times([0], start) + [merged if b.known(merged) else -1] + after, special_zero=True
    )


def are_equal(first: b.Value, second: b.Value) -> b.Value:
    """Whether two sizes are equal on every run."""
    b.rule("constant_flatten.are_equal()/general")
    return first == second if b.known([first, second]) else b.is_same(first, second)


REWRITE = Rewrite(
    name="constant_flatten",
    match=Node(operation="Reshape", opset=1, inputs=("x", "shape")),
    params=("x", "shape"),
    apply=_apply,
)

FILES = ("specs/rewrites/constant_flatten.yaml",)
LINES = {"_apply": "10 17 17 17 11 12 13 14 15 18 18 18 19 19 19 20 20", "are_equal": "28 29"}
