"""What the measurements share: the built programs, statistics and the table's rows."""

import json
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# On the same disk as a real campaign would be, since commits are part of what is measured.
WORK = ROOT / "target" / "bench"


@dataclass
class Row:
    work: str
    measured: str
    peer: str = ""
    goal: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.work} | {self.measured} | {self.peer} | {self.goal} | {verdict} |"


def built(kind):
    """The programs of one kind that Cargo reported, by name."""
    messages = map(json.loads, (ROOT / "target" / "built.json").read_text().splitlines())
    return {
        message["target"]["name"]: message["executable"]
        for message in messages
        if message.get("executable")
        and message["target"]["kind"] == [kind]
        and (kind == "bench" or not message["profile"]["test"])
    }


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def p95(samples):
    return statistics.quantiles(samples, n=20)[-1]


def duration(seconds):
    for unit, size in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)]:
        if seconds >= size * 0.9995:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.0f} ns"
