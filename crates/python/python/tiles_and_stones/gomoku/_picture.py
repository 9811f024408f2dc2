"""Pictures of gomoku games, in pixels. Notebooks get the library's own diagram instead."""

import string

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .._native.gomoku import Game

#: The pixels between two lines.
PITCH = 32
#: The picture is drawn this many times larger and then reduced, which smooths the stones.
OVERSAMPLING = 2

WOOD = "#e3bf7f"
INK = "#3b2c17"
LAST_MOVE = "#d23c2a"
#: By the number that `Game.board` has for the colour.
STONES = {1: "#1b1b1b", -1: "#f8f8f4"}


def picture(game: Game) -> Image.Image:
    pitch = PITCH * OVERSAMPLING
    last = game.size - 1
    image = Image.new("RGB", ((game.size + 2) * pitch,) * 2, WOOD)
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(0.4 * pitch)

    def at(row: int, column: int) -> tuple[float, float]:
        return (column + 1.5) * pitch, (last - row + 1.5) * pitch

    def disc(row: int, column: int, radius: float, colour: str) -> None:
        x, y = at(row, column)
        reach = radius * pitch
        pen.ellipse((x - reach, y - reach, x + reach, y + reach), colour, INK, OVERSAMPLING)

    for line in range(game.size):
        pen.line([at(line, 0), at(line, last)], INK, OVERSAMPLING)
        pen.line([at(0, line), at(last, line)], INK, OVERSAMPLING)
        pen.text(at(line, -1), str(line + 1), INK, font, anchor="mm")
        pen.text(at(-1, line), string.ascii_lowercase[line], INK, font, anchor="mm")
    for (row, column), stone in np.ndenumerate(game.board):
        if stone:
            disc(row, column, 0.46, STONES[int(stone)])
    if game.moves and game.moves[-1] != "pass":
        disc(*divmod(game.action_number(game.moves[-1]), game.size), 0.13, LAST_MOVE)
    return image.reduce(OVERSAMPLING)
