"""The corn game, as the pipeline sees it."""

from authoring.games.contract import Game, Tools
from authoring.games.corn.art.kit import kit
from authoring.games.corn.art.look import LOOK
from authoring.games.corn.codes import CornCode
from authoring.games.corn.model import Corn
from authoring.games.corn.read import read
from authoring.games.corn.review import review


def _tools() -> Tools[Corn]:
    from authoring.games.corn.focus import focus
    from authoring.games.corn.report import report
    from authoring.games.corn.simulate import simulate
    from authoring.games.corn.solve import solve

    return Tools(solve, simulate, report, focus)


GAME = Game(CornCode, LOOK, read, review, kit, _tools)
