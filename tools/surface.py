"""What a program can see of mazepress, found by using it as a program would.

A release's surface is recorded once, and the tests take today's in the same way. So this module
uses only what every release has: the command, the public API, the studio and the docs.
"""

import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

import click
import pypdfium2
import yaml

import authoring
from authoring.cli import main

CHECKOUT = Path(authoring.__file__).parent.parent
OWN_LANGUAGE = "xx"

Shape = dict[str, list[str]]
"""By the path to each value in some JSON, the types that it takes."""

_COMMAND = [sys.executable, "-m", "authoring"]
_ENVIRONMENT = os.environ | {"PYTHONPATH": str(CHECKOUT)}
_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    type(None): "null",
}
_KEYED_BY_CONTENT = re.compile(r"\.(rounds|cards|marks)$")
_QUICK = ("--games", "20", "--format", "json")


def run(folder: Path, *arguments: str, exit_code: int = 0) -> str:
    done = subprocess.run(
        [*_COMMAND, *arguments], cwd=folder, env=_ENVIRONMENT, capture_output=True, encoding="utf-8"
    )
    if done.returncode != exit_code:
        raise RuntimeError(f"{arguments} exits {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def commands() -> dict[str, dict[str, Any]]:
    """By command and flag: its default, and the choices and extremes that it accepts."""
    context = click.Context(main)
    return {
        name: {
            flag: _parameter(each)
            for index, each in enumerate(main.get_command(context, name).params)
            for flag in (each.opts if isinstance(each, click.Option) else [f"argument {index + 1}"])
        }
        for name in main.list_commands(context)
    }


def problem_codes() -> dict[str, dict[str, Any]]:
    page = (CHECKOUT / "docs/problems.md").read_text("utf-8")
    rows = re.findall(r"^\| `(.+?)` \| (\w+) \|.*\| (yes|no) \|$", page, re.M)
    return {code: {"severity": level, "waivable": can == "yes"} for code, level, can in rows}


def signatures() -> dict[str, Any]:
    """By public name: a callable's parameters, an exception's bases, or `property`."""
    found: dict[str, Any] = {}
    for name in authoring.__all__:
        value = getattr(authoring, name)
        if not inspect.isclass(value):
            found[name] = _parameters(value)
            continue
        found[f"{name} is"] = [base.__name__ for base in value.__mro__]
        if name != "Project" and inspect.isfunction(value.__init__):  # `load` makes a Project.
            found[name] = _parameters(value)
        for member, held in inspect.getmembers(value):
            if member.startswith("_"):
                continue
            if inspect.isfunction(held):
                found[f"{name}.{member}"] = _parameters(held)
            elif isinstance(held, property | cached_property):
                found[f"{name}.{member}"] = "property"
    return found


def shape_of(*values: Any) -> Shape:
    types: dict[str, set[str]] = defaultdict(set)

    def visit(value: Any, path: str) -> None:
        types[path].add(_TYPES[type(value)])
        if isinstance(value, list):
            for each in value:
                visit(each, f"{path}[]")
        elif isinstance(value, dict) and not path.endswith(".schema"):
            for key, each in value.items():
                visit(each, f"{path}.{'*' if _KEYED_BY_CONTENT.search(path) else key}")

    for value in values:
        visit(value, "$")
    return {path: sorted(each) for path, each in sorted(types.items())}


class Survey:
    """Runs mazepress on a copy of a release's samples."""

    def __init__(self, samples: Path, scratch: Path, addresses: Sequence[str] = ()) -> None:
        """The studio is asked for these `addresses`, even if its page no longer links to them."""
        self._addresses = addresses
        self.folder = Path(shutil.copytree(samples, scratch / "samples"))
        self._project = self.folder / "every-field"

    def shapes(self) -> dict[str, Shape]:
        faults = run(self.folder / "faulty", "validate", "--format", "json", exit_code=1)
        return {
            "validate": shape_of(json.loads(faults)),
            "solve": shape_of(self._solved),
            "simulate": shape_of(json.loads(run(self._project, "simulate", *_QUICK))),
            "simulate --replay": shape_of(
                json.loads(run(self._project, "simulate", "--replay", "1", *_QUICK))
            ),
            "manifest": shape_of(*(self.manifest(name) for name in self._builds)),
            **{route: shape_of(*answers) for route, answers in self._studio[0].items()},
        }

    def offers(self) -> dict[str, list[str]]:
        """Lists that may grow, and must never lose an entry."""
        [overview] = self._studio[0]["POST /api/overview"]
        schemas = {kind: each["schema"] for kind, each in overview["kinds"].items()}
        schemas["print"] = overview["print"]["schema"]
        return {
            "output files": sorted({name for names in self._builds.values() for name in names}),
            "studio addresses": self._studio[1],
            "fields": [fact for key, schema in schemas.items() for fact in _fields(key, schema)],
            "themes": overview["print"]["themes"],
            "languages": overview["print"]["languages"],
            "printed pieces": self._pieces(),
            "exact results": self._results(),
            "printed translations": self._translations(),
        }

    def manifest(self, build: str) -> Any:
        [name] = (each for each in self._builds[build] if each.endswith("manifest.json"))
        return json.loads((self._project / name).read_bytes())

    @cached_property
    def _solved(self) -> Any:
        return json.loads(run(self._project, "solve", *_QUICK))

    @cached_property
    def _builds(self) -> dict[str, list[str]]:
        options = {
            "whole": "--format pdf,svg",
            "images": "--format png,tts --only corn/round-cards,heroes",
            "vendor": "--format png --vendor thegamecrafter --only monsters",
            "separate": "--format pdf --backs separate --flip long --only monsters",
            "folded": "--format pdf --backs fold --only heroes,boards --size boards=300x300",
        }
        made = {}
        for name, chosen in options.items():
            run(self._project, "build", "-o", name, *chosen.split())
            files = (path for path in (self._project / name).rglob("[!.]*") if path.is_file())
            names = (path.relative_to(self._project).as_posix() for path in files)
            # Tabletop Simulator's images are named for what they show.
            made[name] = [each for each in names if not re.search(r"/tts/.*\.png", each)]
        return made

    def _pieces(self) -> list[str]:
        fronts = Counter(
            (f"{file['path']}: {piece['id']}", piece["width"], piece["height"])
            for file in self.manifest("whole")["files"]
            for page in file["pages"]
            for piece in page["pieces"]
            if "/" in file["path"] and piece["side"] == "front"
        )
        return [f"{name}, {w:g}x{h:g} mm, {n} times" for (name, w, h), n in fronts.items()]

    def _results(self) -> list[str]:
        """These depend on every value that the solvers read."""
        mazes, fights = self._solved["mazes"], self._solved["fights"]
        return [
            *(f"{m['id']}: {m['faces']}, {m['rolls']['best']:.4f} rolls" for m in mazes),
            *(f"{f['hero']} v {f['monster']}: {f['win']:.4f}, {f['damage']:.4f}" for f in fights),
        ]

    def _translations(self) -> list[str]:
        """The entries of the starter's own language that can be read in its PDFs."""
        starter, own = self.folder / "starter", self.folder / "language.yaml"
        chosen = ("--language", OWN_LANGUAGE, "--format", "pdf")
        shutil.copy(own, starter / "content")
        run(starter, "build", *chosen)
        printed = "".join(_letters(_text_in(pdf)) for pdf in starter.glob("output/**/*.pdf"))
        [language] = yaml.safe_load(own.read_bytes())["languages"]
        entries = language["words"] | language["phrases"]
        runs = {key: re.split(r"\{\w+\}|:[\w-]+:|\n", text) for key, text in entries.items()}
        return [key for key in entries if all(_letters(run) in printed for run in runs[key])]

    @cached_property
    def _studio(self) -> tuple[dict[str, list[Any]], list[str]]:
        """The answers by route, and the addresses that give a file."""
        edited = Path(shutil.copytree(self._project / "content", self.folder / "edited/content"))
        shutil.copy(self.folder / "faulty/content/cards.yaml", edited)
        with _studio_in(edited.parent) as studio:
            studio.tour(self._addresses)
            return studio.answers, sorted(studio.files)


class _Visitor:
    """Sends every request that the studio's page does, with every key."""

    def __init__(self, address: str) -> None:
        self._host = urlsplit(address).netloc
        self.answers: dict[str, list[Any]] = defaultdict(list)
        self.files: set[str] = set()

    def tour(self, addresses: Sequence[str]) -> None:
        overview, maze = self._post("overview"), {"kind": "maze-cards"}
        self.answers["GET /api/changes/N"].append(json.loads(self._send("/api/changes/0")[2]))
        self._fetch(next(p["picture"] for p in overview["pieces"] if p["picture"]), "/pictures/*")
        card = self._post("generate", grade="easy", seed=1)
        seen = self._post("preview", **maze, id=None, values=card)
        self._post("preview", **maze, values=card | {"maze": seen["sketch"]})
        self._post("preview", **maze, id="cut-off", values={"id": "cut-off", "maze": "S1.E"})
        for kind, name in (("heroes", "knight"), ("monsters", "rat"), ("tiles", "fork")):
            item = self._post("item", kind=kind, id=name)["item"]
            self._post("preview", kind=kind, id=name, values=item["values"])
        item = self._post("save", **maze, values=card)["item"]
        self._post("save", 409, **maze, **item | {"revision": "stale"})
        item = self._post("save", **maze, **item | {"values": card | {"count": "2"}})["item"]
        self._post("item", 400, kind="no-such-kind", id="a")
        for name in (item["id"], "cut-off", "typo"):
            revision = self._post("item", **maze, id=name)["item"]["revision"]
            self._post("delete", **maze, id=name, revision=revision)
        self._post("item", **maze, id="typo")
        [document] = self._post("print", only=["rat"], choices={"paper": "a4"})["documents"]
        self._fetch(document["url"], "/proofs/*.pdf")
        self._fetch(document["pages"][0]["url"], "/proofs/*/*.png")
        for address in ("/", "/index.html", *addresses):
            self._crawl(address)

    def _crawl(self, address: str) -> None:
        if any(each.startswith(f"{address} ") for each in self.files):
            return
        text = self._fetch(address, address).decode(errors="replace")
        for link in re.findall(r"""["'(]([\w./-]+\.(?:js|css|svg|ttf))["')]""", text):
            self._crawl(urljoin(address, link))

    def _fetch(self, address: str, known_as: str) -> bytes:
        status, media_type, body = self._send(address)
        if status == 200 and body:
            is_font = address.endswith(".ttf")  # Its media type depends on the system.
            self.files.add(f"{known_as} {'font' if is_font else media_type}")
        return body

    def _post(self, action: str, expected: int = 200, **request: Any) -> Any:
        status, _, body = self._send(f"/api/{action}", json.dumps(request))
        if status != expected:
            raise RuntimeError(f"/api/{action} answers {request} with {status}: {body!r}")
        route = f"POST /api/{action}" + ("" if status == 200 else f" {status}")
        self.answers[route].append(json.loads(body))
        return self.answers[route][-1]

    def _send(self, address: str, body: str | None = None) -> tuple[int, str, bytes]:
        connection = HTTPConnection(self._host, timeout=120)
        try:
            headers = {"Content-Type": "application/json"} if body else {}
            connection.request("POST" if body else "GET", address, body, headers)
            answer = connection.getresponse()
            return answer.status, answer.headers.get_content_type(), answer.read()
        finally:
            connection.close()


@contextmanager
def _studio_in(folder: Path) -> Iterator[_Visitor]:
    command = [*_COMMAND, "studio", "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder, env=_ENVIRONMENT, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield _Visitor(server.stdout.readline().split()[-1])
        finally:
            server.terminate()


def _parameter(parameter: click.Parameter) -> dict[str, Any]:
    kind, told = parameter.type, getattr(parameter, "help", None) or ""
    ends = [getattr(kind, end, None) for end in ("min", "max")]
    accepts = getattr(kind, "choices", None) or [str(end) for end in ends if end is not None]
    stated = re.search(r"\[default: (.+)\]", told)
    is_plain = isinstance(parameter.default, str | int)
    return {
        "default": stated[1] if stated else str(parameter.default) if is_plain else None,
        "accepts": list(accepts),
        "required": parameter.required,
        "switch": getattr(parameter, "is_flag", False),
        "repeats": parameter.multiple or parameter.nargs == -1,
    }


def _parameters(function: Any) -> list[str]:
    """Each as `kind name=default`."""
    return [
        f"{each.kind.name} {each.replace(annotation=each.empty)}"
        for each in inspect.signature(function).parameters.values()
    ]


def _fields(path: str, schema: dict[str, Any]) -> Iterator[str]:
    for choice in schema.get("items", schema).get("enum", ()):
        yield f"{path} may be {choice}"
    if "default" in schema:
        yield f"{path} is by default {schema['default']}"
    for name, field in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        headings = (name, *field.get("x-aliases", ()))
        yield from (f"{path} has the heading {heading}" for heading in headings)
        yield from _fields(f"{path}.{name}", field)


def _text_in(pdf: Path) -> str:
    with pypdfium2.PdfDocument(pdf.read_bytes()) as opened:
        return "".join(page.get_textpage().get_text_range() for page in opened)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.casefold()))
