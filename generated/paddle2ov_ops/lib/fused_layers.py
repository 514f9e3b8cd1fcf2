"""Generated from lib/fused_layers.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Clamp = b.Operation("Clamp", 1)
Gelu = b.Operation("Gelu", 7)
HSwish = b.Operation("HSwish", 4)
Mish = b.Operation("Mish", 4)
PRelu = b.Operation("PRelu", 1)
Relu = b.Operation("Relu", 1)
Reshape = b.Operation("Reshape", 1)
Sigmoid = b.Operation("Sigmoid", 1)
Sqrt = b.Operation("Sqrt", 1)
Swish = b.Operation("Swish", 4)
Tanh = b.Operation("Tanh", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


def activated(x: b.Value, name: b.Value, alpha: b.Value, beta: b.Value) -> b.Value:
    """The activation that oneDNN knows by this name, with its two parameters."""
    if name == "":
        b.rule("activated()/none")
        return x

    if name == "abs":
        b.rule("activated()/abs")
        return b.abs(x)

    if name == "clip" or (name == "relu6" and alpha < beta):
        b.rule("activated()/clip")
        return Clamp(x, min=alpha, max=beta)

    if name in ["gelu", "gelu_erf", "gelu_tanh"]:
        b.rule("activated()/gelu")
        return Gelu(x, approximation_mode="TANH" if name == "gelu_tanh" else "ERF")

    if name == "hard_sigmoid":
        b.rule("activated()/hard_sigmoid")
        ramp: b.Value = Clamp(x * alpha + beta, min=0.0, max=1.0)
        return ramp

    if name == "hard_swish" and b.abs(alpha - 1 / 6) < 1e-07 and (beta == 0.5):
        b.rule("activated()/hard_swish")
        return HSwish(x)

    if name == "mish":
        b.rule("activated()/mish")
        return Mish(x)

    if name in ["relu", "leaky_relu"]:
        b.rule("activated()/relu")
        return PRelu(x, [alpha]) if alpha else Relu(x)

    if name == "sigmoid":
        b.rule("activated()/sigmoid")
        return Sigmoid(x)

    if name == "sqrt":
        b.rule("activated()/sqrt")
        return Sqrt(x)

    if name == "swish":
        b.rule("activated()/swish")
        return Swish(x) if alpha == 1 else Swish(x, alpha)

    if name == "tanh":
        b.rule("activated()/tanh")
        return Tanh(x)

    b.rule("activated()/unknown")
    raise b.Refusal("its fused activation is none that Paddle 2.6 or 3 writes")


def with_fused_shape(x: b.Value, new_axes: b.Value, shape: b.Value) -> b.Value:
    """Inserts `new_axes`, which are counted in the result, or else reshapes, or does neither."""
    if new_axes:
        b.rule("with_fused_shape()/unsqueezed")
        return Unsqueeze(x, new_axes)

    if shape:
        b.rule("with_fused_shape()/reshaped")
        return Reshape(x, shape, special_zero=True)

    b.rule("with_fused_shape()/same_shape")
    return x


FILES = ("specs/lib/fused_layers.yaml",)
LINES = {
    "activated": "80 80 80 81 81 81 83 82 84 86 85 87 88 88 78 88 90 89 91 92 92 92 94 93 95 96 96 96 97 97 97 99 98 100 101 101 101 102 103",
    "with_fused_shape": "111 110 112 114 113 115 116 117",
}
