"""Read a picture file as the rows, columns and RGB bytes that a viewer shows."""

from __future__ import annotations

import logging
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from paddle2ov.core.errors import DataError
from paddle2ov.core.program import Array

_LOG = logging.getLogger("paddle2ov")
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "GIF", "PPM", "JPEG2000", "AVIF")
_DAMAGE = (EOFError, OSError, SyntaxError, ValueError, RuntimeError)
_TOO_LARGE = (Image.DecompressionBombError, Image.DecompressionBombWarning)


def decode(path: Path, *, is_grey: bool = False, is_turned: bool = True) -> Array:
    """`is_turned` is whether to follow the orientation that EXIF gives."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of metadata, which changes no pixel
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            Image.init()
            with Image.open(path, formats=[f for f in _FORMATS if f in Image.OPEN]) as file:
                if getattr(file, "is_animated", False) and file.format != "MPO":  # a camera's JPEG
                    _LOG.warning("%s has several frames or pages; only the first is read", path)
                if is_turned:
                    ImageOps.exif_transpose(file, in_place=True)
                image, mode = _opaque(_in_8_bits(file), path), "L" if is_grey else "RGB"
                return np.atleast_3d(
                    np.asarray(image if image.mode == mode else image.convert(mode))
                )
    except UnidentifiedImageError as error:
        kinds = f"{', '.join(_FORMATS[:-1])} or {_FORMATS[-1]}"
        cause = f"it is damaged, or not {kinds}" if path.stat().st_size else "it is empty"
        raise DataError(cause) from error
    except _TOO_LARGE as error:
        raise DataError(f"it has over {Image.MAX_IMAGE_PIXELS:,} pixels; scale it down") from error
    except _DAMAGE as error:
        raise DataError(getattr(error, "strerror", None) or f"it is damaged ({error})") from error


def _in_8_bits(image: Image.Image) -> Image.Image:
    """Pillow keeps the high bytes of 16-bit colours, as OpenCV does, but would clip such greys."""
    if image.mode.startswith("I;16") or (image.mode, image.format) == ("I", "PPM"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode in ("I", "F"):
        raise DataError(
            "its pixels are signed or real numbers, of which it does not say what is white; "
            "save it with 8 or 16 bits"
        )
    return image


def _opaque(image: Image.Image, path: Path) -> Image.Image:
    """What lies under transparent pixels is arbitrary; often it is black, as the text is."""
    if not image.has_transparency_data:
        return image
    layer = image.convert("RGBA")
    if not np.all(np.asarray(layer.getchannel("A")) == 255):
        _LOG.warning("%s has transparent pixels, so it is laid on white", path)
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), layer)
