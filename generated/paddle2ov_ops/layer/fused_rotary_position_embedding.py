"""Generated from layer/fused_rotary_position_embedding.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import builder as b

Cos = b.Operation("Cos", 1)
Gather = b.Operation("Gather", 8)
Range = b.Operation("Range", 4)
Reshape = b.Operation("Reshape", 1)
Sin = b.Operation("Sin", 1)
Transpose = b.Operation("Transpose", 1)


def translate(
    q: b.Tensor,
    k: b.Value,
    v: b.Value,
    sin: b.Value,
    cos: b.Value,
    position_ids: b.Value,
    use_neox_rotary_style: bool,
    time_major: bool,
    rotary_emb_base: float,
) -> list[b.Value]:
    """Turns pairs of features of queries, keys and values by angles that depend on position."""
    if sin is None and (position_ids is not None or not use_neox_rotary_style):
        b.rule("fused_rotary_position_embedding/no_tables")
        raise b.Refusal(
            "without `sin` and `cos`, only neighbouring features in plain order convert"
        )

    if sin is not None and sin.rank == 4 and b.known(sin.shape[0]) and (sin.shape[0] > 1):
        b.rule("fused_rotary_position_embedding/table_per_sample")
        raise b.Refusal("its `sin` and `cos` have a table for each sample")

    b.rule("fused_rotary_position_embedding/general")
    width: b.Value = q.shape[3]
    features: b.Value = Range(0, width, 1, output_type=b.i64)
    times: b.Value = Range(0, q.shape[0 if time_major else 1], 1, output_type=b.i64)
    angles: b.Value = b.cast(times, b.f32)[:, None] / rotary_emb_base ** (
        b.cast(features // 2 * 2, b.f32) / b.float(width)
    )
    tables: b.Value = (
        [Sin(angles), Cos(angles)]
        if sin is None
        else [Reshape(table, [-1, table.shape[-1]]) for table in b.each([sin, cos])]
    )
    positions: b.Value = times[None] if position_ids is None else position_ids
    sines: b.Value
    cosines: b.Value
    sines, cosines = [
        b.cast(
            Gather(table, Transpose(positions, [1, 0]) if time_major else positions, 0), q.dtype
        )[:, :, None]
        for table in b.each(tables)
    ]
    first_of_pair: b.Value = features % 2 == 0 if use_neox_rotary_style else features < width // 2
    gap: b.Value = 1 if use_neox_rotary_style else width // 2
    partners: b.Value = b.select(first_of_pair, features + gap, features - gap)
    signed_sines: b.Value = b.select(first_of_pair, -sines, sines)
    turned: b.Value = [
        None if x is None else x * cosines + Gather(x, partners, 3) * signed_sines
        for x in b.each([q, k, v])
    ]
    return [turned[0], turned[1], turned[2]]


def output_dtypes(
    q: b.Tensor,
    k: b.Value,
    v: b.Value,
    sin: b.Value,
    cos: b.Value,
    position_ids: b.Value,
    use_neox_rotary_style: bool,
    time_major: bool,
    rotary_emb_base: float,
) -> list[b.DType]:
    return [q.dtype, q.dtype, q.dtype]


TRANSLATOR = b.Translator(
    op="fused_rotary_position_embedding",
    parameters={
        "q": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "k": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "v": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "sin": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "cos": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "position_ids": b.Parameter(type="tensor", dtypes=(b.i64,), required=False),
        "use_neox_rotary_style": b.Parameter(type="bool", required=False, default=True),
        "time_major": b.Parameter(type="bool", required=False, default=False),
        "rotary_emb_base": b.Parameter(type="float", required=False, default=10000.0),
    },
    outputs=("out_q", "out_k", "out_v"),
    spellings=(
        b.Spelling(
            format="pir",
            op="fused_rotary_position_embedding",
            sources={
                "q": ("q",),
                "k": ("k",),
                "v": ("v",),
                "sin": ("sin",),
                "cos": ("cos",),
                "position_ids": ("position_ids",),
                "use_neox_rotary_style": ("use_neox_rotary_style",),
                "time_major": ("time_major",),
                "rotary_emb_base": ("rotary_emb_base",),
            },
            results={"out_q": "0", "out_k": "1", "out_v": "2"},
            operands=("q", "k", "v", "sin", "cos", "position_ids"),
        ),
        b.Spelling(
            format="legacy",
            op="fused_rotary_position_embedding",
            sources={
                "q": ("q",),
                "k": ("k",),
                "v": ("v",),
                "sin": ("sin",),
                "cos": ("cos",),
                "position_ids": ("position_ids",),
                "use_neox_rotary_style": ("use_neox_rotary_style",),
                "time_major": ("time_major",),
                "rotary_emb_base": ("rotary_emb_base",),
            },
            results={"out_q": "out_q", "out_k": "out_k", "out_v": "out_v"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/layer/fused_rotary_position_embedding.yaml",)
LINES = {
    "translate": "48 47 49 51 50 52 53 27 28 29 31 33 35 37 39 40 41 42 44 54 55 56",
    "output_dtypes": "18 19 20",
}
