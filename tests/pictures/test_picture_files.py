"""Pictures and folders as people save them."""

import io
import json
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image


@pytest.fixture(autouse=True)
def model(echo):
    echo({"Preprocess": [{"type": "Permute"}]})


def save(name, image, **keywords):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    image.save(name, **keywords)


def turned(orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    return exif


WRITERS = {
    **{f"turned{n}.JPG": lambda name, i, n=n: i.save(name, exif=turned(n)) for n in (2, 3, 6, 7)},
    "turned.tif": lambda name, image: image.save(name, exif=turned(6)),
    "grey.png": lambda name, image: image.convert("L").save(name),
    "bits.png": lambda name, image: image.convert("1").save(name),
    "palette.PNG": lambda name, image: image.convert("P").save(name),
    "opaque.png": lambda name, image: image.convert("RGBA").save(name),
    "misnamed.jpg": lambda name, image: image.save(name, "PNG"),
    "页 =1.bmp": lambda name, image: image.save(name),
    "deep.png": lambda name, image: cv2.imwrite(name, np.uint16(image) * 256 + 200),
    "deep-grey.png": lambda name, image: cv2.imwrite(name, np.uint16(image)[..., 0] * 257),
    "deep-grey.tif": lambda name, image: cv2.imwrite(name, np.uint16(image)[..., 0] * 257),
    "deep-grey.pgm": lambda name, image: cv2.imwrite(name, np.uint16(image)[..., 0] * 257),
}


@pytest.mark.parametrize("name", WRITERS)
def test_a_picture_is_read_as_opencv_reads_it(fed, pixels, caplog, name):
    WRITERS[name](name, Image.fromarray(pixels))
    expected = cv2.imdecode(np.fromfile(name, np.uint8), cv2.IMREAD_COLOR)[..., ::-1]
    np.testing.assert_array_equal(fed(data=name)["image"], expected)
    assert caplog.messages == []


def test_cmyk_becomes_the_colours_that_it_shows(fed):
    Image.new("RGB", (16, 16), (200, 100, 20)).convert("CMYK").save("print.jpg", quality=100)
    assert abs(fed(data="print.jpg")["image"] - [200, 100, 20]).max() <= 1


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_black_text_on_a_transparent_ground_stays_readable(fed, caplog, mode):
    text = Image.fromarray(np.uint8([[[0, 0, 0, 255], [0, 0, 0, 0]]]))
    text.convert(mode).save("text.png")
    assert fed(data="text.png")["image"].tolist() == [[[0, 0, 0], [255, 255, 255]]]
    assert caplog.messages == ["text.png has transparent pixels, so it is laid on white"]


def test_further_pages_are_not_dropped_unsaid(fed, pixels, caplog):
    Image.fromarray(pixels).save("fax.tif", save_all=True, append_images=[Image.new("1", (3, 3))])
    np.testing.assert_array_equal(fed(data="fax.tif")["image"], pixels)
    assert "only the first is read" in caplog.text


def test_what_is_no_picture_is_refused_with_its_cause(cli, pixels):
    Path("empty.png").touch()
    Path("page.jpg").write_text("<html>")
    Image.fromarray(pixels).save("cut.jpg")
    Path("cut.jpg").write_bytes(Path("cut.jpg").read_bytes()[:-300])
    Image.new("F", (4, 4)).save("depth.tif")
    Image.new("1", (10000, 10000)).save("map.png")
    for name, cause in {
        "empty.png": "it is empty",
        "page.jpg": "it is damaged, or not JPEG, PNG",
        "cut.jpg": "it is damaged (image file is truncated",
        "depth.tif": "its pixels are signed or real",
        "map.png": "it has over 89,478,485 pixels",
        "absent.png": "it does not exist",
    }.items():
        assert f"{name}: {cause}" in cli("run", "model", "--data", name, status=2)
    assert "model holds no pictures, only inference.yml" in cli(
        "run", "model", "--data", "model", status=2
    )


@pytest.fixture
def folder(write):
    for level, name in enumerate(["b.png", "b.BMP", "z.png", "cats/1.png", ".cache/b.png"]):
        save(f"in/{name}", Image.new("L", (4, 4), level))
    for name in "notes.txt", "._b.png", "c.jpg":
        write(f"in/{name}", "text")
    Path("in/cats/again").symlink_to("..")


def test_a_bad_picture_costs_no_other_its_result(cli, folder, caplog):
    printed = cli("run", "model", "--data", "in", "-o", "out", status=2)
    levels = {str(f): np.load(f)["got_image"].max() for f in Path("out").rglob("*.npz")}
    assert levels == {"out/b.png.npz": 0, "out/b.BMP.npz": 1, "out/z.npz": 2, "out/cats/1.npz": 3}
    assert "in/z.png:\n  got_image: f32[1,3,4,4] 2 2 2 2 ...\n" in printed
    assert printed.endswith("1 of 5 samples gave no result: in/c.jpg\n")
    stray, bad = caplog.messages
    assert stray.endswith("not named as a picture: notes.txt")
    assert bad.startswith("no result for in/c.jpg: it is damaged")


def test_a_terminal_shows_the_progress(cli, folder, monkeypatch):
    terminal = type("Terminal", (io.StringIO,), {"isatty": lambda _: True})()
    assert "0/5" not in cli("run", "model", "--data", "in", status=2)
    monkeypatch.setattr(sys, "stderr", terminal)
    cli("run", "model", "--data", "in", status=2)
    assert "0/5" in terminal.getvalue()


def test_arrays_go_with_each_picture(echo, cli, pixels):
    echo({"Preprocess": [{"type": "Permute"}]}, scale_factor=(-1, 2), prompt=(1,))
    np.savez("rest.npz", scale_factor=[[3, 4]], prompt=[5])
    Image.fromarray(pixels).save("b.png")
    assert "add --data prompt=FILE.npy" in cli("run", "model", "--data", "a.png", status=2)
    printed = cli("run", "model", "--data", "a.png", "--data", "rest.npz", "--data", "b.png")
    assert printed.count("got_scale_factor: f32[1,2] 3 4\n  got_prompt: f32[1] 5") == 2


def test_profile_and_convert_take_pictures(cli, pixels):
    Image.fromarray(pixels[1:]).save("b.png")
    both = "--data", "a.png", "--data", "b.png"
    assert json.loads(cli("profile", "model", *both, "--std", "2", "--json"))
    assert "f16 weights, on b.png" in cli("convert", "model", "-o", "ir", "--fp16", *both)
