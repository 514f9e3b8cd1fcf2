"""Each check of a rewrite's file, with its message and position."""

import pytest

from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.faults import SpecFaults
from sample_rewrites import TESTS, TWICE
from sample_specs import edited


def changed(old, new):
    return edited(old, new, TWICE + TESTS)


def matching(pattern):
    return changed("Relu(Relu(x))", pattern)


def with_target(target, pattern):
    return edited("[Relu-1]", f"[Relu-1, {target}]", matching(pattern))


FAULTS = {
    "no version": (changed("version: 2\n", ""), "1:10: a rewrite starts with `version: 2`"),
    "no name": (changed("rewrite: relu_twice\n", ""), "1:1: `rewrite` is missing"),
    "no price": (changed("gives_up: Nothing.\n", ""), "1:1: `gives_up` is missing"),
    "no result": (changed("to: Relu(x)\n", ""), "2:10: `to` is missing"),
    "unknown key": (changed("when:", "wen:"), "6:1: unknown key `wen`; did you mean `when`?"),
    "not an expression": (matching("Relu(x"), "5:12: this is not an expression"),
    "a hole alone": (matching("x"), "5:8: `match` must be an operation or an operator"),
    "not a target": (matching("Relu(Abs(x))"), "5:13: `Abs` is not in `targets`; add Abs-1"),
    "a macro": (matching("Relu(cost(x))"), "5:13: a pattern calls only operations"),
    "no such version": (with_target("Abs-2", "Relu(Abs(x))"), "4:19: OpenVINO defines no Abs-2"),
    "idle target": (changed("[Relu-1]", "[Relu-1, Abs-1]"), "4:19: Abs-1 is in `targets`, but"),
    "attribute": (matching("Relu(x, axis=1)"), "5:16: Relu-1 has no attribute `axis`"),
    "too many inputs": (matching("Relu(Relu(x, _))"), "5:13: Relu-1 takes 1 input"),
    "misspelt word": (
        with_target("Gelu-7", "Relu(Gelu(x, approximation_mode='tahn'))"),
        "5:40: `approximation_mode` takes",
    ),
    "attribute left out": (
        with_target("Clamp-1", "Relu(Clamp(x, min=0.0))"),
        "5:13: every Clamp has `max`; give a value, a hole or `_`",
    ),
    "hole in a list and outside": (
        with_target("Concat-1", "x + Concat(*parts, axis=1)\nwhere: {parts: Relu(x)}"),
        "5:8: `x` is a list, with an item for each of `parts`",
    ),
    "a mapping that looks back": (
        "version: 2\n" + edited("x * 4", "made_by(x, 'Add')[0]"),
        "16:10: `made_by` is for version 1",
    ),
    "no pattern": (matching("Relu(x[0])"), "5:13: a pattern is made of operations"),
    "dropped operand": (matching("Relu(x + y)"), "5:17: `y` is never used"),
    "reserved hole": (matching("Relu(x + device + device)"), "5:17: `device` names a part of"),
    "unknown in a condition": (changed("x.rank", "y.rank"), "6:7: unknown name `y`"),
    "tensor as a condition": (changed("x.rank > 1", "Relu(x)"), "6:7: `Relu(x)` is a tensor"),
    "unknown in the result": (changed("to: Relu(x)", "to: Relu(z)"), "7:10: unknown name `z`"),
    "stray where": (TWICE + "where: {y: Relu(_)}", "9:9: `y` is no input in the pattern"),
    "circular where": (TWICE + "where: {x: Relu(x)}", "9:9: `x` is defined by itself"),
    "stray shared": (TWICE + "shared: [x]", "9:10: `x` is not under `where`"),
    "claims the builder": (TWICE + "in_builder: true", "2:10: `in_builder` marks just"),
    "no near miss": (TWICE + TESTS.partition("  misses")[0], "10:3: `misses` is missing"),
    "unknown tensor": (changed("(row)", "(rows)"), "14:13: `rows` is not under `inputs` or"),
    "not a shape": (changed("row: [3]", "row: [3.5]"), "10:29: expected a whole number"),
}


@pytest.mark.parametrize(("text", "expected"), FAULTS.values(), ids=FAULTS)
def test_a_slip_is_reported_at_its_place(write, text, expected):
    with pytest.raises(SpecFaults) as caught:
        compile_paths([write("r.yaml", text)])
    [fault] = caught.value.faults
    assert str(fault).startswith(f"r.yaml:{expected}")


def test_two_rewrites_cannot_have_one_name(write):
    with pytest.raises(SpecFaults, match=r"b.yaml:2:10: .* already defined at a.yaml:2:10"):
        compile_paths([write("a.yaml", TWICE), write("b.yaml", TWICE)])
