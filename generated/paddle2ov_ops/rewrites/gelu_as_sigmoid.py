"""Generated from rewrites/gelu_as_sigmoid.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite

Sigmoid = b.Operation("Sigmoid", 1)


def _apply(x: b.Value) -> b.Value:
    """(1 + tanh(u)) / 2 is sigmoid(2 * u), which the CPU plugin computes twice as fast."""
    if not x.dtype == b.f32:
        b.rule("gelu_as_sigmoid._apply()/unless_1")
        return None

    b.rule("gelu_as_sigmoid._apply()/to")
    slope: b.Value = (8 / b.PI) ** 0.5
    return x * Sigmoid((x**2 * (slope * 0.044715) + slope) * x)


REWRITE = Rewrite(
    name="gelu_as_sigmoid",
    match=Node(
        operation="Gelu",
        opset=7,
        inputs=("x",),
        attributes={"approximation_mode": Fixed(value="TANH")},
    ),
    params=("x",),
    apply=_apply,
)

FILES = ("specs/rewrites/gelu_as_sigmoid.yaml",)
LINES = {"_apply": "10 10 10 11 8 11"}
