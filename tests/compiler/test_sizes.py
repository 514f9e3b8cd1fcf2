"""The built-in specs stay short enough to audit."""

import statistics

import pytest

from paddle2ov_codegen.compiler import compile_tree
from paddle2ov_codegen.locations import SPECS
from scripts.spec_sizes import count_lines, expressions, ninth_decile, size_of


@pytest.fixture(scope="module")
def pack():
    return compile_tree(SPECS)


def test_tests_comments_and_blank_lines_do_not_count():
    text = "op: x\n\n# why\ntests:\n  call: x\n\n  vary: {}\nrules:\n  general: {out: x}\n"
    assert count_lines(text) == 3


def test_a_spec_counts_with_every_macro_that_it_reaches(pack):
    [spec] = (spec for spec in pack.specs if spec.op == "lgamma")
    assert {"log_gamma", "polynomial"} <= size_of(spec, pack).macros.keys()


def test_specs_with_their_macros_are_short(pack):
    totals = [size_of(spec, pack).total for spec in pack.specs]
    assert statistics.median(totals) <= 40
    assert ninth_decile(totals) <= 110


def test_no_expression_is_long(pack):
    assert [str(item.text.position) for item in expressions(pack) if len(item.text) > 200] == []
