"""Has LibreOffice save the workbooks that the tests read. Needs `soffice` on the PATH."""

import subprocess
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook

from authoring.bundled import STARTER_CONTENT
from authoring.pipeline.project import read_project
from authoring.scaffold.workbook import as_workbook

TARGET = Path(__file__).parent.parent / "tests/reading/libreoffice"


def book_of(sheets: dict[str, list[list[object]]]) -> Workbook:
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def good() -> Workbook:
    book = book_of(
        {
            "Notes": [["Playtest on", date(2026, 3, 2)]],
            "Monsters": [
                ["Cave dwellers"],
                [],
                ["Name", "HP", "Attack", "Defence", "Grade"],
                [7, 9, "d6", "d6", "Easy"],
                ["Żmija", "=B4*2", "d4", "d4"],
            ],
            "Maze Cards": [["name", "maze"], ["Bend", "S-3-5\n    |\n. . E"]],
            "Treasure": [["name", "reroll", "text"], ["Clover", True, '=IF(1=1,"","x")']],
        }
    )
    book["Monsters"]["A4"].number_format = "000"
    book["Monsters"].merge_cells("E4:E5")
    return book


def flawed() -> Workbook:
    return book_of({"Rounds": [["name", "stack"], ["A", "=1/0"], ["B", date(2026, 2, 3)]]})


def main() -> None:
    with TemporaryDirectory() as folder:
        good().save(Path(folder, "good.xlsx"))
        flawed().save(Path(folder, "flawed.xlsx"))
        Path(folder, "starter.xlsx").write_bytes(
            as_workbook(read_project([STARTER_CONTENT]).content)
        )
        for form in ("xlsx", "ods"):
            convert = ["soffice", "--headless", "--convert-to", form, "--outdir", str(TARGET)]
            subprocess.run([*convert, *map(str, Path(folder).glob("*.xlsx"))], check=True)


if __name__ == "__main__":
    main()
