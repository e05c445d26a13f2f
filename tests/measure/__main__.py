"""Takes every measurement, or only the parts named, and prints a Markdown table. Run scripts/bench."""

import gzip
import os
import platform
import re
import shutil
import sys
import time
from pathlib import Path

import campaign
import library
import pictures
import sharing
import sheet
import window
from common import ROOT, WORK, Row


def size():
    """The script and styles, all together."""
    files = [path for path in (ROOT / "ui" / "dist").rglob("*") if path.suffix in (".js", ".css")]
    total = sum(len(gzip.compress(path.read_bytes())) for path in files) / 1000
    yield Row("The interface's script and styles, gzipped", f"{total:.0f} KB", "", "150 KB", total <= 150)


PARTS = {
    "launch": window.launch,
    "commands": campaign.commands,
    "library": library.measure,
    "sheet": sheet.measure,
    "pictures": pictures.measure,
    "sharing": sharing.measure,
    "size": size,
    "clicks": window.clicks,
    "growth": window.growth,
}


def main(names):
    if unknown := set(names) - set(PARTS):
        sys.exit(f"There is no part called {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    began, loads = time.monotonic(), []
    print("| Work | Measured | Peer, in the same run | Goal | |\n|---|---|---|---|---|")
    for name in names or PARTS:
        loads.append(f"{name} {os.getloadavg()[0]:.1f}")
        for row in PARTS[name]():
            print(row, flush=True)
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    print(f"\n{model[1] if model else platform.machine()}, {os.cpu_count()} logical cores, {memory:.0f} GiB.")
    print(f"{platform.freedesktop_os_release()['PRETTY_NAME']}, Python {platform.python_version()}.")
    print(f"Took {time.monotonic() - began:.0f} s. One-minute load before each part: {', '.join(loads)}.")


main(sys.argv[1:])
