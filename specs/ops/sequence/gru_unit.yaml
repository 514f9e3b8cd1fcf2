version: 2
op: gru_unit
summary: One step of a GRU, whose input has already been multiplied by its weights.
targets: [Concat-1, MatMul-1, Reshape-1]

inputs:
  input: {dtypes: [f32, f64]}
  hidden_prev: {dtypes: [f32, f64]}
  weight: {dtypes: [f32, f64]}
  bias: {dtypes: [f32, f64], optional: true}
attrs:
  activation: {type: int, default: 2, only: [0, 1, 2, 3]}
  gate_activation: {type: int, default: 1, only: [0, 1, 2, 3]}
  origin_mode: {type: bool, default: false}
outputs:
  gate: {dtype: input.dtype}
  reset_hidden_prev: {dtype: input.dtype}
  hidden: {dtype: input.dtype}

names:
  - {format: pir}
  - format: legacy
    input: Input
    hidden_prev: HiddenPrev
    weight: Weight
    bias: Bias
    gate: Gate
    reset_hidden_prev: ResetHiddenPrev
    hidden: Hidden

let:
  size: weight.shape[0]
  # Whatever its shape says, `weight` holds the gates' matrix and then the candidate's.
  flat: Reshape(weight, [-1])
  gate_weight: Reshape(flat[:2 * size * size], [size, -1])
  candidate_weight: Reshape(flat[2 * size * size:], [size, -1])
  sums: input if bias is None else input + bias
  gates: numbered_activation(sums[:, :2 * size] + MatMul(hidden_prev, gate_weight), gate_activation)
  update: gates[:, :size]
  reset: gates[:, size:] * hidden_prev
  candidate: numbered_activation(sums[:, 2 * size:] + MatMul(reset, candidate_weight), activation)

rules:
  general:
    gate: Concat(gates, candidate, axis=1)
    reset_hidden_prev: reset
    hidden: >-
      candidate + update * (hidden_prev - candidate) if origin_mode
      else hidden_prev + update * (candidate - hidden_prev)

macros:
  numbered_activation:
    summary: The activation that Paddle 1's recurrent operators give this number.
    params: [x, number]
    targets: [Relu-1, Sigmoid-1, Tanh-1]
    rules:
      identity: {when: number == 0, result: x}
      sigmoid: {when: number == 1, result: Sigmoid(x)}
      tanh: {when: number == 2, result: Tanh(x)}
      relu: {result: Relu(x)}

tests:
  call:
    pir: >-
      paddle._C_ops.gru_unit(input, hidden_prev, weight, bias, activation, gate_activation,
      origin_mode)
    legacy: >-
      legacy_op('gru_unit', 'Gate ResetHiddenPrev Hidden', Input=input, HiddenPrev=hidden_prev,
      Weight=weight, Bias=bias, activation=activation, gate_activation=gate_activation,
      origin_mode=origin_mode)
  draw: {weight: [-1, 1]}
  weights: [weight, bias]
  dynamic: {input: [0], hidden_prev: [0]}
  vary:
    input: [[2, 9]]
    hidden_prev: [[2, 3]]
    weight: [[3, 9]]
    bias: [[1, 9], null]
