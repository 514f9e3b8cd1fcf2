"""Where outputs go, and that no command loses a file or leaves one behind."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import paddle2ov
from model_files import biased


@pytest.fixture(autouse=True)
def model(write):
    biased().save(Path("model"))


def contents():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("new/", "new/model"),
        ("new/v1.2/", "new/v1.2/model"),
        ("model", "model/model"),
        ("name", "name"),
        ("name_v2.0", "name_v2.0"),
        ("name.int8", "name.int8"),
        ("name_v2.0.xml", "name_v2.0"),
    ],
)
def test_the_name_of_the_ir(cli, given, written):
    assert cli("convert", "model", "-o", given).startswith(f"saved {written}.xml and {written}.bin")
    assert cli("run", f"{written}.xml") == cli("run", "model")


@pytest.mark.parametrize("given", ["out.onnx", "out.bin", "out.XML", os.devnull])
def test_a_name_that_asks_for_something_else_is_refused(cli, given):
    assert "its name must end in .xml" in cli("convert", "model", "-o", given, status=2)


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
@pytest.mark.parametrize("source", ["model/model.pdiparams", "model/model.json"])
@pytest.mark.parametrize(
    ("command", "written"),
    [
        ("convert model -o out.xml", "out.bin"),
        ("convert model/model -o out", "out.xml"),
        ("run model -o out.npz", "out.npz"),
        ("profile model --html out.html", "out.html"),
    ],
)
def test_a_models_file_is_not_replaced_under_another_name(cli, link, source, command, written):
    link(Path(source), Path(source).rename(written).resolve())
    before = contents()
    assert f"{written}: it is one of the inputs ({source})" in cli(*command.split(), status=2)
    assert contents() == before


def test_save_does_not_replace_the_weights_either():
    Path("model/model.pdiparams").rename("out.bin")
    converted, before = paddle2ov.convert("model", params="out.bin"), contents()
    with pytest.raises(paddle2ov.Error, match="it is one of the inputs"):
        paddle2ov.save(converted, "out.xml")
    assert contents() == before


def test_the_weights_of_ir_are_an_input_too(cli):
    cli("convert", "model", "-o", "ir.xml")
    Path("ir.bin").symlink_to(Path("ir.bin").rename("out.npz"))
    assert "one of the inputs (ir.bin)" in cli("run", "ir.xml", "-o", "out.npz", status=2)


SIGNALLED = """
import pathlib, shutil, signal, sys
import paddle2ov.cli

owner, name, number = {where}, int(sys.argv[1])
original = getattr(owner, name)

def signalled(*arguments, **keywords):
    setattr(owner, name, original)
    {steps}

setattr(owner, name, signalled)
{prelude}
sys.exit(paddle2ov.cli.main(["convert", "model.tar", "-o", "out.xml"]))
"""
CALL, RAISE = "original(*arguments, **keywords)", "signal.raise_signal(number)"


def signalled(number, where, steps=(CALL, RAISE), prelude=""):
    """Convert an archive, with a signal at the first call of some function."""
    code = SIGNALLED.format(where=where, steps="; ".join(steps), prelude=prelude)
    environment = os.environ | {"TMPDIR": str(Path.cwd())}
    return subprocess.run([sys.executable, "-c", code, str(number)], env=environment).returncode


@pytest.mark.parametrize(
    ("number", "where", "steps"),
    [
        (signal.SIGTERM, "shutil, 'copyfileobj'", (CALL, RAISE)),
        (signal.SIGTERM, "shutil, 'rmtree'", (RAISE, CALL)),
        (signal.SIGHUP, "pathlib.Path, 'replace'", (CALL, RAISE)),
    ],
    ids=["unpacking", "cleaning up", "saving"],
)
def test_a_signal_ends_the_command_and_leaves_all_as_it_was(cli, number, where, steps):
    cli("convert", biased((7, 8, 9)).save(Path("earlier")), "-o", "out.xml")
    shutil.make_archive("model", "tar", "model")
    before = contents()
    assert signalled(number, where, steps, "signal.signal(number, signal.SIG_DFL)") == -number
    assert contents() == before


def test_a_signal_that_is_ignored_stays_so():
    shutil.make_archive("model", "tar", "model")
    prelude = "signal.signal(number, signal.SIG_IGN)"
    assert signalled(signal.SIGHUP, "shutil, 'copyfileobj'", prelude=prelude) == 0


def test_any_thread_can_unpack_and_no_handler_stays():
    archive, before = shutil.make_archive("model", "tar", "model"), signal.getsignal(signal.SIGTERM)
    with ThreadPoolExecutor() as pool:
        models = [pool.submit(paddle2ov.convert, archive).result(), paddle2ov.convert(archive)]
    assert [model.output().any_name for model in models] == ["y", "y"]
    assert signal.getsignal(signal.SIGTERM) is before
