"""Generated from layer/flash_attn.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import attention

Range = b.Operation("Range", 4)


def translate(
    q: b.Tensor,
    k: b.Tensor,
    v: b.Tensor,
    attn_mask: b.Value,
    dropout: float,
    causal: bool,
    is_test: bool,
) -> list[b.Value]:
    """Scaled dot-product attention over [batch, time, heads, features] tensors."""
    if not is_test and dropout > 0:
        b.rule("flash_attn/training")
        raise b.Refusal("it was saved in training mode, and drops scores at random")

    if not causal:
        b.rule("flash_attn/all_keys")
        scale: b.Value = b.float(q.shape[3]) ** (-0.5)
        return [attention.attend(q, k, v, attn_mask, scale)]

    b.rule("flash_attn/earlier_keys")
    scale = b.float(q.shape[3]) ** (-0.5)
    lead: b.Value = k.shape[1] - q.shape[1]
    mask: b.Value = attention.causally_masked(attn_mask, q.shape[1], k.shape[1], lead, q.dtype)
    sees_a_key: b.Value = Range(0, q.shape[1], 1, output_type=b.i64) + lead >= 0
    return [b.select(sees_a_key[:, None, None], attention.attend(q, k, v, mask, scale), 0)]


def output_dtypes(
    q: b.Tensor,
    k: b.Tensor,
    v: b.Tensor,
    attn_mask: b.Value,
    dropout: float,
    causal: bool,
    is_test: bool,
) -> list[b.DType]:
    return [q.dtype]


TRANSLATOR = b.Translator(
    op="flash_attn",
    parameters={
        "q": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16)),
        "k": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16)),
        "v": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16)),
        "fixed_seed_offset": b.Parameter(
            type="tensor", dtypes=(b.i64,), required=False, passed=False
        ),
        "attn_mask": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16), required=False),
        "dropout": b.Parameter(type="float", required=False, default=0.0),
        "causal": b.Parameter(type="bool", required=False, default=False),
        "is_test": b.Parameter(type="bool", required=False, default=False),
        "return_softmax": b.Parameter(type="bool", required=False, default=False, passed=False),
        "rng_name": b.Parameter(type="str", required=False, default="", passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="flash_attn",
            sources={
                "q": ("q",),
                "k": ("k",),
                "v": ("v",),
                "fixed_seed_offset": ("fixed_seed_offset",),
                "attn_mask": ("attn_mask",),
                "dropout": ("dropout",),
                "causal": ("causal",),
                "is_test": ("is_test",),
                "return_softmax": ("return_softmax",),
                "rng_name": ("rng_name",),
            },
            results={"out": "0"},
            operands=("q", "k", "v", "fixed_seed_offset", "attn_mask"),
        ),
        b.Spelling(
            format="legacy",
            op="flash_attn",
            sources={
                "q": ("q",),
                "k": ("k",),
                "v": ("v",),
                "fixed_seed_offset": ("fixed_seed_offset",),
                "attn_mask": ("attn_mask",),
                "dropout": ("dropout",),
                "causal": ("causal",),
                "is_test": ("is_test",),
                "return_softmax": ("return_softmax",),
                "rng_name": ("rng_name",),
            },
            results={"out": "out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/layer/flash_attn.yaml",)
LINES = {"translate": "31 30 32 34 33 26 35 36 26 27 38 39 40", "output_dtypes": "19"}
