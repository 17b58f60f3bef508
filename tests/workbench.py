"""A running workbench, with a folder of rules that tests may write in."""

import http.client
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import pytest

SENTENCE = "The boy ate the apples."
SPOON = """\
# text = John eats rice with a spoon.
1\tJohn\tJohn\tPROPN\tNNP\t_\t2\tnsubj\t_\t_
2\teats\teat\tVERB\tVBZ\t_\t0\troot\t_\t_
3\trice\trice\tNOUN\tNN\t_\t2\tobj\t_\t_
4\twith\twith\tADP\tIN\t_\t6\tcase\t_\t_
5\ta\ta\tDET\tDT\t_\t6\tdet\t_\t_
6\tspoon\tspoon\tNOUN\tNN\t_\t2\tobl\t_\tSpaceAfter=No
7\t.\t.\tPUNCT\t.\t_\t2\tpunct\t_\t_
"""
RULE = """\
- id: my-with
  doc: My own reading.
  when: {marker: with, dependent: {lemma: %s}}
  then: %s(head, dependent)
"""


class Server(NamedTuple):
    port: int
    folder: object

    def send(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        content = json.dumps(body) if isinstance(body, dict) else body
        headers = {"Content-Type": "application/json"} | {k.replace("_", "-"): v for k, v in headers.items()}
        connection.request("GET" if body is None else "POST", path, content, headers)
        response = connection.getresponse()
        answer = response.read()
        connection.close()
        return response.status, json.loads(answer) if answer.startswith(b"{") else answer.decode()

    @contextmanager
    def own_files(self):
        """Give the folder, and take out what is put in it."""
        kept = set(self.folder.iterdir())
        yield self.folder
        for file in set(self.folder.iterdir()) - kept:
            file.unlink()


@contextmanager
def serving(folder, *corpus):
    pytest.importorskip("fastapi", reason="needs the serve extra")
    (folder / "empty.yaml").write_text("# Nothing yet.\n")
    command = [
        sys.executable,
        "-m",
        "unlgen",
        "serve",
        "--port",
        "0",
        "--rules",
        ".",
        "--allow-host",
        "lab.test",
        *corpus,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder) as process:
        try:
            yield Server(int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1]), folder)
        finally:
            process.terminate()
    assert [file.name for file in folder.iterdir()] == ["empty.yaml"]
