version: 2
op: sigmoid_cross_entropy_with_logits
summary: The binary cross entropy of logits.
targets: [SoftPlus-4]

inputs:
  x: {dtypes: [f32, f64]}
  label: {dtypes: [f32, f64]}
  pos_weight: {dtypes: [f32, f64], optional: true}
attrs:
  normalize: {type: bool, default: false}
  ignore_index: {type: int, default: -100}
flags:
  weighs_tail: Paddle 2 weighs only the logarithm of 1 + exp(-|x|), even where x is negative.
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, since: '3.0', x: X, label: Label, out: Out}
  - {format: legacy, until: '3.0', x: X, label: Label, out: Out, sets: [weighs_tail]}

let:
  tail: SoftPlus(-abs(x))
  plain: max(x, 0) - x * label
  weight: >-
    paired_in_order(pos_weight, x) if pos_weight is not None and pos_weight.rank > x.rank
    else pos_weight
  weighted: >-
    plain + tail if pos_weight is None
    else plain + tail * weight if weighs_tail
    else (1 - label) * x + (tail + max(-x, 0)) * weight
  losses: select(cast(label, i32) == ignore_index, 0, weighted)

rules:
  normalized:
    when: normalize
    out: losses / max(loss_total(cast(abs(label - ignore_index) > 1e-6, x.dtype), 0), 1e-5)
  general:
    out: losses

tests:
  call: F.binary_cross_entropy_with_logits(x, label, reduction='none', pos_weight=pos_weight)
  where: x == label
  draw: {x: [-30, 30], label: unit, pos_weight: positive}
  vary:
    x: [[4], [2, 3, 4]]
    label: [[4], [2, 3, 4]]
    pos_weight: [null, [4]]
  examples:
    zero-d: {x: [], label: [], pos_weight: [], formats: [legacy]}
    ignored-and-normalized:
      call:
        pir: paddle._C_ops.sigmoid_cross_entropy_with_logits(x, label, None, True, 2)
        legacy: |
          legacy_op('sigmoid_cross_entropy_with_logits', dict(Out=x.dtype), X=x, Label=label,
                    normalize=True, ignore_index=2)
      vary: {x: [[4], []], label: [{values: [0.0, 2.0, 2.75, 0.5]}, {values: 0.5}]}
      where: x == label
    whole-term-in-legacy:
      release: '3.0'
      op: legacy sigmoid_cross_entropy_with_logits
      x: {values: [-2.0]}
      label: {values: [1.0]}
      pos_weight: {values: [3.0]}
      expect: {out: [6.380784]}
