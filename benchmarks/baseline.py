"""The script a designer would write: maze cards 9-up on A4, straight onto a canvas, with no checks.

Usage: baseline.py CARDS.json OUT.pdf
"""

import json
import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, CELL = 63.5 * mm, 88.9 * mm, 14 * mm
PIPS = {
    "1": [4],
    "2": [0, 8],
    "3": [0, 4, 8],
    "4": [0, 2, 6, 8],
    "5": [0, 2, 4, 6, 8],
    "6": [0, 2, 3, 5, 6, 8],
}


def stalk(pen: Canvas, x: float, y: float) -> None:
    pen.setFillColor("#4f8a2b")
    for side in (-1, 1):
        leaf = pen.beginPath()
        leaf.moveTo(x, y - 10)
        leaf.curveTo(x + side * 7, y - 6, x + side * 8, y + 2, x + side * 6, y + 8)
        leaf.curveTo(x + side * 3, y + 2, x + side, y - 4, x, y - 10)
        pen.drawPath(leaf, stroke=0, fill=1)
    pen.setFillColor("#f2c230")
    pen.ellipse(x - 2, y - 6, x + 2, y + 10, stroke=0, fill=1)


def cell(pen: Canvas, mark: str, x: float, y: float) -> None:
    if mark == ".":
        for shift in (-11, 0, 11):
            stalk(pen, x + shift, y)
        return
    pen.setFillColor("#b07a45")
    pen.circle(x, y, 16, stroke=0, fill=1)
    if mark in "SE":
        pen.setFillColor("#2e8b3d" if mark == "S" else "#c0392b")
        pen.circle(x, y, 10, fill=1)
    elif mark in PIPS:
        pen.setFillColor("#ffffff")
        pen.roundRect(x - 12, y - 12, 24, 24, 4, fill=1)
        pen.setFillColor("#000000")
        for pip in PIPS[mark]:
            pen.circle(x + (pip % 3 - 1) * 7, y + (pip // 3 - 1) * 7, 2.2, stroke=0, fill=1)


def card(pen: Canvas, item: dict[str, str]) -> None:
    pen.setFillColor("#dfeec2")
    pen.roundRect(0, 0, WIDTH, HEIGHT, 8, fill=1)
    pen.setFillColor("#000000")
    pen.drawString(12, HEIGHT - 24, item["name"])
    pen.drawString(12, 10, item["id"])
    marks = [
        (mark, 11 * mm + column * CELL / 2, 65 * mm - row * CELL / 2)
        for row, line in enumerate(item["maze"].splitlines())
        for column, mark in enumerate(line)
        if mark != " "
    ]
    pen.setFillColor("#b07a45")
    for mark, x, y in marks:
        if mark in "-|":
            pen.rect(x - 10, y - 10, 20, 20, stroke=0, fill=1)
    for mark, x, y in marks:
        if mark not in "-|":
            cell(pen, mark, x, y)


pen = Canvas(sys.argv[2], pagesize=A4)
for index, item in enumerate(json.loads(Path(sys.argv[1]).read_bytes())):
    if index and index % 9 == 0:
        pen.showPage()
    pen.saveState()
    pen.translate(9.75 * mm + index % 3 * WIDTH, 15.15 * mm + index % 9 // 3 * HEIGHT)
    card(pen, item)
    pen.restoreState()
pen.save()
