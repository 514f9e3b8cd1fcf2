"""Generated from sequence/rnn.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Broadcast = b.Operation("Broadcast", 3)
Concat = b.Operation("Concat", 1)
GRUSequence = b.Operation("GRUSequence", 5)
GatherND = b.Operation("GatherND", 8)
LSTMSequence = b.Operation("LSTMSequence", 5)
RNNSequence = b.Operation("RNNSequence", 5)
Range = b.Operation("Range", 4)
Squeeze = b.Operation("Squeeze", 1)
Transpose = b.Operation("Transpose", 1)


def translate(
    x: b.Tensor,
    pre_state: list[b.Value],
    weight_list: list[b.Value],
    sequence_length: b.Value,
    mode: str,
    num_layers: int,
    hidden_size: int,
    is_bidirec: bool,
    is_test: bool,
    dropout_prob: float,
) -> list[b.Value]:
    """Stacked LSTM, GRU or simple recurrent layers, in one direction or both."""
    if not is_test and dropout_prob > 0 and (num_layers > 1):
        b.rule("rnn/training")
        raise b.Refusal(
            "it was saved in training mode, and drops values at random between its layers"
        )

    b.rule("rnn/general")
    directions: b.Value = 2 if is_bidirec else 1
    runs: b.Value = num_layers * directions
    parameters: b.Value = [
        b.weighed(weight_list)[2 * run : 2 * run + 2]
        + b.weighed(weight_list)[2 * (runs + run) : 2 * (runs + run) + 2]
        + [hidden_size]
        for run in b.range(runs)
    ]
    starts: b.Value = [[part[run] for part in b.each(pre_state)] for run in b.range(runs)]
    lengths: b.Value = None if sequence_length is None else b.cast(sequence_length, b.i64)
    times: b.Value = None if sequence_length is None else Range(0, x.shape[0], 1, output_type=b.i64)
    batch_first: b.Value = Transpose(x, [1, 0, 2])
    firsts: b.Value = b.range(0, runs, directions)
    steps: b.Value
    ends: b.Value
    steps, ends = b.fold(
        lambda below, first: recurrent_layer(
            mode,
            below[0],
            below[1],
            b.weighed(starts)[first : first + directions],
            b.weighed(parameters)[first : first + directions],
            lengths,
            times,
        ),
        firsts,
        [batch_first, []],
    )
    return [
        Transpose(steps, [1, 0, 2]),
        None,
        [
            Concat(*[end[part][None] for end in b.each(ends)], axis=0)
            for part in b.range(b.len(pre_state))
        ],
    ]


def output_dtypes(
    x: b.Tensor,
    pre_state: list[b.Value],
    weight_list: list[b.Value],
    sequence_length: b.Value,
    mode: str,
    num_layers: int,
    hidden_size: int,
    is_bidirec: bool,
    is_test: bool,
    dropout_prob: float,
) -> list[b.DType]:
    return [x.dtype, b.u8, x.dtype]


def recurrent_layer(
    mode: b.Value,
    x: b.Value,
    ends: b.Value,
    starts: b.Value,
    parameters: b.Value,
    lengths: b.Value,
    times: b.Value,
) -> b.Value:
    """Runs each direction of a layer. Gives its steps, and adds its final states to `ends`."""
    b.rule("rnn.recurrent_layer()/general")
    results: b.Value = [
        whole_run(mode, x, starts[way], parameters[way], way == 1)
        if lengths is None
        else padded_run(mode, x, starts[way], parameters[way], way == 1, lengths, times)
        for way in b.range(b.len(starts))
    ]
    steps: b.Value = (
        Concat(*[run[0] for run in b.each(results)], axis=2)
        if b.len(results) > 1
        else results[0][0]
    )
    return [steps, ends + [b.weighed(run)[1:] for run in b.each(results)]]


def whole_run(
    mode: b.Value, x: b.Value, start: b.Value, parameters: b.Value, backward: b.Value
) -> b.Value:
    """One direction over every step of a [batch, time, features] input. Gives the steps, then each
    final state.
    """
    if mode == "LSTM":
        b.rule("rnn.whole_run()/lstm")
        w: b.Value
        r: b.Value
        w_bias: b.Value
        r_bias: b.Value
        size: b.Value
        w, r, w_bias, r_bias, size = parameters
        states: b.Value = [part[:, None] for part in b.each(start)]
        full: b.Value = Broadcast(x.shape[1], [x.shape[0]])
        direction: b.Value = "reverse" if backward else "forward"
        weights: b.Value = [gates_swapped(part, size) for part in b.each([w, r, w_bias + r_bias])]
        found: b.Value = LSTMSequence(
            x,
            *states,
            full,
            *weights,
            hidden_size=size,
            direction=direction,
            activations=["sigmoid", "tanh", "tanh"],
        )
        return [Squeeze(part, [1]) for part in b.each(found)]

    if mode == "GRU":
        b.rule("rnn.whole_run()/gru")
        w, r, w_bias, r_bias, size = parameters
        states = [part[:, None] for part in b.each(start)]
        full = Broadcast(x.shape[1], [x.shape[0]])
        direction = "reverse" if backward else "forward"
        bias: b.Value = Concat(
            (w_bias + r_bias)[: 2 * size], w_bias[2 * size :], r_bias[2 * size :], axis=0
        )
        weights = [gates_swapped(part, size) for part in b.each([w, r, bias])]
        found = GRUSequence(
            x,
            *states,
            full,
            *weights,
            hidden_size=size,
            direction=direction,
            activations=["sigmoid", "tanh"],
            linear_before_reset=True,
        )
        return [Squeeze(part, [1]) for part in b.each(found)]

    b.rule("rnn.whole_run()/simple")
    w, r, w_bias, r_bias, size = parameters
    states = [part[:, None] for part in b.each(start)]
    full = Broadcast(x.shape[1], [x.shape[0]])
    direction = "reverse" if backward else "forward"
    found = RNNSequence(
        x,
        *states,
        full,
        w[None],
        r[None],
        (w_bias + r_bias)[None],
        hidden_size=size,
        direction=direction,
        activations=["relu" if mode == "RNN_RELU" else "tanh"],
        clip=0.0,
    )
    return [Squeeze(part, [1]) for part in b.each(found)]


def gates_swapped(gates: b.Value, size: b.Value) -> b.Value:
    """Swaps the first two gates of a matrix or a bias, and adds the axis of directions."""
    b.rule("rnn.gates_swapped()/general")
    return Concat(gates[size : b.times(2, size)], gates[:size], gates[b.times(2, size) :], axis=0)[
        None
    ]


def padded_run(
    mode: b.Value,
    x: b.Value,
    start: b.Value,
    parameters: b.Value,
    backward: b.Value,
    lengths: b.Value,
    times: b.Value,
) -> b.Value:
    """As `whole_run`, for sequences of different lengths. The CPU plugin ignores lengths under
    dynamic shapes, and has only a slow loop for them under static ones. So each sequence runs
    forward through its padding, which cannot affect the steps before it.
    """
    b.rule("rnn.padded_run()/general")
    inside: b.Value = times < lengths[:, None]
    mirror: b.Value = b.select(inside, lengths[:, None] - 1 - times, times)[..., None]
    ordered: b.Value = b.select(
        inside[..., None], GatherND(x, mirror, batch_dims=1) if backward else x, 0
    )
    run: b.Value = (
        cell_keeping_run(ordered, start, parameters, inside)
        if mode == "LSTM"
        else whole_run(mode, ordered, start, parameters, False)
    )
    steps: b.Value = GatherND(run[0], mirror, batch_dims=1) if backward else run[0]
    last: b.Value = GatherND(
        Concat(start[0][:, None], run[0], axis=1), lengths[:, None], batch_dims=1
    )
    return [b.select(inside[..., None], steps, 0), last] + run[2:]


def cell_keeping_run(x: b.Value, start: b.Value, parameters: b.Value, inside: b.Value) -> b.Value:
    """An LSTM whose cell state passes through padding unchanged. One more feature marks the
    padding, with weights that shut the input gate and open the forget gate.
    """
    b.rule("rnn.cell_keeping_run()/general")
    size: b.Value = parameters[-1]
    marks: b.Value = 1 - b.cast(inside[..., None], x.dtype)
    column: b.Value = b.cast(
        b.const(
            b.times([[-10000.0]], size) + b.times([[10000.0]], size) + b.times([[0]], 2 * size),
            b.f32,
        ),
        x.dtype,
    )
    widened: b.Value = [Concat(parameters[0], column, axis=1)] + parameters[1:]
    return whole_run("LSTM", Concat(x, marks, axis=2), start, widened, False)


TRANSLATOR = b.Translator(
    op="rnn",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "pre_state": b.Parameter(type="tensors", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "weight_list": b.Parameter(type="tensors", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "sequence_length": b.Parameter(type="tensor", dtypes=(b.i32, b.i64), required=False),
        "dropout_state_in": b.Parameter(
            type="tensor", dtypes=(b.u8,), required=False, passed=False
        ),
        "mode": b.Parameter(
            type="str",
            required=False,
            default="RNN_TANH",
            only=["LSTM", "GRU", "RNN_TANH", "RNN_RELU"],
        ),
        "num_layers": b.Parameter(type="int", required=False, default=1),
        "hidden_size": b.Parameter(type="int", required=False, default=100),
        "is_bidirec": b.Parameter(type="bool", required=False, default=False),
        "is_test": b.Parameter(type="bool", required=False, default=False),
        "dropout_prob": b.Parameter(type="float", required=False, default=0.0),
        "input_size": b.Parameter(type="int", required=False, default=10, passed=False),
        "seed": b.Parameter(type="int", required=False, default=0, passed=False),
    },
    outputs=("out", "dropout_state_out", "state"),
    spellings=(
        b.Spelling(
            format="pir",
            op="rnn",
            sources={
                "x": ("x",),
                "pre_state": ("pre_state",),
                "weight_list": ("weight_list",),
                "sequence_length": ("sequence_length",),
                "dropout_state_in": ("dropout_state_in",),
                "mode": ("mode",),
                "num_layers": ("num_layers",),
                "hidden_size": ("hidden_size",),
                "is_bidirec": ("is_bidirec",),
                "is_test": ("is_test",),
                "dropout_prob": ("dropout_prob",),
                "input_size": ("input_size",),
                "seed": ("seed",),
            },
            results={"out": "0", "dropout_state_out": "1", "state": "2"},
            operands=("x", "pre_state", "weight_list", "sequence_length", "dropout_state_in"),
        ),
        b.Spelling(
            format="pir",
            op="rnn_",
            sources={
                "x": ("x",),
                "pre_state": ("pre_state",),
                "weight_list": ("weight_list",),
                "sequence_length": ("sequence_length",),
                "dropout_state_in": ("dropout_state_in",),
                "mode": ("mode",),
                "num_layers": ("num_layers",),
                "hidden_size": ("hidden_size",),
                "is_bidirec": ("is_bidirec",),
                "is_test": ("is_test",),
                "dropout_prob": ("dropout_prob",),
                "input_size": ("input_size",),
                "seed": ("seed",),
            },
            results={"out": "0", "dropout_state_out": "1", "state": "2"},
            operands=("x", "pre_state", "weight_list", "sequence_length", "dropout_state_in"),
        ),
        b.Spelling(
            format="legacy",
            op="rnn",
            sources={
                "x": ("Input",),
                "pre_state": ("PreState",),
                "weight_list": ("WeightList",),
                "sequence_length": ("SequenceLength",),
                "dropout_state_in": (),
                "mode": ("mode",),
                "num_layers": ("num_layers",),
                "hidden_size": ("hidden_size",),
                "is_bidirec": ("is_bidirec",),
                "is_test": ("is_test",),
                "dropout_prob": ("dropout_prob",),
                "input_size": ("input_size",),
                "seed": ("seed",),
            },
            results={"out": "Out", "state": "State"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/sequence/rnn.yaml",)
LINES = {
    "translate": "58 57 59 60 40 41 44 46 47 48 49 50 52 61 62 63",
    "output_dtypes": "22 23 24",
    "recurrent_layer": "77 72 75 78",
    "whole_run": "93 92 87 88 89 90 95 97 99 101 100 87 88 89 90 104 105 107 109 110 87 88 89 90 113 116",
    "gates_swapped": "123 124",
    "padded_run": "143 134 135 136 138 140 141 144",
    "cell_keeping_run": "158 153 154 155 156 159",
}
