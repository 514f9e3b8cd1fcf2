"""The generated tests can fail: on a wrong value, dtype or shape, and on a wrong signature."""

import numpy as np
import pytest

from paddle2ov.core.cases import sample
from paddle2ov.testing import Group, assert_same
from paddle2ov.testing.compare import assert_alike
from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.live import import_pack
from paddle2ov_codegen.tools.live_tests import import_suites
from sample_specs import RELU, edited


@pytest.fixture
def suite_of(write):
    def build(text):
        pack = compile_paths([write("s.yaml", text)])
        [suite] = import_suites(pack, import_pack(pack)).values()
        return suite

    return build


def check_all(suite):
    reached = set()
    for case in suite.cases():
        suite.check(case, reached)
    return reached


def test_a_right_spec_passes_and_says_what_it_reached(suite_of):
    suite = suite_of(RELU)
    suite.check_signature()
    assert check_all(suite) == {"pir relu", "relu/general"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("max(x, 0)", "max(x, 0.001)", r"output 0 differs in \d+ of \d+ elements"),
        ("max(x, 0)", "max(x, 0)[None]", r"output 0 is float\d+\[1.*\], expected float"),
        (
            "max(x, 0)",
            "cast(max(x, 0), f32)\noutputs: {out: {dtype: f32}}",
            r"is float32\[.*\], expected float64",
        ),
        ("F.relu(x)", "paddle.assign(x)", "the call does not use relu"),
        (
            "F.relu(x)",
            "F.relu(x)\n  examples: {e: {refused: too hard}}",
            "expected a refusal that says 'too hard', and got a model",
        ),
        (
            "F.relu(x)",
            "F.relu(x)\n  examples: {e: {release: 2.4, x: {values: [-1]}, expect: {out: [1]}}}",
            "differs in 1 of 1",
        ),
    ],
)
def test_a_wrong_spec_fails(suite_of, old, new, message):
    with pytest.raises(AssertionError, match=message):
        check_all(suite_of(edited(old, new, RELU)))


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("{format: pir, op: rellu}", "pir rellu: Paddle has no such operator"),
        (
            "{format: pir, x: input}",
            "pir relu: Paddle's operands are ['x'], and the spec's ['input']",
        ),
        (
            "{format: pir, op: leaky_relu}",
            "pir leaky_relu: the spec does not account for `negative_slope`",
        ),
        ("{format: legacy, out: Y}", "legacy relu: Paddle has no output `Y`, only ['Out']"),
        (
            "{format: legacy, x: Input}",
            "legacy relu: the spec does not account for `X`\nlegacy relu: Paddle has nothing "
            "for `x`, which has no default",
        ),
    ],
)
def test_a_signature_that_is_not_paddles_fails(suite_of, names, message):
    with pytest.raises(AssertionError) as raised:
        suite_of(f"{RELU}names: [{names}]\n").check_signature()
    assert str(raised.value).startswith(message)


def test_integers_are_compared_exactly():
    with pytest.raises(AssertionError, match="differs in 1 of 1"):
        assert_same([np.int64([2**24])], [np.int64([2**24 + 1])])


@pytest.mark.parametrize(
    "wrong", [lambda u: u + 0.1, lambda u: u * 0.8 + 0.1, lambda u: np.append(u[1:], 2)]
)
def test_random_draws_are_compared_by_range_and_moments(wrong):
    ours, theirs = np.random.default_rng(0).random((2, 4000))
    assert_alike([ours], [theirs])
    with pytest.raises(AssertionError):
        assert_alike([wrong(ours)], [theirs])


def test_a_sample_is_small_repeatable_and_has_every_allowed_value():
    vary = {"a": list(range(12)), "b": [0, 1, 2]}
    group = Group("g", {"pir": print}, where=lambda a, b: a != b, vary=vary, thorough=True)
    cases = sample(group, "pir", 8)
    assert cases == sample(group, "pir", 8)
    assert len(cases) == 12
    assert all(case.values["a"] != case.values["b"] for case in cases)
    assert {name: sorted({case.values[name] for case in cases}) for name in vary} == vary
    assert {case.dynamic for case in cases} == {False, True}
