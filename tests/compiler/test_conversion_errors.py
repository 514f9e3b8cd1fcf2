"""What goes wrong only with a model: where it is reported, and the limits on a spec's work."""

import ast
from pathlib import Path

import numpy as np
import pytest

import paddle2ov
import paddle2ov_ops
from model_files import Pir
from ordinary_slips import CHECKED, doubling, macro, out
from paddle2ov.lowering.places import _placed
from paddle2ov_codegen.locations import SPECS


@pytest.fixture
def convert(write, tmp_path):
    def run(text, op="3.mine", **attrs):
        model = Pir()
        model.outputs(y=model.op(op, model.input("x"), **attrs))
        return paddle2ov.load(model.save(tmp_path), specs=write("s.yaml", text))

    return run


@pytest.fixture
def refusal(convert):
    def run(text, **attrs):
        with pytest.raises(paddle2ov.ConversionError) as raised:
            convert(text, **attrs)
        [item] = raised.value.unsupported
        return item

    return run


def test_an_error_names_each_macro_on_its_way(refusal):
    macros = macro("inner", "v.shape[5]") + macro("outer", "sum([inner(t) for t in [v]])")
    item = refusal(out("x * outer(x)", f"macros:\n{macros}"))
    assert str(item) == (
        "mine (1 use, in operator 1): the rules of mine do not fit this use "
        "(IndexError: list index out of range)\n"
        "    spec: s.yaml:12, then `outer` at s.yaml:15, then `inner` at s.yaml:14"
    )


def line_at(place):
    path, line = place.split()[-1].split(":")
    return (SPECS.parent / path).read_text(encoding="utf-8").split("\n")[int(line) - 1]


def test_a_refusal_in_a_built_in_macro_has_its_line(refusal):
    item = refusal(out("align(x, 4, axis)"), axis=-3)
    assert item.places[0] == "s.yaml:12"
    assert item.places[1].startswith("`align` at specs/lib/")
    assert item.cause[:20] in line_at(item.places[1])


def test_a_built_in_spec_leads_through_its_signature(tmp_path):
    model = Pir()
    x, y = model.input("x", [2, 3]), model.input("y", [3])
    model.outputs(z=model.op("1.subtract", x, y, axis=-3))
    with pytest.raises(paddle2ov.ConversionError) as raised:
        paddle2ov.convert(model.save(tmp_path))
    step, refusal = raised.value.unsupported[0].places
    assert "align(y, x.rank, axis)" in line_at(step)
    assert "refuse:" in line_at(refusal)


def test_a_result_of_the_wrong_dtype_has_its_line(refusal):
    item = refusal(out("cast(x, f64)"))
    assert (item.cause, item.places) == (
        "the rule gave f64 for out, and its dtype rule says f32",
        ("s.yaml:12",),
    )


def test_every_generated_line_table_fits_its_module():
    counted = 0
    for path in Path(paddle2ov_ops.__file__).parent.glob("*/[a-z]*.py"):
        source = path.read_text(encoding="utf-8")
        files, lines = (ast.literal_eval(row.value) for row in ast.parse(source).body[-2:])
        counted += len(_placed(source, files, tuple(lines.items())))  # which zips strictly
    assert counted > 1000


STEPS, BITS = "more than 2,000,000 steps", "more than 1,024 bits"
TOO_MUCH = {
    "range": ("x + len(range(axis ** 3))", STEPS),
    "range beyond a machine word": ("x + len(range(axis ** 9))", STEPS),
    "power": ("x + axis ** axis ** 2", BITS),
    "repeated list": ("x + len([0] * axis ** 3)", STEPS),
    "repeated rows": ("x + const([[0.0] * axis] * axis, x.dtype)", STEPS),
    "list repeated in a macro": ("x + len(many(x.shape, axis ** 3))", STEPS),
    "nested ranges": ("x + len([0 for _ in range(axis) for _ in range(axis)])", STEPS),
    "nested lists": ("x + len([0 for s in [range(axis)] for _ in s for _ in s])", STEPS),
    "doubled state": ("x + len(fold(lambda s, _: s + s, range(axis), [0]))", STEPS),
    "nested state": ("x + const(fold(lambda s, _: [s, s], range(axis), 0.0), x.dtype)", STEPS),
    "squared state": ("x + fold(lambda s, _: s * s, range(axis), 3)", BITS),
    "product": ("x + prod(range(1, axis))", BITS),
    "joined lists": ("x + len(sum([s for s in [range(axis)] for _ in s], []))", STEPS),
    "copies in each pass": ("x + len([s[1:] for s in [range(axis)] for _ in s])", STEPS),
    "searches in each pass": ("x + len([-1 in s for s in [range(axis)] for _ in s])", STEPS),
    "elements": ("x + len(numbers(Broadcast(x[0], [axis * 1000])))", STEPS),
    "operations": ("fold(lambda s, _: Relu(s), range(19 * axis), x)", STEPS),
}


@pytest.mark.parametrize(("expression", "words"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_work_is_refused(refusal, expression, words):
    many = "macros:\n" + macro("many", "v * n").replace("[v]", "[v, n]")
    item = refusal(out(expression, many * ("many" in expression)), axis=100_000)
    assert words in item.cause
    assert item.places[0] == "s.yaml:12"


def test_macros_that_multiply_are_refused(refusal):
    text = out("x + (m40(1) if axis else 0)", doubling(40)).replace("version: 2", "version: 1")
    assert STEPS in refusal(text, axis=1).cause


@pytest.mark.parametrize(
    ("step", "expression", "words"), [("v + v", "len({})", STEPS), ("v * v", "{}", BITS)]
)
def test_a_value_that_macros_double_is_refused(refusal, step, expression, words):
    start = "x.shape" if "len" in expression else "axis"
    nested = expression.format("twice(" * 40 + start + ")" * 40)
    text = out(f"x + axis + {nested}", "macros:\n" + macro("twice", step))
    assert words in refusal(text.replace("version: 2", "version: 1"), axis=3).cause


def test_an_endless_sum_is_a_fault(convert):
    with pytest.raises(paddle2ov.SpecError, match="too deeply nested"):
        convert(out("x" + " + 1" * 400))


def test_each_operator_has_the_whole_allowance(write, tmp_path):
    model = Pir()
    model.outputs(y=model.op("3.mine", model.op("3.mine", model.input("x"))))
    specs = write("s.yaml", out("x + len(range(1500000))"))
    assert paddle2ov.load(model.save(tmp_path), specs=specs)(np.float32([0]))[0] == 3e6


def test_a_slip_stops_a_conversion_from_version_2(convert):
    with pytest.raises(paddle2ov.SpecError, match=r"s\.yaml:12:11: Clamp-1 needs `max`"):
        convert(out("Clamp(x, min=-1.0)"))


def test_version_1_converts_as_it_did_and_is_told_of_its_slips(convert, caplog):
    text = out("x if x.dtype == 'f32' else Clamp(Relu(x) - 1, min=-0.5)")
    runner = convert(text.replace("version: 2\n", ""))
    assert runner(np.float32([-1, 3]))[0].tolist() == [-0.5, 0]
    assert "s.yaml:11:16: `x.dtype` is a dtype and `'f32'` is text" in caplog.text


def test_version_1_opens_with_a_macro_that_hid_a_signatures(write, tmp_path, caplog):
    text = CHECKED["macro meant to replace a signature's"][0].replace("version: 2\n", "")
    model = Pir()
    model.outputs(z=model.op("3.mine", model.input("x"), model.input("y")))
    runner = paddle2ov.load(model.save(tmp_path), specs=write("s.yaml", text))
    assert runner(np.float32([1]), np.float32([2]))[0] == 3
    assert "s.yaml:6:3: `align` is never used" in caplog.text


def test_version_1s_with_rank_leaves_a_tensor_of_that_rank_alone(convert):
    runner = convert(out("with_rank(x[None, :, None], 3)").replace("version: 2\n", ""))
    assert runner(np.float32([1, 2]))[0].shape == (1, 2, 1)
