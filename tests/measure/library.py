"""Every Criterion benchmark, beside the Python libraries that do the same work."""

import os
import re
import statistics
import subprocess
import sys

import d20

from common import WORK, Row, built, duration, timed

ICEPOOL = {
    "20d20kh10": "d(20).highest(20, 10)",
    "100d6": "100 @ d(6)",
    "8d100kh4": "d(100).highest(8, 4)",
}
ROLL = "4d6kh3+2"
# Ten, and a fifth more for the noise in two timings.
ABOUT_TEN = 12
# In seconds.
GOALS = {
    "escape/odds of the Hard line": 0.1,
    "maps/a 30-room hulk generated, stored and printed": 0.2,
    "maps/reach and targets of a blast, 100 tokens": 0.005,
    "maps/reach and targets of a cone, 100 tokens": 0.005,
    "maps/reach and targets of melee, 100 tokens": 0.005,
    "paper/a sheet": 0.1,
    "paper/a kit for six": 1,
}


def criterion(program):
    """Each benchmark's name and median time."""
    arguments = ["--bench", "--output-format=bencher", "--warm-up-time=0.3", "--measurement-time=1"]
    environment = {**os.environ, "CRITERION_HOME": str(WORK / "criterion")}
    ran = subprocess.run([program, *arguments], env=environment, capture_output=True, text=True)
    if ran.returncode:
        raise RuntimeError(f"{program} failed:\n{ran.stderr}")
    for name, nanoseconds in re.findall(r"^test (.*?) \.\.\. .*?bench: +([\d,]+) ns", ran.stdout, re.M | re.S):
        yield name, int(nanoseconds.replace(",", "")) / 1e9


def icepool(code):
    """It remembers its answers, so each try has a process of its own. The import is not timed."""
    program = f"from icepool import d; from time import perf_counter as t; a = t(); {code}; print(t() - a)"
    return statistics.median(float(subprocess.check_output([sys.executable, "-c", program])) for _ in range(5))


def d20_roll():
    """As people use it: with its cache of parsed expressions on."""
    return statistics.median(timed(lambda: [d20.roll(ROLL).total for _ in range(2000)]) for _ in range(5)) / 2000


def against(work, ours, peer, theirs, times):
    ratio = theirs / ours
    return Row(work, f"{duration(ours)}, {ratio:.0f}× as fast", f"{peer}: {duration(theirs)}", f"{times}×", ratio >= times)


def row(name, time):
    group, _, case = name.partition("/")
    if group == "odds" and case in ICEPOOL:
        return against(f"Odds of `{case}`", time, "icepool", icepool(ICEPOOL[case]), 20)
    if name == f"roll/{ROLL}":
        return against(f"Parsing and rolling `{ROLL}`", time, "d20", d20_roll(), 50)
    if group == "forecast":
        return Row(f"Forecast of 10,000 horde fights, {case}", duration(time), "", "250 ms", time < 0.25)
    if group == "search" and case.startswith("find"):
        return Row(f"Search for “{case.removeprefix('find ')}”", duration(time), "", "30 ms", time < 0.03)
    work = f"{'ESCAPE!' if group == 'escape' else group.capitalize()}: {case}"
    goal = GOALS.get(name)
    return Row(work, duration(time), "", duration(goal), time < goal) if goal else Row(work, duration(time))


def scaling(work, usual, tenfold):
    ratio = tenfold / usual
    measured = f"{duration(usual)}, then {duration(tenfold)}: {ratio:.1f}×"
    return Row(f"At ten times the size: {work}", measured, "", "No more than about 10×", ratio <= ABOUT_TEN)


def measure():
    for _, program in sorted(built("bench").items()):
        times = dict(criterion(program))
        for name, time in times.items():
            if not name.startswith("scaling/"):
                yield row(name, time)
            elif name.endswith("/10"):
                work = name.removesuffix("/10")
                yield scaling(work.removeprefix("scaling/"), times[f"{work}/1"], time)
