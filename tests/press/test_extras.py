"""The test sheet, the box, and the exports for card printers and Tabletop Simulator."""

import json

import pypdfium2
import pytest
from PIL import Image, ImageChops

from authoring.drawing.geometry import POINT
from authoring.pipeline.project import open_project
from authoring.press.pages.box import cartons
from tests.support import MAZE, RAT, SET_UP, difference, mazes, raster


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_rung_on_the_line_names_the_offset_that_undoes_a_printers_slip(workspace, flip):
    assert workspace.run("calibrate", "--flip", flip, "-o", "test.pdf").exit_code == 0
    front, back = (raster("test.pdf", index, 10).convert("L") for index in (0, 1))
    front = front.transpose(
        Image.Transpose.FLIP_LEFT_RIGHT if flip == "long" else Image.Transpose.FLIP_TOP_BOTTOM
    )
    slipped = ImageChops.offset(back, 15, 0)  # This printer puts backs 1.5 mm to the right.
    on_the_line = [
        y for y in range(1400) if max(i.getpixel((1050, y)) for i in (front, slipped)) < 90
    ]
    middle = (on_the_line[0] + on_the_line[-1]) / 20
    text = pypdfium2.PdfDocument("test.pdf")[1].get_textpage()
    label = (90, 297 - middle - 1, 120, 297 - middle + 1)
    assert text.get_text_bounded(*(mm / POINT for mm in label)).strip() == "-1.5"
    assert front.getpixel((240, 240)) == 0  # The star, in the ring that says the flip is right.


def test_calibrate_replaces_only_its_own_sheet(workspace):
    assert [workspace.run("calibrate").exit_code for _ in range(2)] == [0, 0]
    thesis = workspace.write("thesis.pdf", "%PDF mine")
    assert workspace.run("calibrate", "-o", thesis).exit_code == 2
    assert thesis.read_text() == "%PDF mine"


@pytest.mark.parametrize("thickness", [0.3, 0.6, 2])
def test_the_boxes_hold_the_deck_and_fit_the_paper(workspace, thickness):
    project = open_project([workspace.write("a.yaml", mazes(80))], {"thickness": thickness})
    boxes = list(cartons(project.editions[0].kit.decks, project.options))
    assert 0 < sum(box.net.depth for box in boxes) - 40 * thickness < 4 * len(boxes)
    for net, page, *_ in boxes:
        assert (net.face.width - 63.5, net.face.height - 88.9) == pytest.approx((1.5, 1.5))
        assert min(page.width - net.size.width, page.height - net.size.height) >= 10


@pytest.mark.parametrize(
    ("vendor", "poker", "square"),
    [("thegamecrafter", (825, 1125), (825, 825)), ("makeplayingcards", (822, 1122), (822, 822))],
)
def test_vendor_images_have_the_published_sizes(workspace, vendor, poker, square):
    workspace.write("content/a.yaml", MAZE + SET_UP)
    workspace.build("--vendor", vendor, "--only", "a,gate")
    card = Image.open("output/corn/png/maze-cards/a.png")
    assert (card.size, round(card.info["dpi"][0])) == (poker, 300)
    assert card.getpixel((1, 1)) != (255, 255, 255)
    assert Image.open("output/dungeon/png/tiles/gate.png").size == square


def test_a_deck_of_two_sheets_with_a_maze_on_each_side(workspace):
    workspace.write("content/a.yaml", mazes(144))
    base = "https://example.org/game"
    manifest = workspace.build("--format", "tts", "--only", "maze-cards", "--base-url", base)
    folder = workspace.folder / "output/corn/tts"
    [deck] = json.loads((folder / "corn.json").read_bytes())["ObjectStates"]
    assert deck["Name"] == "DeckCustom"
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert deck["DeckIDs"] == [*range(100, 170), 200, 201]
    last, slots = deck["CustomDeck"]["2"], []
    for sheet in deck["CustomDeck"].values():
        assert (sheet["UniqueBack"], sheet["NumWidth"] <= 10, sheet["NumHeight"] <= 7) == (
            True,
        ) * 3
        assert max(Image.open(folder / sheet["FaceURL"].removeprefix(f"{base}/")).size) <= 4096
    for side in ("FaceURL", "BackURL"):
        image = Image.open(folder / last[side].removeprefix(f"{base}/"))
        width, height = image.width // last["NumWidth"], image.height // last["NumHeight"]
        slots.append(image.crop((width, 0, 2 * width, height)))
    ids = manifest["cards"]["corn/maze-cards"][-1]["ids"]
    workspace.build("--format", "png", "--only", ids[0])
    for slot, name in zip(slots, ids, strict=True):
        assert difference(slot, Image.open(f"output/corn/png/maze-cards/{name}.png")) < 2


def test_a_deck_of_one_is_a_lone_card(workspace):
    workspace.write("content/a.yaml", f"monsters: [{RAT}]")
    workspace.build("--format", "tts", "--only", "monsters")
    [card] = json.loads((workspace.folder / "output/dungeon/tts/dungeon.json").read_bytes())[
        "ObjectStates"
    ]
    assert (card["Name"], card["CardID"]) == ("CardCustom", 100)
    assert card["CustomDeck"]["1"]["FaceURL"].startswith("file:///")
