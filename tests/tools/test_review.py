"""`spec show` and `spec diff`."""

import subprocess

import pytest
import yaml

from sample_specs import DOUBLE, edited

LIBRARY = """\
macros:
  fourfold:
    summary: Four times.
    params: [v]
    rules:
      general: {result: v * 4}
"""
USER = edited("x * 4", "fourfold(x)")


def test_show_expands_the_signature_and_the_macros(cli):
    shown = yaml.safe_load(cli("spec", "show", "elementwise_sub"))
    assert shown["op"] == "subtract"
    assert list(shown["inputs"]) == ["x", "y"]
    assert shown["let"]["left"] == "align(x, y.rank, axis)"
    assert shown["macros"]["align"]["params"] == ["operand", "rank", "axis"]
    assert {
        "format": "legacy",
        "op": "elementwise_sub",
        "sources": {"x": ["X"], "y": ["Y"]},
        "results": {"out": "Out"},
    } in shown["names"]


def test_show_gives_every_spec_of_a_name(cli):
    assert [shown["op"] for shown in yaml.safe_load_all(cli("spec", "show", "sum"))] == [
        "add_n",
        "sum",
    ]
    assert yaml.safe_load(cli("spec", "show", "relu_"))["op"] == "relu"


def test_show_says_why_there_is_no_spec(cli):
    assert "did you mean `softmax`?" in cli("spec", "show", "sofmax", status=2)
    assert "adam_ is left out: " in cli("spec", "show", "adam_", status=2)


@pytest.fixture
def changes(cli, write):
    def between(new_spec=USER, new_library=LIBRARY):
        for folder, spec, library in (("old", USER, LIBRARY), ("new", new_spec, new_library)):
            write(f"{folder}/double.yaml", spec)
            write(f"{folder}/lib.yaml", library)
        title, _, body = cli("spec", "diff", "old", "new").partition("\n\n")
        assert title == "## Specs: `old` to `new`"
        return body

    return between


def test_layout_comments_and_summaries_have_no_meaning(changes):
    reworded = edited(
        "Doubles a tensor.",
        "Twice.  # why",
        edited("Add(x, x)", ">-\n      Add( x,\n      x )", USER),
    )
    assert (
        changes(reworded, edited("Four times.", "Fourfold.", LIBRARY)) == "No change in meaning.\n"
    )


def test_a_changed_default_rule_and_name(changes):
    new = edited("default: false", "default: true", edited("when: twice", "when: not twice", USER))
    assert changes(edited("format: pir", "format: pir, since: 3.1", new)).splitlines() == [
        "### Changed: `double`",
        "",
        "- `attrs.twice.default`: `false` → `true`",
        "- `names.pir double.since` added: `3.1`",
        "- `rules.again.when`: `twice` → `not twice`",
    ]


def test_a_change_through_a_macro_names_the_operators(changes):
    assert changes(new_library=edited("v * 4", "v * 5", LIBRARY)).splitlines() == [
        "### Changed through the macro `fourfold`",
        "",
        "- changes `double`",
        "- `rules.general.result`: `v * 4` → `v * 5`",
    ]


def test_added_and_removed_operators(changes):
    assert changes(edited("op: double", "op: triple", USER)) == (
        "### Added\n\n- `triple`, as `pir triple`\n\n### Removed\n\n- `double`, as `pir double`\n"
    )


def test_a_reason_cannot_leave_its_code_span(changes):
    assert "added: `` a `<b>` [c](d) ``" in changes(
        edited("out: Add(x, x)", "refuse: a `<b>` [c](d)", edited("Add-1", "", USER))
    )


def test_git_revisions(cli, write):
    def commit():
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Edit"]):
            subprocess.run(["git", *command], check=True, capture_output=True)

    for text in (DOUBLE, edited("x * 4", "x * 8")):
        write("specs/double.yaml", text)
        commit()
    assert "- `rules.again.out`: `x * 4` → `x * 8`" in cli("spec", "diff", "HEAD~", "HEAD")
    assert "No change in meaning." in cli("spec", "diff", "HEAD", "specs")
    assert "nowhere is neither a folder nor a git revision" in cli(
        "spec", "diff", "nowhere", "HEAD", status=2
    )
