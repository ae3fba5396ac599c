"""Results go to stdout; notices and progress go to stderr."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

# Control characters and the marks that reverse text could repaint or disguise the output.
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Users' text as it may be shown, one character for each, so that columns still line up."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] == "\t" else "\ufffd", text)


def notice(text: str) -> None:
    click.echo(printable(text), err=True)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount done. Only a terminal shows the bar."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(printable(label)), total=total)
        yield lambda done: bar.advance(task, done)
