"""The picture of `baseline.py`, drawn with protograf. Usage: peer.py CARDS.json OUT.pdf

protograf is no dependency of mazepress: run this with a Python 3.13 that has it.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import protograf as pg

PIPS = {"1": "4", "2": "08", "3": "048", "4": "0268", "5": "02468", "6": "023568"}
MARKERS = {"S": "#2e8b3d", "E": "#c0392b"}


def cell(mark: str, x: float, y: float) -> Iterator[object]:
    if mark == ".":
        for stalk in (x - 0.39, x, x + 0.39):
            for leaf in (stalk - 0.14, stalk + 0.14):
                yield pg.ellipse(cx=leaf, cy=y, width=0.14, height=0.6, fill="#4f8a2b", stroke=None)
            yield pg.ellipse(cx=stalk, cy=y, width=0.14, height=0.56, fill="#f2c230", stroke=None)
        return
    yield pg.circle(cx=x, cy=y, radius=0.56, fill="#b07a45", stroke=None)
    if mark in MARKERS:
        yield pg.circle(cx=x, cy=y, radius=0.35, fill=MARKERS[mark])
    elif mark in PIPS:
        yield pg.rectangle(cx=x, cy=y, width=0.85, height=0.85, rounding=0.14, fill="white")
        for row, column in (divmod(int(pip), 3) for pip in PIPS[mark]):
            yield pg.circle(
                cx=x + (column - 1) / 4, cy=y + (row - 1) / 4, radius=0.08, fill="black"
            )


def card(item: dict[str, str]) -> Iterator[object]:
    yield pg.rectangle(x=0, y=0, width=6.35, height=8.89, fill="#dfeec2")
    yield pg.text(text=item["name"], x=0.4, y=0.85, align="left")
    yield pg.text(text=item["id"], x=0.4, y=8.5, align="left")
    marks = [
        (mark, 1.1 + column * 0.7, 2.4 + row * 0.7)
        for row, line in enumerate(item["maze"].splitlines())
        for column, mark in enumerate(line)
        if mark != " "
    ]
    for mark, x, y in marks:
        if mark in "-|":
            yield pg.rectangle(cx=x, cy=y, width=0.7, height=0.7, fill="#b07a45", stroke=None)
    for mark, x, y in marks:
        if mark not in "-|":
            yield from cell(mark, x, y)


cards, target = json.loads(Path(sys.argv[1]).read_bytes()), sys.argv[2]
del sys.argv[1:]  # protograf reads the command line too.
pg.Create(filename=target, paper="A4", margin=0.9)
pg.Deck(cards=len(cards), width=6.35, height=8.89)
for number, each in enumerate(cards, start=1):
    pg.Card(str(number), *card(each))
pg.Save()
