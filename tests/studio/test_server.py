import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.support import files_in

JSON = {"Content-Type": "application/json"}


def send(address, path, body=None, headers=JSON):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=20)
    data = body if body is None or isinstance(body, bytes) else json.dumps(body)
    connection.request("GET" if body is None else "POST", path, data, headers)
    response = connection.getresponse()
    answer = response.status, response.read(), response.headers
    connection.close()
    return answer


def test_it_takes_another_port_when_the_usual_one_is_busy(cards, running, workspace):
    with running() as first, running() as second:
        assert first != second
        assert urlsplit(second).hostname == "127.0.0.1"
        assert send(second, "/")[0] == 200
        assert workspace.run("studio", "--port", urlsplit(first).port).exit_code == 2


def test_strangers_and_nonsense_are_refused_and_change_nothing(studio, workspace):
    workspace.write("secret.txt", "hunter2")
    before = files_in(workspace.folder)
    new = {"kind": "treasures", "values": {"id": "x"}}
    for status, path, body, headers in [
        (403, "/", None, {"Host": "example.org"}),
        (403, "/api/save", new, JSON | {"Origin": "https://example.org"}),
        (403, "/api/save", new, JSON | {"Origin": "null"}),
        (415, "/api/save", new, {"Content-Type": "text/plain"}),
        (413, "/api/save", b"", JSON | {"Content-Length": "2000000"}),
        (404, "/../../secret.txt", None, {}),
        (404, "/fonts/..%2Ffonts.py", None, {}),
        (404, "/pictures/none.svg", None, {}),
        (404, "/proofs/9.pdf", None, {}),
        (400, "/api/save", b"[" * 50_000, JSON),
        (400, "/api/save", new | {"kind": "../x"}, JSON),
        (400, "/api/save", new | {"values": {"id": "../x"}}, JSON),
        (400, "/api/save", new | {"values": {"name": "\ud800"}}, JSON),
        (400, "/api/save", {"kind": "monsters", "values": {"id": "RAT"}}, JSON),
        (400, "/api/preview", {"kind": "maze-cards", "values": {"maze": {"marks": 1}}}, JSON),
        (400, "/api/print", {"only": [], "choices": {"theme": 1, "paper": []}}, JSON),
        (409, "/api/delete", {"kind": "monsters", "id": "rat", "revision": "old"}, JSON),
    ]:
        assert send(studio, path, body, headers)[0] == status, (path, body)
    assert files_in(workspace.folder) == before
    _, answer, headers = send(
        studio, "/api/preview", new | {"values": {"id": "x", "art": "../secret.txt"}}
    )
    assert "outside the project" in json.loads(answer)["problems"][0]["message"]
    assert "script-src 'self'" in headers["Content-Security-Policy"]
