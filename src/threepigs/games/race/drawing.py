"""How a position of the race game is drawn."""

from threepigs.engine.drawing import Drawing
from threepigs.games.race import picture, text

DRAWING = Drawing(task=text.task, lines=text.lines, picture=picture.draw)
