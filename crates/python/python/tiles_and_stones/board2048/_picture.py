"""Pictures of 2048 boards."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ._types import Exponents

#: In pixels: the side of a cell, and the gap around it.
CELL = 72
GAP = 8

TRAY = "#b9aa96"
#: The colours of the first exponents, from the empty cell on. Dark ink suits these.
PALE = ["#cbbfae", "#f7f0e4", "#f2e0bd", "#f5bd84", "#f09a5b"]
#: Those of the others, which come round again.
DEEP = ["#c9501f", "#b32f33", "#9a7410", "#7a7a1c", "#4f7d2a", "#2f8052", "#0f7585", "#2d62b0", "#5a4cb8"]
DARK_INK = "#3d352b"
LIGHT_INK = "#ffffff"

#: A tile with more digits than these is written as a power.
MOST_DIGITS = 6


def picture(exponents: Exponents) -> Image.Image:
    rows, columns = exponents.shape
    pitch = CELL + GAP
    image = Image.new("RGB", (columns * pitch + GAP, rows * pitch + GAP), TRAY)
    pen = ImageDraw.Draw(image)
    for (row, column), exponent in np.ndenumerate(exponents):
        _draw_tile(pen, GAP + column * pitch, GAP + row * pitch, int(exponent))
    return image


def _draw_tile(pen: ImageDraw.ImageDraw, left: int, top: int, exponent: int) -> None:
    is_pale = exponent < len(PALE)
    colour = PALE[exponent] if is_pale else DEEP[(exponent - len(PALE)) % len(DEEP)]
    pen.rounded_rectangle((left, top, left + CELL - 1, top + CELL - 1), radius=CELL // 12, fill=colour)
    if exponent:
        label = str(2**exponent) if 2**exponent < 10**MOST_DIGITS else f"2^{exponent}"
        font = ImageFont.load_default(CELL * min(0.45, 1.4 / len(label)))
        centre = (left + CELL / 2, top + CELL / 2)
        pen.text(centre, label, fill=DARK_INK if is_pale else LIGHT_INK, font=font, anchor="mm")


def png(exponents: Exponents) -> bytes:
    file = io.BytesIO()
    picture(exponents).save(file, "PNG")
    return file.getvalue()
