"""Generated from layer/memory_efficient_attention.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b

from ..lib import attention


def translate(
    query: b.Tensor,
    key: b.Tensor,
    value: b.Tensor,
    bias: b.Value,
    cu_seqlens_q: b.Value,
    cu_seqlens_k: b.Value,
    causal_diagonal: b.Value,
    seqlen_k: b.Value,
    causal: bool,
    dropout_p: float,
    scale: float,
    is_test: bool,
) -> list[b.Value]:
    """Attention over [batch, time, heads, features] tensors, with a scale of its own."""
    if not is_test and dropout_p > 0:
        b.rule("memory_efficient_attention/training")
        raise b.Refusal("it was saved in training mode, and drops scores at random")

    packing: b.Value = [cu_seqlens_q, cu_seqlens_k, causal_diagonal, seqlen_k]
    if b.any([part is not None for part in b.each(packing)]):
        b.rule("memory_efficient_attention/packed")
        raise b.Refusal("it packs several sequences into one")

    b.rule("memory_efficient_attention/general")
    mask: b.Value = (
        attention.causally_masked(bias, query.shape[1], key.shape[1], 0, query.dtype)
        if causal
        else bias
    )
    return [
        attention.attend(
            query, key, value, mask, b.float(query.shape[3]) ** (-0.5) if scale < 0 else scale
        )
    ]


def output_dtypes(
    query: b.Tensor,
    key: b.Tensor,
    value: b.Tensor,
    bias: b.Value,
    cu_seqlens_q: b.Value,
    cu_seqlens_k: b.Value,
    causal_diagonal: b.Value,
    seqlen_k: b.Value,
    causal: bool,
    dropout_p: float,
    scale: float,
    is_test: bool,
) -> list[b.DType]:
    return [query.dtype]


TRANSLATOR = b.Translator(
    op="memory_efficient_attention",
    parameters={
        "query": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16)),
        "key": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16)),
        "value": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16), required=False),
        "cu_seqlens_q": b.Parameter(type="tensor", dtypes=(b.i32,), required=False),
        "cu_seqlens_k": b.Parameter(type="tensor", dtypes=(b.i32,), required=False),
        "causal_diagonal": b.Parameter(type="tensor", dtypes=(b.i32,), required=False),
        "seqlen_k": b.Parameter(type="tensor", dtypes=(b.i32,), required=False),
        "max_seqlen_q": b.Parameter(type="number", required=False, default=-1, passed=False),
        "max_seqlen_k": b.Parameter(type="number", required=False, default=-1, passed=False),
        "causal": b.Parameter(type="bool", required=False, default=False),
        "dropout_p": b.Parameter(type="float", required=False, default=0.0),
        "scale": b.Parameter(type="float", required=False, default=-1.0),
        "is_test": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("output",),
    spellings=(
        b.Spelling(
            format="pir",
            op="memory_efficient_attention",
            sources={
                "query": ("query",),
                "key": ("key",),
                "value": ("value",),
                "bias": ("bias",),
                "cu_seqlens_q": ("cu_seqlens_q",),
                "cu_seqlens_k": ("cu_seqlens_k",),
                "causal_diagonal": ("causal_diagonal",),
                "seqlen_k": ("seqlen_k",),
                "max_seqlen_q": ("max_seqlen_q",),
                "max_seqlen_k": ("max_seqlen_k",),
                "causal": ("causal",),
                "dropout_p": ("dropout_p",),
                "scale": ("scale",),
                "is_test": ("is_test",),
            },
            results={"output": "0"},
            operands=(
                "query",
                "key",
                "value",
                "bias",
                "cu_seqlens_q",
                "cu_seqlens_k",
                "causal_diagonal",
                "seqlen_k",
                "max_seqlen_q",
                "max_seqlen_k",
            ),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/layer/memory_efficient_attention.yaml",)
LINES = {"translate": "33 32 34 28 36 35 37 38 29 39", "output_dtypes": "22"}
