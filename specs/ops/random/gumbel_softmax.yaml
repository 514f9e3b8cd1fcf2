version: 2
op: gumbel_softmax
summary: A softmax of values with Gumbel noise added, or with `hard` a 1 at the largest of them.
extends: real_function
targets: [Log-1, OneHot-1, Squeeze-1, TopK-11]

attrs:
  temperature: {type: float, default: 1.0}
  hard: {type: bool, default: false}
  axis: {type: int, default: -1}

let:
  noisy: x - cast(Log(random_exponential(x.shape)), x.dtype)

rules:
  soft:
    when: not hard or x.rank == 0
    out: softmax_along(noisy * (1 / temperature), axis)
  one_hot:
    let:
      _, winner: >-
        TopK(noisy, 1, axis=axis, mode='max', sort='value', index_element_type=i64, stable=False)
    out: >-
      OneHot(Squeeze(winner, [axis]), x.shape[axis], const(1, x.dtype), const(0, x.dtype),
      axis=axis % x.rank)

tests:
  call: F.gumbel_softmax(x, temperature, hard, axis)
  random: true
  vary: {x: [[3, 300, 5]], temperature: [1.0, 4.0], axis: [0, -1]}
  examples:
    zero-d: {x: [], hard: true, random: false}
    certain:
      x: {values: [[0.0, 90.0, 0.0], [50.0, 0.0, 140.0]]}
      random: false
      vary: {hard: [true, false], axis: [0, -1]}
    vector: {x: {values: [0.0, 90.0, 0.0]}, hard: true, random: false}
