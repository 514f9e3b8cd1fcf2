"""Generated from lib/attention.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Gather = b.Operation("Gather", 8)
Range = b.Operation("Range", 4)
ScaledDotProductAttention = b.Operation("ScaledDotProductAttention", 13)
Transpose = b.Operation("Transpose", 1)


def attend(q: b.Value, k: b.Value, v: b.Value, mask: b.Value, scale: b.Value) -> b.Value:
    """Attention over [batch, time, heads, features] tensors. Several query heads may share a key
    head. `mask` is added to the scores, and may be None.
    """
    b.rule("attend()/general")
    operands: b.Value = [
        Transpose(t, [0, 2, 1, 3]) for t in b.each([q, shared_heads(k, q), shared_heads(v, q)])
    ]
    addend: b.Value = b.cast(0 if mask is None else mask, q.dtype)
    mixed: b.Value = ScaledDotProductAttention(
        *operands, addend, b.cast(scale, q.dtype), causal=False
    )
    return Transpose(mixed, [0, 2, 1, 3])


def shared_heads(x: b.Value, q: b.Value) -> b.Value:
    """Repeats each head of keys or values for the query heads that share it."""
    if b.known([x.shape[2], q.shape[2]]) and x.shape[2] == q.shape[2]:
        b.rule("shared_heads()/one_each")
        return x

    b.rule("shared_heads()/grouped")
    return Gather(x, Range(0, q.shape[2], 1, output_type=b.i64) * x.shape[2] // q.shape[2], 2)


def causally_masked(
    scores: b.Value, queries: b.Value, keys: b.Value, lead: b.Value, dtype: b.Value
) -> b.Value:
    """Adds to [queries, keys] scores, or to None, so that query i sees only the keys up to i +
    `lead`. The penalty is finite, so that a query that sees nothing gives no NaN.
    """
    b.rule("causally_masked()/general")
    seen: b.Value = (
        Range(0, keys, 1, output_type=b.i64)
        <= Range(0, queries, 1, output_type=b.i64)[:, None] + lead
    )
    penalty: b.Value = -60000.0 if dtype == b.f16 else -1e30
    return b.select(seen, b.cast(0 if scores is None else scores, dtype), penalty)


FILES = ("specs/lib/attention.yaml",)
LINES = {
    "attend": "14 10 11 12 15",
    "shared_heads": "23 22 24 25 26",
    "causally_masked": "39 36 37 40",
}
