version: 2
op: cross_entropy
summary: Paddle 1's cross entropy of probabilities along the last axis.

inputs:
  x: {dtypes: [f32, f64]}
  label: {dtypes: [f32, f64, i32, i64]}
attrs:
  soft_label: {type: bool, default: false}
  ignore_index: {type: int, default: -100}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: legacy, x: X, label: Label, out: Y}
  - {format: legacy, op: cross_entropy2, x: X, label: Label, soft_label: [], out: Y}

rules:
  bare_classes:
    when: label.rank < x.rank
    out: cross_entropy_of(bounded_log(x), label[..., None], False, x.rank - 1, ignore_index)[..., 0]
  general:
    out: cross_entropy_of(bounded_log(x), label, soft_label, x.rank - 1, ignore_index)

tests:
  call: legacy_op('cross_entropy', dict(Y=x.dtype), X=x, Label=label, ignore_index=ignore_index)
  draw: {x: unit}
  dynamic: {label: [0, 1]}
  vary:
    x: [[2, 3, 4]]
    label:
      - {shape: [2, 3, 1], dtype: i64, draw: [0, 3]}
      - {shape: [2, 3], dtype: i64, draw: [0, 3]}
    ignore_index: [-100, 2]
  examples:
    distributions:
      call: legacy_op('cross_entropy', dict(Y=x.dtype), X=x, Label=label, soft_label=True)
      label: {shape: [2, 3, 4], dtype: f32, draw: unit}
    second-version:
      call: |
        results = dict(Y=x.dtype, XShape=x.dtype, MatchX=x.dtype)
        legacy_op('cross_entropy2', results, X=x, Label=label, ignore_index=1)[0]
