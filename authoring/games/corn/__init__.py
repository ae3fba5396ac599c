"""A real-time dice race through a corn maze."""

from authoring.games.contract import Game
from authoring.games.corn.art.kit import kit
from authoring.games.corn.art.look import LOOK
from authoring.games.corn.codes import CornCode
from authoring.games.corn.read import read
from authoring.games.corn.review import review
from authoring.games.corn.simulate import simulate
from authoring.games.corn.solve import solve

GAME = Game(
    name="corn",
    kinds=("maze-cards", "round-cards"),
    codes=CornCode,
    look=LOOK,
    read=read,
    review=review,
    solve=solve,
    kit=kit,
    simulate=simulate,
)
