"""Hold specs/ledger.yaml against the installed Paddle: a new release lists what to decide on."""

import pytest

import paddle2ov
from ledger import HANDLED_BY_READERS, decided, listed
from model_files import Legacy, Pir
from paddle2ov.core.program import Format
from paddle2ov.testing.definitions import definition, pir_operators

# Files hold these, though the headers that the wheel ships do not name them.
BEYOND_THE_HEADERS = {"tensorrt_engine"}


def has_one_result(op):
    return len(definition(Format.pir, op).outputs) == 1


def test_every_pir_operator_is_decided_on():
    registered, known = pir_operators(), decided("pir")
    assert "conv2d" in registered
    # Conversion looks up an in-place operator with one result under its plain name.
    looked_up = {
        op.removesuffix("_") if op.endswith("_") and has_one_result(op) else op
        for op in set(registered) - known
    }
    assert sorted(looked_up - known) == []


def test_the_ledger_lists_only_pir_operators_that_exist():
    assert listed("pir") - set(pir_operators()) == BEYOND_THE_HEADERS


@pytest.mark.parametrize("format", HANDLED_BY_READERS)
def test_the_ledger_lists_nothing_that_a_reader_handles(format):
    assert listed(format) & HANDLED_BY_READERS[format] == set()


def refusal(model, folder):
    with pytest.raises(paddle2ov.ConversionError) as raised:
        paddle2ov.convert(model.save(folder))
    [unsupported] = raised.value.unsupported
    assert unsupported.cause in str(raised.value)
    return unsupported.cause


@pytest.mark.parametrize(
    ("op", "results", "reason"),
    [
        ("adam_", 2, "it is an optimizer's step"),
        ("all_reduce", 1, "it exchanges tensors between processes"),
        ("all_reduce_", 1, "it exchanges tensors between processes"),
        ("tensorrt_engine", 1, "this file is the TensorRT cache"),
    ],
)
def test_a_pir_refusal_quotes_the_reason(op, results, reason, tmp_path):
    model = Pir()
    model.op(op, model.input("x"), results=results)
    assert refusal(model.outputs(y=model.count), tmp_path).startswith(f"it is left out: {reason}")


def test_a_legacy_refusal_quotes_the_reason(tmp_path):
    model = Legacy()
    model.input("x")
    model.op("py_func", {"X": "x"}, {"Out": model.variable("y")})
    assert refusal(model.outputs("y"), tmp_path).startswith("it is left out: it calls Python code")


def test_an_assertion_is_dropped(tmp_path):
    model = Pir()
    x = model.input("x", dtype="bool")
    model.op("assert", x, results=0)
    converted = paddle2ov.convert(model.outputs(y=x).save(tmp_path))
    assert len(converted.outputs) == 1
