version: 2
op: set_value_with_tensor
summary: A tensor with a strided window replaced by another tensor, which is broadcast to fit.
partwise: true

inputs:
  x: {dtypes: any}
  values: {dtypes: any}
  starts: {type: ints}
  ends: {type: ints}
  steps: {type: ints}
attrs:
  axes: {type: ints}
  decrease_axes: {type: ints, default: []}
  none_axes: {type: ints, default: []}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}                       # legacy files use set_value

rules:
  general:
    out: with_window_set(x, values, starts, ends, steps, axes, decrease_axes, none_axes)

tests:
  call: paddle.static.setitem(x, eval(f'np.s_[{index}]'), values)
  formats: [pir]
  vary:
    x: [[4, 5, 3]]
    values: [[], [3], [2, 1], [1, 1, 1, 2, 3]]
    index: ['1, 1:3', ':, ::3', '::-2, -1', '1:, 3:0:-2, :']
  examples:
    new-axis: {index: '1:3, None, 2', values: [2, 1, 3]}
    whole: {index: '...', values: [5, 1]}
    one-element: {index: '1, 2, 0', values: [1]}
    empty: {index: '2:2', values: [3]}
    fed-bounds:
      call: paddle.static.setitem(x, np.s_[i:j, i], values)
      values: [2, 3]
      i: {values: 1, dtype: i64}
      j: {values: -1, dtype: i64}
    fed-last-index:                     # Paddle writes nothing: the window runs from -1 to 0
      call: paddle.static.setitem(x, np.s_[i], values)
      values: [5, 3]
      i: {values: -1, dtype: i64}
    not-in-place:
      call: paddle.slice_scatter(x, values, [1], [0], [5], [2])
      values: [4, 3, 3]
