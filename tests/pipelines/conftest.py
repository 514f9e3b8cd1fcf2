"""These tests need PaddleOCR, so the nox sessions `paddleocr` and `paddleocr2` run them."""

import os
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from scripts.corpus import module_of

# They are read at import: nothing asks the network, or writes into the user's home.
_HOME = tempfile.TemporaryDirectory()
os.environ |= {
    "NO_ALBUMENTATIONS_UPDATE": "1",
    "PADDLE_PDX_CACHE_HOME": _HOME.name,
    "PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK": "True",
    "XDG_CACHE_HOME": _HOME.name,
}


def pytest_addoption(parser):
    parser.addoption("--toys", type=Path, help="has a folder that toys.py wrote for each format")
    parser.addoption("--corpus", type=Path, help="also read its page, with its trained models")


def pytest_generate_tests(metafunc):
    formats = sorted(folder.name for folder in metafunc.config.getoption("toys").iterdir())
    if "each_format" in metafunc.fixturenames:
        metafunc.parametrize("each_format", formats)
    if "script" in metafunc.fixturenames:
        metafunc.parametrize(
            "script", ["squares", *["print"] * bool(metafunc.config.option.corpus)]
        )


@pytest.fixture(scope="session")
def toys(pytestconfig):
    return pytestconfig.getoption("toys").resolve()


@pytest.fixture
def reading(script, each_format, toys, pytestconfig, tmp_path):
    """A pair of OCR models, their alphabet's file, a page, and its lines without their spaces."""
    import cv2

    from pipelines import squares

    if script == "squares":
        det, rec = (toys / each_format / f"PP-OCRv4_mobile_{part}" for part in ("det", "rec"))
        alphabet, page, lines = tmp_path / "keys.txt", tmp_path / "page.png", squares.LINES
        alphabet.write_text("r\ng\nb\n")
        cv2.imwrite(str(page), squares.page())
    else:
        corpus = pytestconfig.getoption("corpus").resolve()
        layout = module_of(corpus, "ocr")
        layout.lay_out(tmp_path, each_format)
        det, rec = tmp_path / "det", tmp_path / "rec"
        alphabet, page = corpus / "files/ppocr_keys_v1.txt", corpus / "files/page.png"
        lines = [line.replace(" ", "") for line in layout.LINES]
    paths = {"det": det, "rec": rec, "alphabet": alphabet, "page": page}
    return SimpleNamespace(lines=lines, **{name: str(path) for name, path in paths.items()})
