"""Models as people really have them, and what is said about files that are none."""

import io
import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import numpy as np
import pytest

import paddle2ov
from model_files import Legacy, Pir, biased, record
from paddle2ov.readers import limits

pytestmark = pytest.mark.usefixtures("write")  # for its working folder

X = np.float32([[-2, 0, 1]])
RESULT = "y: f32[1,3] 0 2 4\n"


@pytest.fixture
def run(cli):
    def result_of(*arguments):
        np.save("x.npy", X)
        return cli("run", *arguments, "--data", "x=x.npy")

    return result_of


def legacy(name="bias"):
    model = Legacy(0)
    model.input("x", (-1, 3))
    operands = {"X": "x", "Y": model.weight(name, np.float32([1, 2, 3]))}
    model.op("elementwise_add", operands, {"Out": model.variable("t")})
    model.op("relu", {"X": "t"}, {"Out": model.variable("y")})
    return model.outputs("y")


@pytest.mark.parametrize("name", ["下载 1", "下载 1/det", "下载 1/det/inference.pdiparams"])
def test_a_read_only_folder_with_the_model_one_level_down(run, name):
    folder = biased().save(Path("下载 1/det"), "inference").parent
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    assert run(name) == RESULT


@pytest.mark.parametrize("kind", ["tar", "gztar", "zip"])
def test_an_archive_as_downloaded(run, kind):
    biased().save(Path("packed/det_infer"))
    Path("packed/det_infer/._model.pdmodel").write_bytes(b"\0\5")
    assert run(shutil.make_archive("det_infer", kind, "packed")) == RESULT


@pytest.mark.parametrize("weights", ["__params__", "params", "bias"])
def test_the_layouts_of_paddle_1(run, weights):
    legacy().save(Path("old")).rename("old/__model__")
    Path("old/model.pdiparams").rename(f"old/{weights}")
    assert run("old") == run("old/__model__") == RESULT


def test_weights_kept_elsewhere(run):
    biased().save(Path("graph"))
    Path("graph/model.pdiparams").rename("elsewhere.bin")
    assert run("graph", "--params", "elsewhere.bin") == RESULT


def test_data_of_a_dtype_that_converts_without_loss(cli):
    biased().save(Path("model"))
    np.save("ints.npy", X.astype(np.int16))
    np.save("thirds.npy", X / np.float64(3))
    assert cli("run", "model", "--data", "x=ints.npy") == RESULT
    assert cli("run", "model", "--data", "x=thirds.npy") == "y: f32[1,3] 0.333333 2 3.33333\n"
    assert "NAME=FILE.npy" in cli("run", "model", "--data", "ints.npy", status=2)


def test_a_newer_pir_version_converts_only_where_its_operators_match(run, cli, caplog):
    model = biased()
    model.version = 9
    assert run(model.save(Path("same"))) == RESULT
    assert "is PIR version 9" in caplog.text
    model = Pir(version=9)
    model.outputs(y=model.op("relu", model.input("x"), slope=0.1)).save(Path("changed"))
    assert "It is PIR version 9, which this paddle2ov does not know; upgrade" in cli(
        "convert", "changed", "-o", "o.xml", status=2
    )


LFS = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n"


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("model.json", LFS, "is a Git LFS pointer, not the file itself; run `git lfs pull`"),
        ("model.pdiparams", LFS, "is a Git LFS pointer"),
        ("det.tar", LFS, "is a Git LFS pointer"),
        ("model.pdiparams", b"\x80\x04pickled", "is a Python pickle"),
        (
            "best.pdparams",
            b"\x80\x04",
            "is a training checkpoint, which has no graph; load it into its network",
        ),
        ("det.nb", b"\2\0", "is a Paddle Lite model"),
        ("det.onnx", b"\x08\x08", "is an ONNX model"),
        ("det.zip", b"PK\3\4cut", "cannot be unpacked"),
        ("det.tar.gz", b"\x1f\x8b\x08cut", "cannot be unpacked"),
        ("alone.pdiparams", b"\0", "holds only weights, and no graph is beside it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mishap_is_one_line_that_names_the_file(cli, name, content, words):
    biased().save(Path())
    Path(name).write_bytes(content)
    [line] = cli("convert", name, "-o", "out.xml", status=2).splitlines()
    assert line.startswith(f"paddle2ov: {name} {words}")


def test_a_folder_of_checkpoints_is_recognized(cli, write):
    assert "is a training checkpoint" in cli(
        "inspect", write("output/best.pdparams", "").parent, status=2
    )


def test_a_tensorrt_cache_is_recognized(cli):
    model = Pir()
    model.outputs(y=model.op("tensorrt_engine", model.input("x"))).save(Path("cache"))
    assert "TensorRT" in cli("convert", "cache", "-o", "out.xml", status=2)


def tar_of(*members):
    with tarfile.open("m.tar", "w") as tar:
        for member, content in members:
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return "m.tar"


@pytest.mark.parametrize("name", ["../escaped", "/escaped", "a/../../escaped", "..\\escaped"])
def test_nothing_reaches_outside_its_folder(cli, name):
    assert "leaves its folder" in cli("inspect", tar_of((tarfile.TarInfo(name), b"x")), status=2)
    legacy(name).save(Path("inner/old")).rename("inner/old/__model__")
    Path("inner/old/model.pdiparams").unlink()
    Path("inner/escaped").write_bytes(record(np.float32([1, 2, 3])))
    assert "would lie outside" in cli("inspect", "inner/old", status=2)


def test_links_in_an_archive_are_not_followed(cli):
    weights = biased().save(Path("secret")).with_suffix(".pdiparams").resolve()
    link = tarfile.TarInfo("model.pdiparams")
    link.type, link.linkname = tarfile.SYMTYPE, str(weights)
    archive = tar_of((tarfile.TarInfo("model.json"), biased().serialized()), (link, b""))
    assert "m.tar/model.pdiparams is missing" in cli("inspect", archive, status=2)


def test_saved_ir_holds_no_path_and_no_call_stack(cli, tmp_path):
    model = legacy()
    model.block.operators[1].attrs.add(
        name="op_callstack", kind=5, strings=[b"File /home/me/train.py"]
    )
    cli("convert", model.save(tmp_path / "private"), "-o", "out.xml")
    assert not any(
        text in Path("out.xml").read_text() for text in ("train.py", "private", str(tmp_path))
    )


@pytest.mark.parametrize(
    "mishap", [KeyboardInterrupt(), OSError(28, "No space left on device")], ids=repr
)
@pytest.mark.parametrize("after", range(4))
def test_an_interrupted_save_leaves_the_earlier_pair(cli, monkeypatch, mishap, after):
    cli("convert", biased().save(Path("a")), "-o", "ir/out.xml")
    before = {path: path.read_bytes() for path in Path("ir").iterdir()}
    moves, replace = iter(range(99)), Path.replace

    def failing(path, target):
        if next(moves) == after:
            raise mishap
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", failing)
    cli(
        "convert",
        biased((7, 8, 9)).save(Path("b")),
        "-o",
        "ir/out.xml",
        status=2 if isinstance(mishap, OSError) else 130,
    )
    assert {path: path.read_bytes() for path in Path("ir").iterdir()} == before


def limited(resource, value, *arguments):
    """Run a command under one of the system's resource limits."""
    code = (
        "import resource, signal, sys; from paddle2ov.cli import main; "
        "signal.signal(signal.SIGXFSZ, signal.SIG_IGN); "
        f"resource.setrlimit(resource.{resource}, ({value}, {value})); sys.exit(main())"
    )
    return subprocess.run(
        [sys.executable, "-B", "-c", code, *arguments], capture_output=True, text=True
    )


def test_a_full_disk_leaves_the_earlier_pair(cli):
    cli("convert", biased().save(Path("a")), "-o", "ir/out.xml")
    before = {path: path.read_bytes() for path in Path("ir").iterdir()}
    model = Pir()
    model.outputs(y=model.weight("w", np.ones(10**5, np.float32))).save(Path("b"))
    done = limited("RLIMIT_FSIZE", 10**5, "convert", "b", "-o", "ir/out.xml")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert {path: path.read_bytes() for path in Path("ir").iterdir()} == before


def test_no_room_to_unpack_is_not_blamed_on_the_archive():
    archive = tar_of((tarfile.TarInfo("weights"), bytes(10**6)))
    assert "set TMPDIR to a folder" in limited("RLIMIT_FSIZE", 10**5, "inspect", archive).stderr


def test_an_output_never_replaces_the_weights(cli):
    biased().save(Path("graph"))
    Path("graph/model.pdiparams").rename("out.bin")
    assert "it is one of the inputs" in cli(
        "convert", "graph", "--params", "out.bin", "-o", "out.xml", status=2
    )


def huge_graph():
    with Path("m.pdmodel").open("wb") as file:
        file.truncate(limits.GRAPH_BYTES + 1)
    return "m.pdmodel"


def deep_graph():
    model = Pir()
    condition = model.input("c", (), "bool")
    model.op("if", condition, results=0)
    outer = model.ops[-1]
    for _ in range(limits.NESTING_DEPTH + 1):
        inner = json.loads(json.dumps(outer))
        outer["regions"] = [{"blocks": [{"ops": [inner]}]}, {"blocks": []}]
    return model.outputs(y=condition).save(Path("m"))


def huge_tensor():
    model = Pir()
    return model.outputs(y=model.input("x", (2**30, 2**30))).save(Path("m"))


def zip_bomb():
    with (
        zipfile.ZipFile("m.zip", "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("zeros", "w") as member,
    ):
        for _ in range(limits.ARCHIVE_FREE_BYTES // 2**20 + 1):
            member.write(bytes(2**20))
    return "m.zip"


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (huge_graph, "is over 128 MiB"),
        (deep_graph, "over 16 deep"),
        (huge_tensor, "elements, so it is damaged"),
        (zip_bomb, "unpacks to more than 256 MiB"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_input_past_a_limit_is_refused_within_2_gb(build, words):
    done = limited("RLIMIT_DATA", 2 * 2**30, "convert", build(), "-o", "out.xml")
    assert done.returncode == 2
    assert words in done.stderr


def test_a_chain_of_100_000_operators_needs_no_recursion():
    model = Pir()
    x = model.input("x")
    for _ in range(100_000):
        x = model.op("relu", x)
    assert len(paddle2ov.convert(model.outputs(y=x).serialized()).get_ops()) == 100_002


def test_help_has_examples_and_the_shell_gets_completions(capsys, cli):
    for arguments, words in (
        (["--version"], "paddle2ov 0."),
        (["verify", "--help"], "example: paddle2ov verify"),
    ):
        with pytest.raises(SystemExit):
            cli(*arguments)
        assert words in capsys.readouterr().out
    line = "paddle2ov convert --without"
    asked = (
        f"_ARGCOMPLETE=1 COMP_LINE='{line}' COMP_POINT={len(line)} "
        "_ARGCOMPLETE_STDOUT_FILENAME=words"
    )
    subprocess.run(f"{asked} '{sys.executable}' -m paddle2ov", shell=True, check=True)
    assert Path("words").read_text().strip() == "--without-nms"
