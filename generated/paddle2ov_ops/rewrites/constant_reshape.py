"""Generated from rewrites/constant_reshape.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite

Reshape = b.Operation("Reshape", 1)


def _apply(x: b.Value, shape: b.Value) -> b.Value:
    """The input's size implies the one size of a Reshape that is computed, and the CPU plugin runs
    constant patterns faster.
    """
    if not not b.known(shape):
        b.rule("constant_reshape._apply()/unless_1")
        return None

    sizes: b.Value = b.numbers(shape)
    if not b.len([size for size in b.each(sizes) if not b.known(size)]) == 1:
        b.rule("constant_reshape._apply()/unless_2")
        return None

    if not b.all([size > 0 for size in b.each(sizes) if b.known(size)]):
        b.rule("constant_reshape._apply()/unless_3")
        return None

    b.rule("constant_reshape._apply()/to")
    return Reshape(x, [size if b.known(size) else -1 for size in b.each(sizes)])


REWRITE = Rewrite(
    name="constant_reshape",
    match=Node(
        operation="Reshape", opset=1, inputs=("x", "shape"), attributes={"special_zero": "_"}
    ),
    params=("x", "shape"),
    apply=_apply,
)

FILES = ("specs/rewrites/constant_reshape.yaml",)
LINES = {"_apply": "12 12 12 10 13 13 13 14 14 14 15 15"}
