version: 2
op: hsigmoid_loss
summary: The binary cross entropies of the turns on the way to each label in a tree, summed.
targets: [Reshape-1]

inputs:
  x: {dtypes: [f32, f64]}
  label: {dtypes: [i64]}
  w: {dtypes: [f32, f64]}
  bias: {dtypes: [f32, f64], optional: true}
  path: {dtypes: [i64], optional: true}
  code: {dtypes: [i64], optional: true}
attrs:
  num_classes: {type: int, default: 2}
  is_sparse: {type: bool, default: false, ignore: Concerns only gradients.}
  remote_prefetch: {type: bool, default: false, ignore: Concerns only distributed training.}
  trainer_id: {type: int, default: 0, ignore: Concerns only distributed training.}
  height_sections: {type: ints, default: [], ignore: Concerns only distributed training.}
  epmap: {type: strs, default: [], ignore: Concerns only distributed training.}
  table_names: {type: strs, default: [], ignore: Concerns only distributed training.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - format: legacy
    op: hierarchical_sigmoid
    x: X
    label: Label
    w: W
    bias: Bias
    path: PathTable
    code: PathCode
    out: Out

macros:
  tree_loss:
    summary: The loss along rows of nodes, which end at the first negative one, and their turns.
    params: [x, w, bias, nodes, turns]
    targets: [Clamp-1, CumSum-3, Gather-8, ReduceSum-1, Reshape-1, SoftPlus-4]
    let:
      on_path: CumSum(cast(nodes < 0, i32), 1) == 0
      rows: max(nodes, 0)
      products: ReduceSum(Gather(w, rows, 0) * x[:, None], [2], keep_dims=False)
      logits: >-
        products if bias is None
        else products + Gather(Reshape(bias, [-1]), rows, 0)
      # Past the end of its path a row has logits of 0, each of which Paddle counts as log 2.
      bounded: select(on_path, Clamp(logits, min=-40.0, max=40.0), 0)
    rules:
      general:
        result: ReduceSum(SoftPlus(bounded) - select(turns != 0, bounded, 0), [1], keep_dims=True)

rules:
  # Nodes are numbered as in a heap, from 1, and the leaves start at `num_classes`.
  balanced_tree:
    when: path is None
    let:
      leaves: Reshape(label, [-1, 1]) + num_classes
      ancestors: leaves // const([2 ** n for n in range(31) if 2 ** n < num_classes], i64)
    out: tree_loss(x, w, bias, ancestors // 2 - 1, ancestors % 2)
  given_tree:
    out: tree_loss(x, w, bias, path, code)

tests:
  call: F.hsigmoid_loss(x, label, num_classes, w, bias)
  draw: {label: [0, 4]}
  vary:
    x: [[6, 3]]
    label: [[6, 1]]
    w: [[8, 3]]
    bias: [null, [8, 1]]
    num_classes: [5, 8, 9]
  examples:
    given-tree:
      call: F.hsigmoid_loss(x, label, 8, w, bias, path, code)
      x: {shape: [2, 3], draw: [-30, 30]}
      label: [2, 1]
      bias: [8, 1]
      path: {values: [[0, 3, 7], [2, -1, 4]]}
      code: {values: [[1, 0, 1], [0, 1, 1]]}
    nan: {x: {values: [[1.0, .nan, 0.0], [1.0, 2.0, 3.0]]}, label: [2, 1]}
