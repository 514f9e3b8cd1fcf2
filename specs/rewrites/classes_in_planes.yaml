version: 2
rewrite: classes_in_planes
summary: >-
  The best class of each pixel is found in flattened images. The CPU plugin then lays the scores out
  plane by plane and compares many pixels at once, where it would take one pixel at a time.
targets: [Reshape-1, Select-1, TopK-11]

match: >-
  TopK(Select(x != x, last, x), 1, axis=1, mode=mode, sort='value', index_element_type=dtype,
  stable=True)
let:
  flat: Reshape(x, [0, 0, x.shape[2] * x.shape[3]], special_zero=True)
  found: >-
    TopK(Select(flat != flat, last, flat), 1, axis=1, mode=mode, sort='value',
    index_element_type=dtype, stable=True)
when:
  - device == 'CPU' and x.rank == 4 and last.rank == 0
to: '[Reshape(part, [x.shape[0], 1, *x.shape[2:]]) for part in found]'
gives_up: Nothing.

tests:
  inputs: {x: {shape: [2, 5, 4, 3], draw: repeating}}
  dynamic: {x: [0, 2, 3]}
  fires:
    largest: {call: 'paddle.argmax(x, 1, dtype="int32")', device: CPU}
    smallest: {call: 'paddle.argmin(x, 1, True)', device: CPU}
  misses:
    to-be-saved: paddle.argmax(x, 1)
    last-axis: {call: 'paddle.argmax(x, 3)', device: CPU}
