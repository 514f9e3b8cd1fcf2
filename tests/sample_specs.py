"""A small spec that passes every check, for tests to break or to use."""

ATTACK = "=1+1 <script>document.title = 'run'</script>"

DOUBLE = """\
op: double
summary: Doubles a tensor.
targets: [Add-1]
inputs:
  x: {dtypes: [f32]}
attrs:
  twice: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}
names:
  - {format: pir}
rules:
  again:
    when: twice
    out: x * 4
  general:
    out: Add(x, x)
"""

RELU = """\
op: relu
summary: Replaces each negative value with zero.
extends: unary
rules:
  general:
    out: max(x, 0)
tests:
  call: F.relu(x)
"""


def edited(old, new, text=DOUBLE):
    assert old in text
    return text.replace(old, new, 1)


def with_rule(expression, targets=""):
    """A spec of `double` whose one rule is this expression of `x`."""
    head = edited("attrs:\n  twice: {type: bool, default: false}\n", "").partition("rules:")[0]
    head = edited("[Add-1]", f"[{targets}]", head)
    return f"{head}rules:\n  general:\n    out: >-\n      {expression}\n"
