"""Generated from sequence/gru_unit.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Concat = b.Operation("Concat", 1)
MatMul = b.Operation("MatMul", 1)
Relu = b.Operation("Relu", 1)
Reshape = b.Operation("Reshape", 1)
Sigmoid = b.Operation("Sigmoid", 1)
Tanh = b.Operation("Tanh", 1)


def translate(
    input: b.Tensor,
    hidden_prev: b.Tensor,
    weight: b.Tensor,
    bias: b.Value,
    activation: int,
    gate_activation: int,
    origin_mode: bool,
) -> list[b.Value]:
    """One step of a GRU, whose input has already been multiplied by its weights."""
    b.rule("gru_unit/general")
    size: b.Value = weight.shape[0]
    flat: b.Value = Reshape(weight, [-1])
    gate_weight: b.Value = Reshape(flat[: 2 * size * size], [size, -1])
    candidate_weight: b.Value = Reshape(flat[2 * size * size :], [size, -1])
    sums: b.Value = input if bias is None else input + bias
    gates: b.Value = numbered_activation(
        sums[:, : 2 * size] + MatMul(hidden_prev, gate_weight), gate_activation
    )
    update: b.Value = gates[:, :size]
    reset: b.Value = gates[:, size:] * hidden_prev
    candidate: b.Value = numbered_activation(
        sums[:, 2 * size :] + MatMul(reset, candidate_weight), activation
    )
    return [
        Concat(gates, candidate, axis=1),
        reset,
        candidate + update * (hidden_prev - candidate)
        if origin_mode
        else hidden_prev + update * (candidate - hidden_prev),
    ]


def output_dtypes(
    input: b.Tensor,
    hidden_prev: b.Tensor,
    weight: b.Tensor,
    bias: b.Value,
    activation: int,
    gate_activation: int,
    origin_mode: bool,
) -> list[b.DType]:
    return [input.dtype, input.dtype, input.dtype]


def numbered_activation(x: b.Value, number: b.Value) -> b.Value:
    """The activation that Paddle 1's recurrent operators give this number."""
    if number == 0:
        b.rule("gru_unit.numbered_activation()/identity")
        return x

    if number == 1:
        b.rule("gru_unit.numbered_activation()/sigmoid")
        return Sigmoid(x)

    if number == 2:
        b.rule("gru_unit.numbered_activation()/tanh")
        return Tanh(x)

    b.rule("gru_unit.numbered_activation()/relu")
    return Relu(x)


TRANSLATOR = b.Translator(
    op="gru_unit",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "hidden_prev": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "weight": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "activation": b.Parameter(type="int", required=False, default=2, only=[0, 1, 2, 3]),
        "gate_activation": b.Parameter(type="int", required=False, default=1, only=[0, 1, 2, 3]),
        "origin_mode": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("gate", "reset_hidden_prev", "hidden"),
    spellings=(
        b.Spelling(
            format="pir",
            op="gru_unit",
            sources={
                "input": ("input",),
                "hidden_prev": ("hidden_prev",),
                "weight": ("weight",),
                "bias": ("bias",),
                "activation": ("activation",),
                "gate_activation": ("gate_activation",),
                "origin_mode": ("origin_mode",),
            },
            results={"gate": "0", "reset_hidden_prev": "1", "hidden": "2"},
            operands=("input", "hidden_prev", "weight", "bias"),
        ),
        b.Spelling(
            format="legacy",
            op="gru_unit",
            sources={
                "input": ("Input",),
                "hidden_prev": ("HiddenPrev",),
                "weight": ("Weight",),
                "bias": ("Bias",),
                "activation": ("activation",),
                "gate_activation": ("gate_activation",),
                "origin_mode": ("origin_mode",),
            },
            results={"gate": "Gate", "reset_hidden_prev": "ResetHiddenPrev", "hidden": "Hidden"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/sequence/gru_unit.yaml",)
LINES = {
    "translate": "44 32 34 35 36 37 38 39 40 41 45 46 48",
    "output_dtypes": "16 17 18",
    "numbered_activation": "57 57 57 58 58 58 59 59 59 60 60",
}
