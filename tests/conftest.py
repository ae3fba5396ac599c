import json
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from authoring.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


class Workspace:
    """An empty folder to write a project in and run the command from."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    def run(self, *arguments):
        """Any exception but an exit fails the test, as a traceback would fail a user."""
        return CliRunner().invoke(main, [str(part) for part in arguments], catch_exceptions=False)

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--format", "json").stdout)

    def problems(self, content=None, name="content/cards.yaml"):
        if content is not None:
            self.write(name, content)
        return self.json("validate")["problems"]


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Workspace(tmp_path)


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parent.parent
