"""The command lines of PaddleOCR and PaddleX, behind `paddle2ov`."""

import base64
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import pytest
import requests
import yaml

from pipelines import squares

COMMAND = [sys.executable, "-m", "paddle2ov"]
DET, REC = "PP-OCRv4_mobile_det", "PP-OCRv4_mobile_rec"


@pytest.fixture
def config(toys, tmp_path):
    models = {"TextDetection": DET, "TextRecognition": REC}
    pipeline = {
        "pipeline_name": "OCR",
        "text_type": "general",
        "use_doc_preprocessor": False,
        "use_textline_orientation": False,
        "SubModules": {
            module: {"model_name": name, "model_dir": str(toys / "pir" / name)}
            for module, name in models.items()
        },
        "Serving": {"visualize": False},  # which would download a font
    }
    (tmp_path / "ocr.yaml").write_text(yaml.safe_dump(pipeline))
    return str(tmp_path / "ocr.yaml")


def printed_on_a_page(folder, *arguments):
    cv2.imwrite(page := str(folder / "page.png"), squares.page(["rgbr", "bbgrr"]))
    done = subprocess.run([*COMMAND, *arguments, "--input", page], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def test_paddleocr_reads_a_page(config, tmp_path):
    names = ["--text_detection_model_name", DET, "--text_recognition_model_name", REC]
    printed = printed_on_a_page(tmp_path, "paddleocr", "ocr", "--paddlex_config", config, *names)
    assert "'rec_texts': ['rgbr', 'bbgrr']" in printed


def test_paddlex_reads_a_page(config, tmp_path):
    printed = printed_on_a_page(tmp_path, "paddlex", "--pipeline", config)
    assert "'rec_texts': ['rgbr', 'bbgrr']" in printed


@pytest.fixture
def server(config):
    with socket.create_server(("127.0.0.1", 0)) as free:
        host, port = free.getsockname()
    flags = ["--serve", "--pipeline", config, "--host", host, "--port", str(port)]
    with subprocess.Popen([*COMMAND, "paddlex", *flags], stderr=subprocess.PIPE, text=True) as run:
        try:
            assert any("Uvicorn running" in line for line in run.stderr)
            yield f"http://{host}:{port}/ocr"
        finally:
            run.terminate()
            run.communicate()


def test_the_server_answers_clients_at_once_and_outlives_a_wrong_request(server):
    def ask(lines):
        picture = cv2.imencode(".png", squares.page(lines))[1].tobytes() if lines else b"no picture"
        request = {"file": base64.b64encode(picture).decode(), "fileType": 1}
        with requests.Session() as session:
            session.trust_env = False  # no proxy
            answer = session.post(server, json=request, timeout=60)
        if not answer.ok:
            return None
        return json.loads(answer.content)["result"]["ocrResults"][0]["prunedResult"]["rec_texts"]

    pages = [squares.LINES, None, squares.LINES[3:5], squares.LINES[::-1]]
    with ThreadPoolExecutor(len(pages)) as clients:
        assert list(clients.map(ask, pages)) == pages
