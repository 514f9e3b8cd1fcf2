"""Spec files as people really save them."""

import pytest

from sample_specs import DOUBLE


def test_a_folders_specs_are_found_in_any_case_and_hidden_copies_are_not(cli, write):
    write("mine/double.YAML", DOUBLE)
    write("mine/._double.YAML", "\0\5\26\7")
    assert cli("spec", "check", "mine") == "1 spec checked, no faults\n"


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (DOUBLE.replace("\n  ", "\n\t", 1), "indent with spaces, not tabs"),
        (f"```yaml\n{DOUBLE}```", "remove the code fence"),
        (DOUBLE.replace("op: ", "op:\xa0"), "has a no-break space"),
    ],
    ids=["tab", "fence", "no-break space"],
)
def test_a_slip_that_is_hard_to_see_is_named(cli, write, text, hint):
    assert hint in cli("spec", "check", write("double.yaml", text), status=1)
