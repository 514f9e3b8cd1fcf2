version: 2
op: accuracy
summary: The share of rows whose label is among their predicted classes.
targets: [ReduceLogicalOr-1, Reshape-1]

inputs:
  x: {dtypes: [f16, bf16, f32, f64], ignore: The scores only say which kernel to use.}
  indices: {dtypes: [i64]}
  label: {dtypes: [i64]}
outputs:
  accuracy: {dtype: f32}
  correct: {dtype: i32}
  total: {dtype: i32}

names:
  - {format: pir}
  - format: legacy
    x: Out
    indices: Indices
    label: Label
    accuracy: Accuracy
    correct: Correct
    total: Total

let:
  matches: indices == Reshape(label, [-1, 1])
  found: ReduceLogicalOr(matches, [1], keep_dims=False)
  hits: loss_total(cast(found, f32), recorded_rank(accuracy))

rules:
  general:
    accuracy: hits / max(indices.shape[0], 1)
    correct: cast(hits, i32)
    total: filled(indices.shape[0], hits.shape, i32)

tests:
  call: paddle.metric.accuracy(x, label, k)
  dtypes: [f32, f64]
  draw: {x: distinct, label: [0, 3]}
  vary:
    x: [[9, 4]]
    label: [[9, 1]]
    k: [1, 3]
  examples:
    one-row: {x: {values: [[1, 3, 2]]}, label: {values: [[1]]}}
    counts:
      call:
        pir: paddle._C_ops.accuracy(*paddle.topk(x, 2), label)
        legacy: |
          scores, best = paddle.topk(x, 2)
          legacy_op('accuracy', dict(Accuracy='float32', Correct='int32', Total='int32'),
                    Out=scores, Indices=best, Label=label)
