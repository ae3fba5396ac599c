"""The GitHub Actions workflow of a new project, and where it installs mazepress from.

mazepress is in no package index, where its bare name could fetch a stranger's code.
"""

import json
import re
from importlib import metadata
from pathlib import Path

from authoring.diagnostics import UsageError, shorten

VARIABLE = "MAZEPRESS_SOURCE"

# No `user:password@`, query or quote can match, so no secret is written and no text is run.
_URL = re.compile(r"(git\+)?https://[\w.-]+(:\d+)?/[\w.~%+@/-]+(#[\w=&./-]+)?", re.ASCII)
_LOCAL = re.compile(r"\./[\w.+/-]*|\w[\w.+/-]*\.(whl|tar\.gz)", re.ASCII)


def workflow(source: str | None) -> str:
    """Without a source, it takes one from a repository variable and fails clearly if unset."""
    template = (Path(__file__).with_name("templates") / "workflow.yml").read_text("utf-8")
    if source is None:
        return template
    if not (_URL.fullmatch(source) or _LOCAL.fullmatch(source)):
        raise UsageError(
            f"A workflow cannot install from `{shorten(re.sub('//.*@', '//…@', source))}`."
            " Give a git+https URL without a password, or a path such as ./vendor/mazepress."
        )
    return template.replace(f"vars.{VARIABLE}", f"vars.{VARIABLE} || '{source}'")


def installed_source() -> str | None:
    """The commit that this copy was installed from, if a workflow could fetch it too."""
    try:
        origin = json.loads(metadata.distribution("mazepress").read_text("direct_url.json") or "")
        source = f"{origin['vcs_info']['vcs']}+{origin['url']}@{origin['vcs_info']['commit_id']}"
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return None
    if "subdirectory" in origin:
        source += f"#subdirectory={origin['subdirectory']}"
    return source if _URL.fullmatch(source) else None
