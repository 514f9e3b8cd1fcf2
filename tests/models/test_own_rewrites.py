"""Users' rewrites: how patterns fit, and how rewrites are listed, turned off and blamed."""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import paddle2ov
import paddle2ov.inference
from paddle2ov.testing.oracle import F, paddle
from sample_rewrites import TESTS, TWICE, rewrite

pytestmark = pytest.mark.usefixtures("write")  # for its working folder

X = np.linspace(-3, 3, 6, dtype=np.float32).reshape(2, 3)
ROOT = Path(__file__).parents[2]


def counts(model):
    return Counter(node.get_type_name() for node in model.get_ordered_ops())


def chain(x):
    return F.gelu(paddle.tanh(F.relu(F.relu(x))), approximate=True)


@pytest.fixture
def model(exported):
    return exported(chain, X, dynamic=[0])


@pytest.fixture
def own(write):
    def in_folder(*texts):
        for number, text in enumerate(texts):
            write(f"own/{number}.yaml", text)
        return Path("own")

    return in_folder


@pytest.mark.parametrize(
    ("rewrites", "relus", "gelus"),
    [(True, 1, 0), (False, 2, 1), (["relu_twice"], 2, 0), ("gelu_as_sigmoid", 1, 1), ([], 1, 0)],
)
def test_rewrites_are_turned_off_together_or_by_name(model, own, rewrites, relus, gelus):
    found = counts(paddle2ov.convert(model, specs=own(TWICE), rewrites=rewrites))
    assert (found["Relu"], found["Gelu"]) == (relus, gelus)


def test_inspect_lists_those_that_fire(cli, model, own):
    def listed(*flags):
        return json.loads(cli("inspect", model, "--json", "--specs", own(TWICE), *flags))[
            "rewrites"
        ]

    assert listed() == {"gelu_as_sigmoid": 1, "relu_twice": 1}
    assert listed("--no-rewrite", "relu_twice,loop_invariants") == {"gelu_as_sigmoid": 1}
    assert listed("--no-rewrites") == {}
    assert re.search(r"rewrites:\n  gelu_as_sigmoid +1\n", cli("inspect", model))


def test_an_unknown_name_is_refused_with_the_known_ones(model):
    with pytest.raises(paddle2ov.OptionError, match=r"no rewrite is named gelu;.* gelu_as_sigmoid"):
        paddle2ov.convert(model, rewrites=["gelu"])


def test_commands_that_convert_take_the_flag(cli, model, own):
    specs = own(rewrite("broken", "Tanh(x)", "x * x.shape[7]", "Tanh-1"))
    for command in (["convert", "-o", "ir.xml"], ["run"], ["profile", "--runs=1"], ["verify"]):
        assert "the rewrite broken fails here" in cli(*command, model, "--specs", specs, status=2)
        cli(*command, model, "--specs", specs, "--no-rewrites")


def test_an_own_rewrite_replaces_a_built_in_one(model, own, caplog):
    specs = own(rewrite("gelu_as_sigmoid", "Gelu(x, ...)", "Abs(x)", "Abs-1, Gelu-7"))
    found = counts(paddle2ov.convert(model, specs=specs))
    assert (found["Abs"], found["Sigmoid"]) == (1, 0)
    assert "replaces the built-in rewrite gelu_as_sigmoid" in caplog.text


def test_an_inner_value_with_other_readers_fits_only_if_shared(exported, own):
    def read_twice(x):
        inner = F.relu(x)
        return F.relu(inner), inner + 1

    model = exported(read_twice, X)
    for more, relus in (("", 2), ("shared: [inner]", 1)):
        text = rewrite(
            "again", "Relu(inner)", "inner", "Relu-1", f"where: {{inner: Relu(_)}}\n{more}"
        )
        assert counts(paddle2ov.convert(model, specs=own(text)))["Relu"] == relus


def test_rewrites_that_undo_each_other_end(model, own):
    specs = own(
        rewrite("there", "Tanh(x)", "Abs(x)", "Abs-1, Tanh-1"),
        rewrite("back", "Abs(x)", "Tanh(x)", "Abs-1, Tanh-1"),
    )
    assert counts(paddle2ov.convert(model, specs=specs))["Tanh"] == 1


def test_a_pattern_fits_a_value_as_it_was_written_and_as_rewritten(exported, own):
    def after_gelu(x):
        return paddle.tanh(F.gelu(x, approximate=True))

    model = exported(after_gelu, X)
    for pattern, target in (("Gelu(x, ...)", "Gelu-7"), ("x * Sigmoid(_)", "Sigmoid-1")):
        specs = own(rewrite("any_form", f"Tanh({pattern})", "Abs(x)", f"Abs-1, Tanh-1, {target}"))
        assert counts(paddle2ov.convert(model, specs=specs))["Abs"] == 1


def test_a_pattern_fits_what_a_detour_was_taken_for(exported, own):
    def guarded(x):
        return paddle.where(paddle.clip(x, 0.0, 1.0) > x, -x, x)

    text = rewrite("plain", "Select(x < Clamp(x, ...), _, x)", "Abs(x)", "Abs-1, Clamp-1, Select-1")
    model = paddle2ov.convert(exported(guarded, X), specs=own(text))
    assert counts(model).keys() == {"Parameter", "Abs", "Result"}


def test_paddles_switch_for_its_passes_turns_rewrites_off(model):
    config = paddle2ov.inference.Config(str(model.parent), model.name)
    for is_on in (True, False):
        config.switch_ir_optim(is_on)
        compiled = paddle2ov.inference.create_predictor(config).runner.compiled_model
        names = [
            n.rt_info["originalLayersNames"].astype(str)
            for n in compiled.get_runtime_model().get_ops()
        ]
        assert (",".join(names).count("gelu@") > 1) == is_on


def test_the_target_is_known_to_load_and_not_to_saved_ir(cli, model, own):
    here = "when: device == 'CPU' and precision == f32"
    specs = own(rewrite("silenced", "Tanh(x)", "x * 0", "Tanh-1", here))
    cli("convert", model, "--specs", specs, "-o", "ir.xml")
    assert paddle2ov.load("ir.xml")(X)[0].any()
    assert not paddle2ov.load(model, specs=specs)(X)[0].any()
    assert "without silenced" in cli("verify", model, "--specs", specs, status=1)
    cli("verify", model, "--specs", specs, "--ir", "ir.xml")


@pytest.mark.parametrize("pattern", ["Tanh(x)", "Tanh(Relu(x))"])
def test_verify_names_the_wrong_rewrite_among_right_ones(cli, model, own, pattern):
    specs = own(TWICE, rewrite("planted", pattern, "Relu(x)", "Relu-1, Tanh-1"))
    blame = "because of a rewrite: the model is right without planted; convert it with --no-rewrite"
    assert blame in cli("verify", model, "--specs", specs, "--save-answers", "a.npz", status=1)
    cli("verify", model, "--specs", specs, "--no-rewrite", "planted", "--save-answers", "a.npz")
    assert blame in cli("verify", model, "--specs", specs, "--answers", "a.npz", status=1)


def test_verify_blames_no_rewrite_for_a_wrong_spec(cli, model, own):
    wrong = "op: tanh\nsummary: Wrong.\nextends: unary\nrules: {planted: {out: abs(x)}}"
    printed = cli("verify", model, "--specs", own(TWICE, wrong), status=1)
    assert "the first operator that differs is tanh" in printed


def test_spec_check_runs_the_examples(cli, own):
    assert "1 rewrite checked, no faults" in cli("spec", "check", own(TWICE + TESTS))
    assert (
        cli("spec", "check", own(TWICE + TESTS), "--test") == "relu_twice: 2 of 2 examples passed\n"
    )


@pytest.mark.parametrize(
    ("old", "new", "status", "words"),
    [
        ("to: Relu(x)", "to: Relu(x) * 1.01", 1, "0.yaml:12:5: twice: output 0 differs"),
        ("> 1", "> 2", 1, "0.yaml:12:5: twice: relu_twice does not fire"),
        ("> 1", "> 0", 1, "0.yaml:14:5: vector: relu_twice fires on the near miss"),
        ("F.relu(row)", "row", 0, "0.yaml:6:7: no example is decided here"),
        (TESTS, "", 1, "has no `tests`"),
    ],
)
def test_spec_check_says_what_the_examples_show(cli, own, old, new, status, words):
    folder = own((TWICE + TESTS).replace(old, new))
    assert words in cli("spec", "check", folder, "--test", status=status)


def test_the_manuals_rewrite_passes_its_tests(cli, own):
    [text] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/rewrites.md").read_text(), re.DOTALL)
    assert (
        cli("spec", "check", own(text), "--test") == "scale_into_filter: 3 of 3 examples passed\n"
    )


def test_show_and_diff_tell_of_rewrites(cli, write):
    graph = ("spec", "show", "gelu", "--graph", "x=[4]", "approximate=true")
    assert "; rewrites: gelu_as_sigmoid\n" in cli(*graph)
    assert " = Gelu(" in cli(*graph, "--no-rewrites")
    assert "match: x + x * gate" in cli("spec", "show", "gated_residual")
    old, new = write("old/r.yaml", TWICE), write("new/r.yaml", TWICE.replace("> 1", "> 2"))
    write("new/s.yaml", rewrite("other", "x + 0", "x"))
    printed = cli("spec", "diff", old.parent, new.parent)
    assert "`when`: `x.rank > 1` → `x.rank > 2`" in printed
    assert "`rewrite other`, which gives up: `Everything.`" in printed
