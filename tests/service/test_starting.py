"""A second start skips the conversion, unless anything has changed; a slow one says so."""

import logging
import os
import threading

import numpy as np
import pytest

import paddle2ov
from model_files import Pir, biased
from paddle2ov.running import conversions, engine
from sample_specs import with_rule

X = np.float32([[-2, 0, 1]])


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Load with a cache, and return whether that converted, and the first row of the answer."""
    converted, original = [], conversions.convert_program
    monkeypatch.setattr(
        conversions, "convert_program", lambda *given: converted.append(1) or original(*given)
    )

    def load(source, **keywords):
        converted.clear()
        runner = paddle2ov.load(source, **{"cache_dir": tmp_path / "cache", **keywords})
        return bool(converted), runner(X)[0][0].tolist()

    return load


def test_the_same_model_is_converted_once_wherever_it_lies(start, tmp_path):
    assert start(biased().save(tmp_path / "here")) == (True, [0, 2, 4])
    assert start(biased().save(tmp_path / "there"), threads=1) == (False, [0, 2, 4])


def test_weights_are_known_by_content_and_not_by_time_or_size(start, tmp_path):
    start(path := biased().save(tmp_path / "model"))
    [weights] = (tmp_path / "model").glob("*.pdiparams")
    before = weights.stat()
    biased((1, 2, 4)).save(tmp_path / "model")
    os.utime(weights, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert start(path) == (True, [0, 2, 5])


def test_another_graph_option_or_config_is_another_entry(start, tmp_path):
    def saved(op):
        model = Pir()
        return model.outputs(y=model.op(op, model.input("x", (-1, 3)))).save(tmp_path / "model")

    assert start(saved("relu")) == (True, [0, 0, 1])
    assert start(path := saved("abs")) == (True, [2, 0, 1])
    assert [start(path, input={"x": np.array([1, 3])})[0] for _ in range(2)] == [True, False]
    (tmp_path / "model/inference.yml").write_text("label_list: [a, b, c]")
    assert start(path)[0]
    assert start(path, input={"x": (size for size in (1, 3))}) == (True, [2, 0, 1])


def test_a_config_elsewhere_is_known_by_content(start, write, tmp_path):
    path = biased().save(tmp_path / "model")
    for labels, converts in (("abc", True), ("abc", False), ("abd", True)):
        config = write("elsewhere.yml", f"label_list: {list(labels)}")
        assert start(path, model_config=config)[0] == converts


def test_specs_are_known_by_content(start, write, tmp_path):
    model = Pir()
    path = model.outputs(y=model.op("double", model.input("x", (-1, 3)))).save(tmp_path / "model")
    for factor, converts in ((2, True), (2, False), (3, True)):
        write("specs/deep/double.yaml", with_rule(f"x * {factor}"))
        assert start(path, specs="specs") == (converts, [-2 * factor, 0, factor])


def test_changed_code_is_another_entry(start, write, tmp_path, monkeypatch):
    [pack, *_] = conversions.packs.installed().packs
    monkeypatch.setattr(pack, "__path__", [*pack.__path__, str(tmp_path / "pack")])
    path = biased().save(tmp_path / "model")
    for text in ("RELEASE = 1", "RELEASE = 2"):
        write("pack/more.py", text)
        conversions._digest_of_files.cache_clear()
        assert start(path)[0]


@pytest.mark.parametrize("name", ["model.xml", "model.bin"])
@pytest.mark.parametrize("damage", [os.remove, lambda path: os.truncate(path, 5)])
def test_a_damaged_entry_is_replaced(start, tmp_path, name, damage):
    start(path := biased().save(tmp_path / "model"))
    damage(*tmp_path.glob(f"cache/converted-*/{name}"))
    assert [start(path), start(path)] == [(True, [0, 2, 4]), (False, [0, 2, 4])]


def test_a_folder_that_cannot_be_made_costs_only_time(start, write, tmp_path):
    path, cache = biased().save(tmp_path / "model"), write("file", "") / "cache"
    assert start(path, cache_dir=cache) == (True, [0, 2, 4])


def test_compiling_says_so_only_when_it_is_slow(cli, tmp_path, monkeypatch, caplog):
    path, original, said = biased().save(tmp_path), engine.compile_model, threading.Event()
    monkeypatch.setattr(engine, "_PATIENCE", 600)
    cli("run", path)
    assert not caplog.records

    monkeypatch.setattr(engine, "_PATIENCE", 0)
    monkeypatch.setattr(engine, "compile_model", lambda *given: said.wait(60) and original(*given))
    monkeypatch.setattr(caplog.handler, "flush", said.set)
    cli("run", path)
    assert caplog.record_tuples == [("paddle2ov", logging.INFO, "compiling the model for CPU ...")]
