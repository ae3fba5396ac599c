import os
import subprocess
import sys
from itertools import combinations

import numpy as np
import pypdfium2
import pytest

from authoring.drawing.geometry import POINT, Size, at
from authoring.drawing.scene import Page, Use
from authoring.games.dungeon.art import figures
from authoring.games.dungeon.art.figures import hero_figure, monster_figure, treasure_icon
from authoring.games.dungeon.art.look import LOOK
from authoring.press.ink import save_ink
from authoring.render.pdf import to_pdf
from tests.support import KEYS

SEEDS = [f"item-{number}" for number in range(40)]
FAMILIES = {
    "heroes": {name: hero_figure(LOOK, name, "") for name in figures.HEROES},
    "monsters": {name: monster_figure(LOOK, name, "") for name in figures.MONSTERS},
    "treasures": {name: treasure_icon(LOOK, name) for name in figures.TREASURES},
    "adventurers": {seed: hero_figure(LOOK, None, seed) for seed in SEEDS},
    "creatures": {seed: monster_figure(LOOK, None, seed) for seed in SEEDS},
}
NAMED = ["heroes", "monsters", "treasures"]
PIXELS_A_UNIT = 2
MARGIN = 10


def printed(figure, treatment=tuple):
    """RGBA pixels of the figure, 50 mm across, on a clear page with a margin round its square."""
    side = (100 + 2 * MARGIN) / 2
    page = Page(Size(side, side), treatment([Use(figure, at(side / 2, side / 2, 0.5))]))
    pdf = pypdfium2.PdfDocument(to_pdf([page]))
    bitmap = pdf[0].render(scale=2 * PIXELS_A_UNIT * POINT, fill_color=(0, 0, 0, 0))
    return np.asarray(bitmap.to_pil().convert("RGBA"))


def extent(silhouette):
    """Left, top, right and bottom, in the figure's own units."""
    rows, columns = np.nonzero(silhouette)
    edges = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    return [edge * (100 + 2 * MARGIN) / len(silhouette) - MARGIN - 50 for edge in edges]


def python(repository, code, **environment):
    command = [sys.executable, "-c", f"import sys, {figures.__name__} as figures; {code}"]
    return subprocess.check_output(command, cwd=repository, env=os.environ | environment, text=True)


@pytest.fixture(scope="module")
def silhouettes():
    return {
        family: {name: printed(figure)[..., 3] > 127 for name, figure in members.items()}
        for family, members in FAMILIES.items()
    }


@pytest.mark.parametrize("family", FAMILIES)
def test_each_figure_fills_its_square_and_stays_inside(silhouettes, family):
    reaches = {name: max(map(abs, extent(shape))) for name, shape in silhouettes[family].items()}
    assert {name: reach for name, reach in reaches.items() if not 40 < reach <= 50} == {}


@pytest.mark.parametrize("family", ["heroes", "monsters", "adventurers", "creatures"])
def test_all_but_the_bat_reach_the_ground(silhouettes, family):
    feet = {name: extent(shape)[3] for name, shape in silhouettes[family].items()}
    assert {name for name, y in feet.items() if abs(y - 47) > 1.5} <= {"bat"}


@pytest.mark.parametrize("family", NAMED)
def test_no_two_silhouettes_are_alike(silhouettes, family):
    overlaps = {
        (first, second): (a & b).sum() / (a | b).sum()
        for (first, a), (second, b) in combinations(silhouettes[family].items(), 2)
    }
    assert {names: overlap for names, overlap in overlaps.items() if overlap > 0.8} == {}


def test_line_work_survives_low_ink():
    """Away from its contour, a figure keeps dark lines only if they are thin enough."""
    pixels = printed(FAMILIES["monsters"]["golem"], save_ink)
    chest = pixels[80:160, 90:150, :3].mean(axis=2)
    assert (chest < 150).mean() > 0.05
    assert np.median(chest) > 220


@pytest.mark.parametrize("family", ["adventurers", "creatures"])
def test_fallbacks_vary_by_seed(silhouettes, family):
    assert len({figure.digest for figure in FAMILIES[family].values()}) >= len(SEEDS) - 1
    assert len({shape.tobytes() for shape in silhouettes[family].values()}) >= len(SEEDS) / 2


def test_fallbacks_are_the_same_in_every_process(repository):
    code = (
        "drawers = figures.hero_figure, figures.monster_figure\n"
        "print(*(draw(figures.Look({}, {}), None, 'item-0').digest for draw in drawers))"
    )
    here = [FAMILIES[family]["item-0"].digest for family in ("adventurers", "creatures")]
    assert python(repository, code, PYTHONHASHSEED="7").split() == here


def test_a_named_figure_is_shared_whatever_the_seed():
    assert hero_figure(LOOK, "bard", "a") is hero_figure(LOOK, "bard", "b")
    assert monster_figure(LOOK, "rat", "a") is monster_figure(LOOK, "rat", "b")
    assert treasure_icon(LOOK, None) is treasure_icon(LOOK, "chest")


def test_naming_a_figure_imports_no_drawing(repository):
    code = "figures.hero_figure(figures.Look({}, {}), 'monk', ''); print(*sys.modules)"
    modules = python(repository, code).split()
    assert [name for name in modules if name.startswith(figures.__name__)] == [figures.__name__]


@pytest.mark.parametrize(
    ("kind", "field"), [("heroes", "figure"), ("monsters", "figure"), ("treasures", "icon")]
)
def test_the_schemas_offer_exactly_what_is_drawn(kind, field):
    assert sorted(KEYS[kind].record["properties"][field]["enum"]) == sorted(FAMILIES[kind])
