version: 2
macros:
  attend:
    summary: >-
      Attention over [batch, time, heads, features] tensors. Several query heads may share a key
      head. `mask` is added to the scores, and may be None.
    params: [q, k, v, mask, scale]
    targets: [ScaledDotProductAttention-13, Transpose-1]
    let:
      operands: '[Transpose(t, [0, 2, 1, 3]) for t in [q, shared_heads(k, q), shared_heads(v, q)]]'
      addend: cast(0 if mask is None else mask, q.dtype)
      mixed: ScaledDotProductAttention(*operands, addend, cast(scale, q.dtype), causal=False)
    rules:
      general:
        result: Transpose(mixed, [0, 2, 1, 3])

  shared_heads:
    summary: Repeats each head of keys or values for the query heads that share it.
    params: [x, q]
    targets: [Gather-8, Range-4]
    rules:
      one_each:
        when: known([x.shape[2], q.shape[2]]) and x.shape[2] == q.shape[2]
        result: x
      grouped:
        result: Gather(x, Range(0, q.shape[2], 1, output_type=i64) * x.shape[2] // q.shape[2], 2)

  causally_masked:
    summary: >-
      Adds to [queries, keys] scores, or to None, so that query i sees only the keys up to
      i + `lead`. The penalty is finite, so that a query that sees nothing gives no NaN.
    params: [scores, queries, keys, lead, dtype]
    targets: [Range-4]
    let:
      seen: >-
        Range(0, keys, 1, output_type=i64) <= Range(0, queries, 1, output_type=i64)[:, None] + lead
      penalty: -6e4 if dtype == f16 else -1e30
    rules:
      general:
        result: select(seen, cast(0 if scores is None else scores, dtype), penalty)
