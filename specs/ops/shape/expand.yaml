version: 2
op: expand
summary: Broadcasts a tensor to a shape, in which -1 keeps a dimension.
partwise: true
targets: [Broadcast-3]

inputs:
  x: {dtypes: any}
  shape: {type: ints, default: []}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, op: expand_v2, x: X, shape: [Shape, expand_shapes_tensor, shape], out: Out}

macros:
  expanded_size:
    summary: What a dimension becomes, known at conversion wherever either number settles it.
    params: [size, wanted]
    rules:
      cannot_grow:
        when: known(size) and size != 1
        result: size
      general:
        result: select(wanted < 0, size, wanted)

let:
  added: len(shape) - x.rank
  sizes: '[expanded_size(size, wanted) for size, wanted in zip(x.shape, shape[added:])]'

rules:
  general:
    out: Broadcast(x, shape[:added] + sizes)

tests:
  call: paddle.expand(x, shape)
  dtypes: [f32, f64, i32, i64, bool]
  vary:
    x: [[3, 1], [1], []]
    shape: [[3, 4], [2, -1, 5], [3, -1], [2, 3, 1]]
  where: -1 not in shape[:len(shape) - len(x)]
  examples:
    zero-d: {x: [], shape: [], formats: [legacy]}    # Paddle 3 emits no operator
    to-empty: {x: [1, 3], shape: [0, 3], formats: [pir]}    # 2.6 rejects a size of 0
