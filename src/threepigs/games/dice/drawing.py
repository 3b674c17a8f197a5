"""How a position of the dice game is drawn."""

from threepigs.engine.drawing import Drawing
from threepigs.games.dice import picture, text

DRAWING = Drawing(task=text.task, lines=text.lines, picture=picture.draw)
