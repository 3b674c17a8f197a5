"""How a position of the chase game is drawn."""

from threepigs.engine.drawing import Drawing
from threepigs.games.chase import picture, text

DRAWING = Drawing(task=text.task, lines=text.lines, picture=picture.draw)
