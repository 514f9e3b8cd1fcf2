version: 2
op: lstm_unit
summary: One step of an LSTM, from the sums that enter its four gates.
targets: [Sigmoid-1, Split-1, Tanh-1]

inputs:
  x: {dtypes: [f32, f64]}
  c_prev: {dtypes: [f32, f64]}
attrs:
  forget_bias: {type: float, default: 0.0}
outputs:
  c: {dtype: x.dtype}
  h: {dtype: x.dtype}

names:
  - {format: legacy, until: '2.6', x: X, c_prev: C_prev, c: C, h: H}

let:
  input_gate, forget_gate, output_gate, candidate: Split(x, 1, num_splits=4)
  cell: Sigmoid(forget_gate + forget_bias) * c_prev + Sigmoid(input_gate) * Tanh(candidate)

rules:
  general:
    c: cell
    h: Sigmoid(output_gate) * Tanh(cell)

tests:
  examples:
    one-step:                           # no installable Paddle has the operator
      release: '1.8'
      x: {values: [[0, 1, -1, 0.5]], dtype: f32}
      c_prev: {values: [[2]], dtype: f32}
      forget_bias: 1.0
      expect: {c: [[1.992653]], h: [[0.259126]]}
