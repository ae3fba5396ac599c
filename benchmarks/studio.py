"""From a key press in the maze editor to the new card, loaded in a real browser."""

import shutil
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from playwright.sync_api import Page, sync_playwright

from authoring.bundled import STARTER_CONTENT
from benchmarks.harness import MAZEPRESS, Bench, Row, megabytes

_EDITS = 1000
_SAVE_EVERY = 50
_TYPE = """([cell, key]) => new Promise((resolve) => {
  const began = performance.now();
  const target = document.querySelector(`[data-cell=${cell}]`);
  document.querySelector(".stand .face").onload = () => resolve(performance.now() - began);
  target.focus();
  target.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
})"""


def rows(bench: Bench) -> Iterator[Row]:
    starter = Path(shutil.copytree(STARTER_CONTENT, bench.folder / "starter"))
    large = bench.folder / "large"
    large.mkdir()
    shutil.move(bench.mazes(900), large)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for label, folder in (("the starter project", starter), ("900 cards", large)):
            command = [*MAZEPRESS, "studio", str(folder), "--no-browser", "--port", "0"]
            server = psutil.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
            )
            try:
                times = _edit(page, server.stdout.readline().split()[-1])
                usual, slow = median(times), quantiles(times, n=20)[-1]
                measured = (
                    f"median {usual:.0f} ms, 95% within {slow:.0f} ms; {megabytes(server):.0f} MB"
                )
                yield f"Studio: {_EDITS:,} maze edits in {label}", measured, "100 ms, 300 MB"
            finally:
                server.send_signal(signal.SIGINT)
                server.wait()


def _edit(page: Page, address: str) -> list[float]:
    page.goto(f"{address}#/new/maze-cards")
    page.get_by_text("The maze as text").click()
    page.get_by_label("Drawing").fill("S123/...4/E165")
    page.locator(".stand .face").wait_for()
    faces, luck, times = (
        dict(zip(["b1", "c1", "d1", "d2", "d3", "c3"], "123456", strict=True)),
        Random(0),
        [],
    )
    for number in range(1, _EDITS + 1):
        cell = luck.choice(list(faces))
        faces[cell] = luck.choice("123456".replace(faces[cell], ""))
        times.append(page.evaluate(_TYPE, [cell, faces[cell]]))
        if number % _SAVE_EVERY == 0:
            page.keyboard.press("Control+s")
            page.get_by_text("not saved").wait_for(state="hidden")
            page.wait_for_timeout(1000)
    return times
