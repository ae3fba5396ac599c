"""Flavour is printed in italic below the rules, on every kind of item."""

import pypdfium2
import pypdfium2.raw as raw
import pytest

from tests.support import SET_UP

FIGHTER = "health: 9, attack: d6, defense: d6"
KINDS = {
    "corn/maze-cards": "maze-cards:\n  - {{id: a, maze: S123/...E, {}}}",
    "corn/round-cards": "round-cards:\n  - {{id: a, {}}}",
    "dungeon/heroes": "heroes:\n  - {{id: a, " + FIGHTER + ", {}}}",
    "dungeon/monsters": "monsters:\n  - {{id: a, " + FIGHTER + ", {}}}",
    "dungeon/treasures": "treasures:\n  - {{id: a, {}}}",
    "dungeon/tiles": SET_UP.replace("{", "{{").replace("}", "}}")
    + "  - {{openings: NESW, id: a, {}}}",
}


def letter_in(pdf, letter):
    """The height of its place on the first page that has it, and whether its font is italic."""
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        if found := text.search(letter, match_case=True).get_next():
            name = (raw.c_char * 200)()
            raw.FPDFText_GetFontInfo(text, found[0], name, 200, None)
            return text.get_charbox(found[0])[1], b"Italic" in name.value
    raise AssertionError(f"{letter} is not printed")


@pytest.mark.parametrize("deck", KINDS)
def test_flavour_is_italic_and_below_the_text(workspace, deck):
    workspace.write("content/cards.yaml", KINDS[deck].format("flavour: Zest., text: Quick."))
    workspace.build("--only", deck.partition("/")[2], "--format", "pdf")
    rule, flavour = (letter_in(f"output/{deck}.pdf", word) for word in ("Quick", "Zest"))
    assert flavour[0] < rule[0] - 5
    assert (rule[1], flavour[1]) == (False, True)


@pytest.mark.parametrize("long", ["text", "flavour"])
def test_the_longer_of_the_two_is_asked_to_give_way(workspace, long):
    words = {"text": "Short.", "flavour": "Short.", long: "On and on. " * 90}
    content = "treasures:\n  - id: a\n" + "".join(f"    {k}: {v}\n" for k, v in words.items())
    line = 3 + list(words).index(long)
    assert [place[:2] for place in workspace.places(content)] == [("text-overflow", line)]
