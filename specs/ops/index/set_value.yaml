version: 2
op: set_value
summary: A tensor with a strided window replaced by literal values or, in legacy files, a tensor.
targets: [Reshape-1]

inputs:
  x: {dtypes: [f32, f64, i32, i64, bool, u8, i8, i16, f16, bf16, c64, c128]}
  tensor:
    dtypes: [f32, f64, i32, i64, bool, u8, i8, i16, f16, bf16, c64, c128]
    optional: true
  starts: {type: ints, default: []}
  ends: {type: ints, default: []}
  steps: {type: ints, default: []}
attrs:
  axes: {type: ints}
  decrease_axes: {type: ints, default: []}
  none_axes: {type: ints, default: []}
  shape: {type: ints, default: []}
  values: {type: numbers, default: []}
  dtype: {type: dtype, optional: true, ignore: Repeats the dtype of the input.}
outputs:
  out: {dtype: x.dtype}

flags:
  old_reversal: >-
    Going backwards, an end of -1 means "through the first element", and a start that lies before
    the axis moves onto it.

names:
  - {format: pir, operands: [x, starts, ends, steps]}
  - format: legacy
    until: 3.0
    sets: [old_reversal]
    x: Input
    tensor: ValueTensor
    starts: [StartsTensorList, starts]
    ends: [EndsTensorList, ends]
    steps: [StepsTensorList, steps]
    values: [values, fp32_values, fp64_values, fp16_values, int32_values, int64_values, bool_values]
    out: Out
  - format: legacy
    since: 3.0
    x: Input
    tensor: ValueTensor
    starts: [StartsTensorList, starts]
    ends: [EndsTensorList, ends]
    steps: [StepsTensorList, steps]
    out: Out

let:
  value: Reshape(const(values, x.dtype), shape) if tensor is None else tensor
  strides: steps or [1] * len(axes)     # 2.0 had no steps
  reverses: old_reversal and not all([known(step) and step > 0 for step in strides])
  firsts: >-
    [not_before_first(start, x.shape[axis]) for axis, start in zip(axes, starts)]
    if reverses else starts
  stops: >-
    [select((step < 0) & (end == -1), INT_MIN, end) for end, step in zip(ends, strides)]
    if reverses else ends

rules:
  general:
    out: with_window_set(x, value, firsts, stops, strides, axes, decrease_axes, none_axes)

tests:
  call: paddle.static.setitem(x, eval(f'np.s_[{index}]'), 7)
  dtypes:
    pir: [f32, f64, i32, i64, bool, u8, i8, i16, f16]
    legacy: [f32, f64, i32, i64, bool, f16]
  vary:
    x: [[4, 5, 3]]
    index: ['1', '-1, 1:-1', ':, ::2', '::-1, 3:0:-2', '..., None, 1', '1, 2, -2', '...', '2:2',
            '1:, -4:99, :2']
  examples:
    array:
      call: paddle.static.setitem(x, np.s_[1:3, 2], np.array([[1.5, -np.inf, 3]], 'float32'))
      dtypes: [f32]
    complex:
      call: paddle.as_real(paddle.static.setitem(paddle.as_complex(x), np.s_[1:, 2], 1 - 2j))
      x: [3, 4, 2]
      dynamic: {x: [0, 1]}
    large-integer:
      call: paddle.static.setitem(x, 1, 2**31 - 3)
      dtypes: [i64]
    fed-bounds:
      call: paddle.static.setitem(x, np.s_[i, 1:j], 7)
      i: {values: -2, dtype: i64}
      j: {values: -1, dtype: i64}
    fed-step:
      call: paddle.static.setitem(x, np.s_[:, 1:-1:i], 7)
      i: {values: 2, dtype: i64}
    start-before-the-axis: {index: '-99::-1'}
    tensor:
      call: paddle.static.setitem(x, np.s_[::-2, 1], tensor)
      tensor: [2, 3]
      formats: [legacy]
    typed-values:
      release: '2.4'
      op: legacy set_value
      attrs: {axes: [0], starts: [1], ends: [3], shape: [2], fp32_values: [], int32_values: [8, 9]}
      x: {values: [5, 6, 7], dtype: i32}
      expect: {out: [5, 8, 9]}
    legacy-file-of-paddle-3:
      release: '3.0'
      op: legacy set_value
      attrs: {axes: [0], starts: [2], ends: [-1], steps: [-1], shape: [1], values: [9]}
      x: {values: [5, 6, 7], dtype: i32}
      expect: {out: [5, 6, 7]}
