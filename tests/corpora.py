"""Small corpora, and runs of the command that can be stopped halfway."""

import os
import subprocess
import sys
import time

from commands import conllu

COMMAND = [sys.executable, "-m", "unlgen", "convert"]
BATCH = 512
OVERLAY = """\
- id: barkers-are-partners
  when: {function: SUBJ, head: {lemma: bark}}
  then: ptn(head, dependent)
"""


def sentence(number, broken=False):
    head = 2 if broken else 0
    return conllu(f"Dog{number} dog{number} NOUN NN 2 nsubj", f"barks bark VERB VBZ {head} root")


def corpus(size, broken=(7, 700)):
    return "".join(sentence(number, number in broken) for number in range(1, size + 1))


def start(*arguments, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes | options)


def feed(process, text):
    process.stdin.write(text.encode())
    process.stdin.flush()


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def has_progress(output):
    """Whether a run that writes `output` has something to resume from."""
    journal = output.with_name(f".{output.name}.journal")
    return journal.exists() and journal.read_bytes().count(b"\n") > 1


def names(folder):
    return sorted(os.listdir(folder))  # noqa: PTH208
