"""Where parts go."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.layouts.cards import BLUE, RED, WHITE, Printed, content, pieces, printed

FILL = 'shape: rect, fill: "#f00", bleed: false'


@pytest.mark.parametrize(
    ("given_box", "expected"),
    [
        ("", (0, 0, 60, 80)),
        ("left: 4, right: 6, top: 10, height: 25%", (4, 10, 50, 20)),
        ("right: 4, width: 8, bottom: 5, height: 10", (48, 65, 8, 10)),
        ("width: 50%, bottom: 30", (0, 0, 30, 50)),
        ("left: 1in, top: -2", (25.4, -2, 34.6, 82)),
        ("safe: true, top: 1", (3.2, 4.2, 53.6, 72.6)),
        ("max-width: 20, height: 5, min-height: 9", (0, 0, 20, 9)),
        ('left: "{cost}", width: "{cost}0%"', (2, 0, 12, 80)),
    ],
)
def test_a_box_is_fixed_by_any_two_of_three(workspace, given_box, expected):
    part = f"- {{id: p, {FILL}, {given_box}}}"
    card = printed(workspace, part, "{id: a, cost: 2}")
    assert card.box("p") == expected
    x, y, width, height = expected
    assert card.at(x + width / 2, y + height - 0.5) == RED
    assert x == 0 or card.at(x - 0.5, y + height / 2) == WHITE


@pytest.mark.parametrize(
    ("row", "children", "expected"),
    [
        ("gap: 2", ["width: 5", "width: 10"], [(0, 5), (7, 10)]),
        ("gap: 2, align: right", ["width: 5", "width: 10"], [(43, 5), (50, 10)]),
        ("align: centre", ["width: 10, right: 4", "width: 10"], [(18, 10), (32, 10)]),
        ("gap: 0", ["width: 10", "top: 0", "max-width: 5"], [(0, 10), (10, 45), (55, 5)]),
        ("gap: 0", ["width: 10, grow: true", "width: 20"], [(0, 40), (40, 20)]),
        ("gap: 0", ["width: 50, grow: true", "width: 20"], [(0, 40), (40, 20)]),
        ("gap: 1", ["width: 5, when: rare", "width: 6"], [(0, 6)]),
        ("gap: 1", ['width: 5, repeat: "{cost}"'], [(0, 5), (6, 5), (12, 5)]),
    ],
)
def test_a_row_shares_out_its_width(workspace, row, children, expected):
    inner = ", ".join(f"{{id: p, {FILL}, {child}}}" for child in children)
    card = printed(workspace, f"- {{{row}, row: [{inner}]}}", "{id: a, cost: 3}")
    count = sum(name == "p" for name, _ in card.face.boxes)
    assert [card.box("p", n)[::2] for n in range(count)] == expected


def test_a_row_wraps(workspace):
    card = printed(
        workspace,
        f"""
        - id: all
          height: auto
          gap: 2
          wrap: true
          row: [{{id: p, {FILL}, width: 25, height: 6, repeat: 3}}]
        """,
    )
    assert [card.box("p", n)[:2] for n in range(3)] == [(0, 0), (27, 0), (0, 8)]
    assert card.box("all")[3] == 14


def test_longer_words_take_room_from_the_picture_down_to_its_least(workspace):
    parts = f"""
        - safe: true
          column:
            - {{id: picture, {FILL}, min-height: 40}}
            - {{id: words, text: "{{text}}", height: auto}}
        """
    cards = "\n  - ".join(f"{{id: c{n}, text: {'Word ' * n}}}" for n in (1, 30, 90))
    short, long, longest = map(Printed, pieces(workspace, content(parts, cards)))
    assert short.box("picture")[3] > long.box("picture")[3] > longest.box("picture")[3] == 40
    assert longest.text.count("Word") == 90
    assert longest.text_box.bottom < 77.5


def test_plain_lengths_and_text_scale_and_true_millimetres_do_not(workspace):
    parts = f"""
        - {{id: p, {FILL}, left: 8, top: 8mm, width: 20}}
        - {{text: H, top: 40, left: 9, size: 40}}
        """
    small, large = (
        printed(workspace, parts, head=f"scales-from: {size}") for size in ("120x160", "60x80")
    )
    assert small.box("p")[:3] == (4, 8, 10)
    assert small.text_box.height == pytest.approx(large.text_box.height / 2, rel=0.03)


def test_bleed_runs_on_only_where_a_part_meets_the_cut_or_is_told_to(workspace):
    card = printed(
        workspace,
        """
        - {shape: rect, fill: "#f00", height: 20, bleed: true}
        - {shape: rect, fill: "#00f", left: 9, right: 9, top: 50, height: 9, bleed: left}
        """,
    )
    assert [card.in_the_bleed(*spot) for spot in ((-5, -5), (64, 19), (30, 21))] == [
        RED,
        RED,
        WHITE,
    ]
    assert [card.in_the_bleed(x, 55) for x in (-5, 55)] == [BLUE, WHITE]


def test_parts_are_drawn_in_order_but_for_those_behind(workspace):
    blue = FILL.replace("#f00", "#00f")
    assert printed(workspace, f"- {{{FILL}}}\n- {{{blue}}}").at(9, 9) == BLUE
    assert printed(workspace, f"- {{{FILL}}}\n- {{{blue}, behind: true}}").at(9, 9) == RED


def test_a_part_turns_about_its_centre_and_a_quarter_turn_stays_in_its_box(workspace):
    turned = printed(
        workspace, f"- {{{FILL}, left: 10, width: 40, top: 38, height: 4, rotate: 45}}"
    )
    assert [turned.at(*spot) for spot in ((40, 50), (20, 50), (45, 40))] == [RED, WHITE, WHITE]
    spine = "- {text: A long title, rotate: 90, left: 4, width: 6, top: 10, height: 60}"
    box = printed(workspace, spine).text_box
    assert 4 < box.x < box.right < 10
    assert 9.5 < box.y < 11 < 22 < box.bottom


@settings(max_examples=20)
@given(
    st.lists(
        st.tuples(st.integers(0, 4), st.booleans(), st.integers(0, 25)), min_size=2, max_size=6
    )
)
def test_a_card_in_a_deck_is_drawn_as_it_would_be_alone(workspace, values):
    """The twin of every cache: plans, scenery and styles are shared only where they are equal."""
    parts = """
        - {shape: rect, fill: "#{cost}{cost}f", bleed: true}
        - {shape: star, fill: "#ff0", when: rare, width: 9, height: 9}
        - safe: true
          column:
            - {row: [{picture: die, value: "{each}", width: 5, repeat: "{cost}"}]}
            - {text: "{text}", height: auto, size: "1{cost}", colour: white}
            - {text: "Cost {cost}", height: 8}
        """
    cards = [
        f"{{id: c{n}, cost: {cost}, rare: {rare}, text: '{'word ' * words}'}}"
        for n, (cost, rare, words) in enumerate(values)
    ]
    together = pieces(workspace, content(parts, "\n  - ".join(cards)))
    (alone,) = pieces(workspace, content(parts, cards[-1]))
    assert together[-1].front.digest == alone.front.digest
