import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support import RAT, SET_UP

CARDS = f"""\
# Keep this comment.
maze-cards:
  - id: bend   # and this one
    name: Bend
    maze: |
      S-1-2
          |
      . . E

monsters:
  - {RAT}

{SET_UP}"""


@contextmanager
def _running(*options):
    command = [sys.executable, "-m", "authoring", "studio", "--no-browser", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.send_signal(signal.SIGINT)
            _, complaints = server.communicate(timeout=20)
    assert (server.returncode, complaints) == (0, "Ctrl-C stops it.\n")


@pytest.fixture
def running():
    """Starts the real command, and checks afterwards that Ctrl-C stopped it cleanly."""
    return _running


@pytest.fixture
def cards(workspace):
    return workspace.write("content/cards.yaml", CARDS)


@pytest.fixture
def studio(cards):
    with _running("--port", "0") as address:
        yield address
