"""`spec check --test` reports, at their line, the slips that only Paddle or a model can show."""

import re

import pytest

from ordinary_slips import SOFTMAX, TESTED, macro, marked_line, out


@pytest.mark.parametrize(("text", "words"), TESTED.values(), ids=TESTED)
def test_the_tests_find(write, cli, text, words):
    printed = cli("spec", "check", "--test", "--cases", 1, write("s.yaml", text), status=1)
    place = re.compile(rf"s\.yaml:{marked_line(text)}\b")
    assert any(place.search(line) and words in line for line in printed.split("\n")), printed


def test_the_spec_that_those_spoil_passes(write, cli):
    assert "cases passed" in cli("spec", "check", "--test", write("s.yaml", SOFTMAX))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("macros:\n" + macro("twice", "v * 2"), "a macro is tested through the specs"),
        (SOFTMAX + "  formats: [legacy]\n", "no case here is for the pir format"),
    ],
)
def test_a_run_of_no_tests_fails(write, cli, text, why):
    folder = write("mine/s.yaml", text).parent
    assert f"no test ran: {why}" in cli("spec", "check", "--test", folder, status=1)


def test_the_check_holds_version_1_to_everything(write, cli):
    text = out("Clamp(x, min=0.0)").replace("version: 2\n", "")
    assert "s.yaml:11:11: Clamp-1 needs" in cli("spec", "check", write("s.yaml", text), status=1)


def test_a_rule_that_no_case_reached_is_named_with_its_line(write, cli):
    text = SOFTMAX.replace("rules:\n", "rules:\n  scalar: {when: x.rank == 0, out: x}\n")
    printed = cli("spec", "check", "--test", write("s.yaml", text))
    assert "s.yaml:13:3: not reached with this Paddle: softmax/scalar\n" in printed
