"""Ordinary slips of a person who adds an operator. `# here` marks the line to be reported."""

import re

from paddle2ov_codegen import opsets

_INPUTS = {
    "x": "{dtypes: [f32, f64]}",
    "ids": "{dtypes: [i32, i64]}",
    "bias": "{dtypes: [f32, f64], optional: true}",
}
_ATTRS = {
    "axis": "{type: int}",
    "axes": "{type: ints}",
    "alpha": "{type: float}",
    "keep": "{type: bool}",
    "method": "{type: str, only: [nearest, bilinear]}",
}


def spec(rules, rest=""):
    """A spec with these rules, which declares just what they use."""
    words = set(re.findall(r"\b\w+\b(?!=[^=])", rules)) | {"x"}
    targets = [opsets.versions(name)[-1:] for name in sorted(words) if name[0].isupper()]

    def declared(entries):
        return ", ".join(f"{name}: {entry}" for name, entry in entries.items() if name in words)

    return (
        "version: 2\nop: mine\nsummary: An operator.\n"
        f"targets: [{', '.join(name for found in targets for name in found)}]\n"
        f"inputs: {{{declared(_INPUTS)}}}\nattrs: {{{declared(_ATTRS)}}}\n"
        f"outputs:\n  out: {{dtype: x.dtype}}\nnames: [{{format: pir}}]\nrules:\n{rules}\n{rest}"
    )


def out(expression, rest=""):
    return spec(f'  general:\n    out: "{expression}"  # here', rest)


def when(condition):
    return spec(f'  special:\n    when: "{condition}"  # here\n    out: -x\n  general: {{out: x}}')


def let(step, expression):
    return spec(f"  general:\n    let:\n      {step}  # here\n    out: {expression}")


def moved(text, old, new):
    """Put the slip, and the mark, on the line that holds `old`."""
    before, found, after = text.replace("  # here", "").partition(old)
    assert found
    return before + new + after.replace("\n", "  # here\n", 1)


def marked_line(text):
    [line] = [n for n, row in enumerate(text.split("\n"), 1) if row.endswith("# here")]
    return line


def macro(name, result):
    return f"  {name}: {{summary: A step., params: [v], rules: {{r: {{result: '{result}'}}}}}}\n"


def doubling(levels):
    steps = (macro(f"m{i + 1}", f"m{i}(v) + m{i}(v)") for i in range(levels))
    return "macros:\n" + macro("m0", "v + 1") + "".join(steps)


CHECKED = {
    # operations
    "surplus input": (out("Relu(x, x)"), "Relu-1 takes 1 input (data), and this gives 2"),
    "missing input": (out("Gather(x, ids)"), "takes 3 inputs (data, indices, axis)"),
    "attribute by position": (out("Softmax(x, axis)"), "attributes go by keyword: axis"),
    "input by keyword": (out("Reshape(x, shape=[-1])"), "`shape` is an input; give it by position"),
    "inputs in the wrong order": (out("Gather(ids, x, 0)"), "`indices` of Gather-8 takes integers"),
    "inputs in a list": (out("Concat([x, x], axis=0)"), "spread it, as in `Concat(*[x, x])`"),
    "missing attribute": (out("Clamp(x, min=0.0)"), "Clamp-1 needs `max`"),
    "misspelt attribute": (out("ReduceSum(x, axes, keepdim=True)"), "did you mean `keep_dims`?"),
    "misspelt choice": (out("Gelu(x, approximation_mode='tahn')"), "did you mean `tanh`?"),
    "misspelt choice on one side": (
        out("Round(x, mode='half_to_even' if keep else 'half_away')"),
        "not 'half_away'",
    ),
    "Paddle's word for OpenVINO's": (
        out("Interpolate(x, [4, 4], mode=method, shape_calculation_mode='sizes')"),
        "not 'bilinear'",
    ),
    "number for a list attribute": (
        out("Convolution(x, x, strides=1, dilations=[1, 1])"),
        "put it in square brackets",
    ),
    "list for a number attribute": (out("Softmax(x, axis=axes)"), "`axes` is a list"),
    "truth value in quotes": (out("ReduceSum(x, axes, keep_dims='false')"), "write `False`"),
    "tensor for an attribute": (out("Elu(x, alpha=x)"), "must be known at conversion"),
    "several outputs taken for one": (
        out("TopK(x, 1, axis=0, mode='max', sort='value')"),
        "the 2 outputs of TopK",
    ),
    "too many outputs unpacked": (
        let("a, _, _: TopK(x, 1, axis=0, mode='max', sort='value')", "a"),
        "3 names, and this is the 2 outputs of TopK",
    ),
    "operation left out of targets": (out("Relu(x)").replace("Relu-1", ""), "add Relu-1"),
    "operation of the wrong opset": (moved(out("Relu(x)"), "Relu-1", "Relu-13"), "it has Relu-1"),
    "control flow as an operation": (moved(out("If(keep, x, x)"), "If-8", "If-8"), "use `branch`"),
    # dtypes
    "dtype compared with text": (when("x.dtype == 'f32'"), "write `f32`, without quotes"),
    "dtype by Paddle's name": (out("cast(x, 'float32')"), "write `f32`, without quotes"),
    "tensors of two dtypes": (out("x * ids"), "`cast` one of them"),
    "mask used as a factor": (out("x * (x > 0)"), "`cast` one of them"),
    "true division of integers": (
        out("x + cast(ids / 2, x.dtype)"),
        "`cast` it first, or use `//`",
    ),
    "result of another dtype": (out("x > 0"), "its dtype rule says f32 or f64; `cast` it"),
    "dtype rule that is none": (moved(out("x"), "x.dtype", "x"), "must be a dtype"),
    # conditions
    "tensor as a condition": (out("x if x > 0 else alpha * x"), "use `select` or `branch`"),
    "`and` of tensors": (out("select(x > 0 and x < 1, x, 0)"), "use `&` and `|`"),
    "chained comparison of tensors": (out("select(0 < x < 1, x, 0)"), "join them with `&`"),
    "`all` of tensors": (out("select(all([x > 0, x < 1]), x, 0)"), "join tensors with `&`"),
    "`&` without brackets": (out("select(x > 0 & x < 1, x, 0)"), "in brackets"),
    "`=` for `==`": (when("axis = 0"), "this is not an expression"),
    "misspelt text in a condition": (when("method == 'bilinar'"), "did you mean `bilinear`?"),
    "`or` between values": (when("x.dtype == f32 or f64"), "use `in [...]`"),
    "rule for a dtype that is not listed": (when("x.dtype == f16"), "can never apply"),
    "truth value compared with text": (when("keep == 'true'"), "write `True`"),
    "list compared with a number": (when("axes == 0"), "never equal"),
    "shape for rank": (when("x.shape > 2"), "`x.shape` is a list"),
    "optional input taken for granted": (out("x + bias"), "no rule asks `bias is None`"),
    "input not marked optional": (when("ids is None"), "mark it `optional: true`"),
    "condition copied unchanged": (
        spec(
            "  a: {when: axis == 0, out: x}\n  b: {when: axis == 0, out: -x}  # here\n  c: {out: x}"
        ),
        "`a` before it has the same `when`",
    ),
    "case missing from a table": (out("x * {'nearest': 1}[method]"), "no entry for 'bilinear'"),
    # lists and numbers
    "number added to a list": (out("Reshape(x, x.shape + 1)"), "put it in square brackets"),
    "arithmetic on each item": (out("ReduceSum(x, axes % x.rank)"), "use a comprehension"),
    "number for a shape": (out("Reshape(x, -1)"), "put it in square brackets"),
    "`max` of a list and a number": (out("Reshape(x, max(x.shape, 1))"), "use a comprehension"),
    "`/` for `//` in a shape": (out("Reshape(x, [x.size / 2, 2])"), "use `//`"),
    "`/` for `//` in an index": (out("x * x.shape[x.rank / 2]"), "use `//`"),
    "length of a tensor": (out("x / len(x)"), "`.shape`"),
    "`sum` for ReduceSum": (out("sum(x)"), "ReduceSum"),
    "`max` for ReduceMax": (out("x - max(x)"), "ReduceMax"),
    "tensor as an index": (out("x[ids]"), "use Gather"),
    "list as a result": (out("x.shape"), "`const` makes a tensor"),
    "tuple for a list": (out("Reshape(x, (-1, 2))"), "write a list, in square brackets"),
    # habits from Python
    "NumPy's property": (out("x * x.ndim"), "there is no property `ndim`"),
    "method call": (out("x.reshape([-1])"), "only operations, macros and primitives"),
    "library function": (out("sqrt(x)"), "Sqrt"),
    "`^` for a power": (out("x ^ 2"), "write `**`"),
    # primitives and macros
    "primitive's arguments swapped": (out("cast(f32, x)"), "argument 2 of `cast` must be a dtype"),
    "require's arguments swapped": (
        out("require(x, x > 0, 'it is negative')"),
        "takes its condition first",
    ),
    "fold's arguments swapped": (
        out("fold(lambda s, a: ReduceSum(s, a), x, axes)"),
        "argument 2 of `fold` must be a list",
    ),
    "sides of a branch differ": (
        out("branch(x.size > 0, lambda: [x, x], lambda: x)"),
        "both sides of `branch`",
    ),
    "loop drops part of its state": (
        out("loop(lambda i, s: [s[0] + s[1]], 3, [x, x])[0]"),
        "its state is a list of 2",
    ),
    "macro's argument missing": (out("align(x, 2)"), "`align` takes (operand, rank, axis)"),
    "macro's arguments swapped": (out("align(2, x, axis)"), "so it has no `rank`"),
    "macro's result of another kind": (
        out("x * sizes(x)", "macros:\n" + macro("sizes", "v.shape")),
        "`sizes(x)` is a list",
    ),
    "macro meant to replace a signature's": (
        "version: 2\nop: mine\nsummary: Adds.\nextends: binary\nrules: {r: {out: left + right}}\n"
        + "macros:\n"
        + macro("align", "v").replace("\n", "  # here\n"),
        "the signature calls the built-in one",
    ),
    # the layout of a spec
    "misspelt name": (out("x * alpha * alpah"), "did you mean `alpha`?"),
    "step used before it stands": (
        spec("  general:\n    let:\n      a: b + 1  # here\n      b: x * 2\n    out: a + b"),
        "unknown name `b`",
    ),
    "attribute forgotten": (
        moved(out("x"), "attrs: {", "attrs: {beta: {type: float}"),
        "no rule reads `beta`",
    ),
    "no general rule": (spec("  a: {when: keep, out: x}  # here"), "the last rule has a `when`"),
    "list without quotes": (let("a: [x, x]", "a[0]"), "quote it"),
    "draw for a misspelt variable": (
        spec(
            "  general: {out: x}",
            "tests:\n  call: F.relu(x)\n  vary: {x: [[2]]}\n  draw: {xx: positive}  # here\n",
        ),
        "no call has a variable `xx`",
    ),
    # too much work
    "huge range": (out("x + sum(range(INT_MAX))"), "more than 2,000,000 steps"),
    "huge power": (out("x + 10 ** 10 ** 10"), "more than 1,024 bits"),
    "huge repeated list": (out("x + const([[0] * 100000] * 100000, x.dtype)"), "2,000,000 steps"),
    "huge nested comprehension": (
        out("x + sum([i * j for i in range(100000) for j in range(100000)])"),
        "2,000,000 steps",
    ),
    "huge fold": (out("fold(lambda s, i: Relu(s), range(1000000), x)"), "2,000,000 steps"),
    "macros that double": (
        moved(out("m40(x)", doubling(40)), "m18: ", "m18: "),
        "2,000,000 steps",
    ),
}

SOFTMAX = """\
version: 2
op: softmax
summary: Normalizes along an axis.
targets: [Exp-1, ReduceSum-1]
inputs:
  x: {dtypes: [f32]}
attrs:
  axis: {type: int, default: -1}
outputs:
  out: {dtype: x.dtype}
names: [{format: pir}]
rules:
  general:
    out: Exp(x) / ReduceSum(Exp(x), [axis], keep_dims=True)
tests:
  call: F.softmax(x, axis)
  vary: {x: [[2, 3]], axis: [-1]}
"""

# What only Paddle, or a model's shapes, can show.
TESTED = {
    "wrong formula": (moved(SOFTMAX, "out: Exp(x)", "out: Exp(-x)"), "by the rule `general`"),
    "shapes that do not fit": (moved(SOFTMAX, "True", "False"), "OpenVINO's Divide rejects"),
    "choice by a size that may be dynamic": (
        moved(SOFTMAX, "out: Exp(x)", "out: Exp(x if x.shape[0] > 1 else x * 1)"),
        "known only at run time",
    ),
    "axis beyond the rank": (moved(SOFTMAX, "[axis]", "[axis + 0 * x.shape[2]]"), "IndexError"),
    "attribute under a name that is not Paddle's": (
        moved(SOFTMAX.replace("  axis:", "  dim:").replace("[axis]", "[dim]"), "names", "names"),
        "the spec does not account for `axis`",
    ),
    "call that Paddle rejects": (moved(SOFTMAX, "(x, axis)", "(x, axes=axis)"), "TypeError"),
    "call of another operator": (moved(SOFTMAX, "F.softmax", "F.log_softmax"), "does not use"),
}

# PIR files hold every attribute, so only legacy files depend on a default.
TESTED_BY_PADDLE_2 = {
    "default that is not Paddle's": (
        moved(SOFTMAX.replace("format: pir", "format: legacy, x: X, out: Out"), "-1}", "0}"),
        "the default of `axis` is -1 in Paddle, and 0 in the spec",
    ),
}
