version: 2
op: mode
summary: The smallest of the most frequent values along an axis, and where it last occurs.
targets: [Broadcast-3, CumSum-3, GatherElements-6, ScatterElementsUpdate-12, TopK-11]

inputs:
  x: {dtypes: [f32, f64, i32, i64, f16]}
attrs:
  axis: {type: int, default: -1}
  keepdim: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}
  indices: {dtype: i64}                 # legacy files wrongly record the dtype of `x`

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out, indices: Indices}

rules:
  scalar:
    when: x.rank == 0
    out: x
    indices: const(0, i64)
  general:
    let:
      order: sorting_positions(x, axis, False, False)
      runs: run_numbers(run_starts(GatherElements(x, order, axis=axis), axis), axis)
      lengths: >-
        ScatterElementsUpdate(Broadcast(0, x.shape), runs,
        Broadcast(1, x.shape), axis, reduction='sum', use_init_val=True)
      ends: CumSum(lengths, axis) - 1
      _, longest: >-
        TopK(lengths, 1, axis=axis, mode='max', sort='value', index_element_type=i64, stable=True)
      last: GatherElements(ends, longest, axis=axis)
      position: >-
        require(x.shape[axis] > 0, GatherElements(order, last, axis=axis), 'its axis is empty')
      dropped: '[] if keepdim else [axis]'
    out: without_indexed_axes(GatherElements(x, position, axis=axis), dropped, recorded_rank(out))
    indices: without_indexed_axes(position, dropped, recorded_rank(out))

tests:
  call: paddle.mode(x, axis, keepdim)
  dtypes: [f32, f64, i32, i64]
  draw: {x: repeating}
  vary: {x: [[9], [7, 2, 12]], axis: [0, -1]}
  examples:
    empty-axis: {x: [3, 0], axis: -1, formats: [pir], raises: its axis is empty}
    zero-d: {x: [], axis: -1}
    special: {x: [12, 4], draw: {x: special}}
