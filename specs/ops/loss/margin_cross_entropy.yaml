version: 2
op: margin_cross_entropy
summary: The cross entropy of scaled cosines, after margins have worsened that of each label.
targets: [Acos-1, Cos-1, Softmax-8, LogSoftmax-5, Reshape-1]

inputs:
  logits: {dtypes: [f32, f64]}
  label: {dtypes: [i32, i64]}
attrs:
  return_softmax: {type: bool, default: false, ignore: The softmax is computed if it is read.}
  ring_id: {type: int, default: 0, ignore: Names a group of processes.}
  rank: {type: int, default: 0, only: [0]}
  nranks: {type: int, default: 1, only: [1]}    # with more, other processes hold some classes
  margin1: {type: float, default: 1.0}
  margin2: {type: float, default: 0.5}
  margin3: {type: float, default: 0.0}
  scale: {type: float, default: 64.0}
outputs:
  softmax: {dtype: logits.dtype}
  loss: {dtype: logits.dtype}

names:
  - {format: pir}
  - {format: legacy, logits: Logits, label: Label, softmax: Softmax, loss: Loss}

let:
  classes: Reshape(cast(label, i64), [-1, 1])
  cosine: at_labels(logits, classes, 1, -1)
  turned: cosine if margin1 == 1 and margin2 == 0 else Cos(Acos(cosine) * margin1 + margin2)
  scores: select(column_numbers(logits) == classes, turned - margin3, logits) * scale

rules:
  general:
    softmax: Softmax(scores, axis=1)
    loss: -at_labels(LogSoftmax(scores, axis=1), classes, 1, -1)

tests:
  # Paddle has no CPU kernel. The expected values follow the formula in its documentation.
  examples:
    all-margins:
      release: '3.3'
      op: pir margin_cross_entropy
      attrs: {margin1: 1.5, margin2: 0.25, margin3: 0.125, scale: 4.0}
      logits: {values: [[0.5, -0.25, 0.75], [0.0, 0.25, -0.5]]}
      label: {values: [[2], [0]], dtype: i64}
      expect:
        softmax: [[0.793969, 0.039529, 0.166502], [0.006767, 0.946128, 0.047105]]
        loss: [[1.792747], [4.99564]]
    angular-margin:
      release: '3.0'
      attrs: {scale: 4.0}
      logits: {values: [[0.5, 0.25, -0.75]]}
      label: {values: [0], dtype: i64}
      expect: {softmax: [[0.28419, 0.70293, 0.01287]], loss: [[1.25811]]}
    additive-margin:
      release: '2.6'
      attrs: {margin2: 0.0, margin3: 0.5, scale: 2.0}
      logits: {values: [[1.5, 0.5]]}
      label: {values: [0], dtype: i32}
      expect: {softmax: [[0.731059, 0.268941]], loss: [[0.313262]]}
