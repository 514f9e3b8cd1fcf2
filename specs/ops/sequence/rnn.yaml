version: 2
op: rnn
summary: Stacked LSTM, GRU or simple recurrent layers, in one direction or both.
targets: [Concat-1, Range-4, Transpose-1]

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}                            # [time, batch, features]
  pre_state: {type: tensors, dtypes: [f32, f64, f16, bf16]}     # h, and for an LSTM c
  weight_list: {type: tensors, dtypes: [f32, f64, f16, bf16]}
  sequence_length: {dtypes: [i32, i64], optional: true}
  dropout_state_in: {dtypes: [u8], optional: true, ignore: Concerns only training.}
attrs:
  mode: {type: str, default: RNN_TANH, only: [LSTM, GRU, RNN_TANH, RNN_RELU]}
  num_layers: {type: int, default: 1}
  hidden_size: {type: int, default: 100}
  is_bidirec: {type: bool, default: false}
  is_test: {type: bool, default: false}
  dropout_prob: {type: float, default: 0.0}
  input_size: {type: int, default: 10, ignore: The weights have it.}
  seed: {type: int, default: 0, ignore: Concerns only dropout.}
outputs:
  out: {dtype: x.dtype}
  dropout_state_out: {dtype: u8}
  state: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: pir, op: rnn_}
  - format: legacy
    x: Input
    pre_state: PreState
    weight_list: WeightList
    sequence_length: SequenceLength
    dropout_state_in: []
    out: Out
    dropout_state_out: []
    state: State

let:
  directions: 2 if is_bidirec else 1
  runs: num_layers * directions
  # The list has two matrices for each run, and then two biases for each.
  parameters: >-
    [weight_list[2 * run:2 * run + 2] + weight_list[2 * (runs + run):2 * (runs + run) + 2]
    + [hidden_size] for run in range(runs)]
  starts: '[[part[run] for part in pre_state] for run in range(runs)]'
  lengths: None if sequence_length is None else cast(sequence_length, i64)
  times: None if sequence_length is None else Range(0, x.shape[0], 1, output_type=i64)
  batch_first: Transpose(x, [1, 0, 2])
  firsts: range(0, runs, directions)
  steps, ends: >-
    fold(lambda below, first: recurrent_layer(mode, below[0], below[1],
    starts[first:first + directions], parameters[first:first + directions], lengths, times),
    firsts, [batch_first, []])

rules:
  training:
    when: not is_test and dropout_prob > 0 and num_layers > 1
    refuse: it was saved in training mode, and drops values at random between its layers
  general:
    out: Transpose(steps, [1, 0, 2])
    dropout_state_out: None
    state: '[Concat(*[end[part][None] for end in ends], axis=0) for part in range(len(pre_state))]'

macros:
  recurrent_layer:
    summary: Runs each direction of a layer. Gives its steps, and adds its final states to `ends`.
    params: [mode, x, ends, starts, parameters, lengths, times]
    targets: [Concat-1]
    let:
      results: >-
        [whole_run(mode, x, starts[way], parameters[way], way == 1) if lengths is None
        else padded_run(mode, x, starts[way], parameters[way], way == 1, lengths, times)
        for way in range(len(starts))]
      steps: Concat(*[run[0] for run in results], axis=2) if len(results) > 1 else results[0][0]
    rules:
      general:
        result: '[steps, ends + [run[1:] for run in results]]'

  whole_run:
    summary: >-
      One direction over every step of a [batch, time, features] input. Gives the steps, then
      each final state.
    params: [mode, x, start, parameters, backward]
    targets: [Broadcast-3, Concat-1, GRUSequence-5, LSTMSequence-5, RNNSequence-5, Squeeze-1]
    let:
      w, r, w_bias, r_bias, size: parameters
      states: '[part[:, None] for part in start]'
      full: Broadcast(x.shape[1], [x.shape[0]])
      direction: "'reverse' if backward else 'forward'"
    rules:
      lstm:
        when: mode == 'LSTM'
        let:                            # Paddle has the input gate first, OpenVINO the forget gate
          weights: '[gates_swapped(part, size) for part in [w, r, w_bias + r_bias]]'
          found: >-
            LSTMSequence(x, *states, full, *weights, hidden_size=size, direction=direction,
            activations=['sigmoid', 'tanh', 'tanh'])
        result: '[Squeeze(part, [1]) for part in found]'
      gru:
        when: mode == 'GRU'
        let:                            # the candidate's two biases stay apart
          bias: >-
            Concat((w_bias + r_bias)[:2 * size], w_bias[2 * size:], r_bias[2 * size:], axis=0)
          weights: '[gates_swapped(part, size) for part in [w, r, bias]]'
          found: >-
            GRUSequence(x, *states, full, *weights, hidden_size=size, direction=direction,
            activations=['sigmoid', 'tanh'], linear_before_reset=True)
        result: '[Squeeze(part, [1]) for part in found]'
      simple:
        let:
          found: >-
            RNNSequence(x, *states, full, w[None], r[None], (w_bias + r_bias)[None],
            hidden_size=size, direction=direction,
            activations=['relu' if mode == 'RNN_RELU' else 'tanh'], clip=0.0)
        result: '[Squeeze(part, [1]) for part in found]'

  gates_swapped:
    summary: Swaps the first two gates of a matrix or a bias, and adds the axis of directions.
    params: [gates, size]
    targets: [Concat-1]
    rules:
      general:
        result: Concat(gates[size:2 * size], gates[:size], gates[2 * size:], axis=0)[None]

  padded_run:
    summary: >-
      As `whole_run`, for sequences of different lengths. The CPU plugin ignores lengths under
      dynamic shapes, and has only a slow loop for them under static ones. So each sequence runs
      forward through its padding, which cannot affect the steps before it.
    params: [mode, x, start, parameters, backward, lengths, times]
    targets: [Concat-1, GatherND-8]
    let:
      inside: times < lengths[:, None]
      mirror: select(inside, lengths[:, None] - 1 - times, times)[..., None]
      ordered: select(inside[..., None], GatherND(x, mirror, batch_dims=1) if backward else x, 0)
      run: >-
        cell_keeping_run(ordered, start, parameters, inside) if mode == 'LSTM'
        else whole_run(mode, ordered, start, parameters, False)
      steps: GatherND(run[0], mirror, batch_dims=1) if backward else run[0]
      last: GatherND(Concat(start[0][:, None], run[0], axis=1), lengths[:, None], batch_dims=1)
    rules:
      general:
        result: '[select(inside[..., None], steps, 0), last] + run[2:]'

  cell_keeping_run:
    summary: >-
      An LSTM whose cell state passes through padding unchanged. One more feature marks the
      padding, with weights that shut the input gate and open the forget gate.
    params: [x, start, parameters, inside]
    targets: [Concat-1]
    let:
      size: parameters[-1]
      marks: 1 - cast(inside[..., None], x.dtype)
      column: cast(const([[-1e4]] * size + [[1e4]] * size + [[0]] * (2 * size), f32), x.dtype)
      widened: '[Concat(parameters[0], column, axis=1)] + parameters[1:]'
    rules:
      general:
        result: whole_run('LSTM', Concat(x, marks, axis=2), start, widened, False)

tests:
  call: |
    kind = dict(LSTM=paddle.nn.LSTM, GRU=paddle.nn.GRU).get(mode, paddle.nn.SimpleRNN)
    options = dict(activation='relu') if mode == 'RNN_RELU' else {}
    direction = 'bidirect' if is_bidirec else 'forward'
    layer = kind(4, 3, num_layers, direction, time_major=True, **options)
    layer.eval()
    runs = num_layers * (1 + is_bidirec)
    layer(x, (h[:runs], h[-runs:] * 2) if mode == 'LSTM' else h[:runs], sequence_length)
  dtypes: [f32]
  dynamic: {x: [0, 1]}
  vary:
    x: [[5, 3, 4]]
    h: [{shape: [5, 3, 3], dtype: f32}]
    num_layers: [1, 2]
    sequence_length: [null, {values: [2, 5, 1], dtype: i32}, {values: [4, 0, 3], dtype: i64}]
  examples:
    stacked:
      vary:
        mode: [LSTM, GRU, RNN_TANH, RNN_RELU]
        num_layers: [2]
        is_bidirec: [true]
    stacked-with-lengths:
      vary:
        mode: [LSTM, GRU, RNN_TANH, RNN_RELU]
        num_layers: [2]
        is_bidirec: [true]
        sequence_length: [{values: [2, 5, 0], dtype: i32}]
    one-step: {x: [1, 3, 4]}
    zero-state:
      call: paddle.nn.LSTM(4, 3, direction='bidirect')(x)
      vary: {x: [[2, 5, 4], [1, 5, 4]]}
    doubles:
      call: |
        paddle.set_default_dtype('float64')
        layer = paddle.nn.GRU(4, 3)
        paddle.set_default_dtype('float32')
        layer(x)
      dtypes: [f64]
    in-place:
      release: '3.0'
      op: rnn_
      attrs: {mode: RNN_RELU, is_test: true, dropout_prob: 0.5, num_layers: 2, hidden_size: 1}
      x: {values: [[[1]], [[2]]], dtype: f32}
      pre_state: [{values: [[[1]], [[0]]], dtype: f32}]
      weight_list:
        - {values: [[2]], dtype: f32}
        - {values: [[3]], dtype: f32}
        - {values: [[1]], dtype: f32}
        - {values: [[1]], dtype: f32}
        - {values: [1], dtype: f32}
        - {values: [0], dtype: f32}
        - {values: [0], dtype: f32}
        - {values: [0], dtype: f32}
      expect: {out: [[[6]], [[29]]]}
    training:
      release: '2.4'
      attrs: {dropout_prob: 0.5, num_layers: 2}
      x: [2, 1, 1]
      pre_state: [[2, 1, 1]]
      weight_list: [[1, 1], [1, 1], [1, 1], [1, 1], [1], [1], [1], [1]]
      refused: training mode
