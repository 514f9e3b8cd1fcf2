version: 2
op: cross_entropy_with_softmax
summary: The softmax along an axis, and its cross entropy with classes or distributions.
targets: [Exp-1]

inputs:
  input: {dtypes: [f32, f64]}
  label: {dtypes: [f32, f64, u8, i8, i16, i32, i64]}
attrs:
  soft_label: {type: bool, default: false}
  use_softmax: {type: bool, default: true}
  numeric_stable_mode: {type: bool, default: true, ignore: Chooses a GPU kernel.}
  ignore_index: {type: int, default: -100}
  axis: {type: int, default: -1}
outputs:
  softmax: {dtype: input.dtype}
  loss: {dtype: input.dtype}

names:
  - {format: pir}
  - format: legacy
    op: softmax_with_cross_entropy
    input: Logits
    label: Label
    softmax: Softmax
    loss: Loss

let:
  along: axis % input.rank

rules:
  logits:
    when: use_softmax
    let:
      logarithms: capped_log_softmax(input, along)
    softmax: select(logarithms != logarithms, NAN, Exp(logarithms))
    loss: cross_entropy_of(logarithms, label, soft_label, along, ignore_index)
  probabilities:
    softmax: input
    loss: cross_entropy_of(bounded_log(input), label, soft_label, along, ignore_index)

tests:
  call: |
    F.softmax_with_cross_entropy(input, label, False, ignore_index, True, True, axis)
  where: label == [1 if i == axis % len(input) else n for i, n in enumerate(input)]
  vary:
    input: [[5, 4], [2, 3, 4]]
    label:
      - {shape: [5, 1], dtype: i64, draw: [0, 3]}
      - {shape: [2, 1, 4], dtype: i32, draw: [0, 2]}
    axis: [-1, 1]
    ignore_index: [-100, 1]
  examples:
    distributions:
      call: F.softmax_with_cross_entropy(input, label, True, axis=0)
      label: {shape: [5, 4], dtype: f32, draw: unit}
    capped:
      input: {values: [[0.0, -200.0, 1.0], [300.0, 2.0, 290.0], [1.0, 2.0, 3.0]]}
      label: {values: [[1], [2], [-100]], dtype: i64}
    probabilities:
      call: F.cross_entropy(input, label, reduction='none', use_softmax=False)
      input: {values: [[0.25, 0.75], [0.0, 1.0], [0.5, 0.5]]}
      label: {values: [[1], [0], [-100]], dtype: i64}
    unsound:
      input: {values: [[0.0, .nan, 1.0], [.inf, 2.0, 0.0], [.nan, 2.0, 3.0], [1.0, -.inf, 0.0]]}
      label: {values: [[0], [2], [-100], [0]], dtype: i64}
