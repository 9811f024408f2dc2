from . import board2048 as board2048
from . import gomoku as gomoku
from . import lab as lab
