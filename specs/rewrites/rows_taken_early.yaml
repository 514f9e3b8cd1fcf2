version: 2
rewrite: rows_taken_early
summary: >-
  Layers whose result is read only in its first or last row compute only that row, as where a
  classifier reads one token and a decoder the last.
in_builder: true
gives_up: The order of rounding.

tests:
  inputs: {x: [2, 5, 4]}
  weights: {w: [4, 4], bias: [4]}
  dynamic: {x: [0, 1]}
  fires:
    first-token: F.linear(F.layer_norm(x, [4]), w, bias)[:, 0]
    last-token: F.linear(F.relu(F.linear(x, w, bias)), w, bias)[:, -1]
  misses:
    inner-token: F.linear(x, w, bias)[:, 2]
    column: F.linear(x, w, bias)[:, :, 0]
    no-product: F.relu(x)[:, 0]
    read-twice: |
      hidden = F.linear(x, w, bias)
      [hidden[:, 0], hidden]
