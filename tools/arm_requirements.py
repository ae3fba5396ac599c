"""Prints what an install on Windows for ARM needs, since pip reads markers for its own host."""

import tomllib

from packaging.requirements import Requirement

from tools.examples import REPOSITORY

_WINDOWS_ON_ARM = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "ARM64",
}

if __name__ == "__main__":
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in map(Requirement, project["dependencies"]):
        if requirement.marker is None or requirement.marker.evaluate(_WINDOWS_ON_ARM):
            requirement.marker = None
            print(requirement)
