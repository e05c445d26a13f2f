"""A campaign with 200 photos of 3 MB, beside the same campaign with none."""

import os
import random
import statistics
import subprocess

from PIL import Image

from campaign import begin, cli, session
from common import WORK, Row, built, duration, p95, timed
from desktop import Desktop
from window import LAUNCHES, open_once

PICTURES, SAMPLES = 200, 1_000
SIZE = (2_400, 2_400)


def fill(folder):
    """Noise at the size that is kept, so that each picture is about 3 MB in the store too."""
    noise = Image.frombytes("L", SIZE, random.Random(1).randbytes(SIZE[0] * SIZE[1])).convert("RGB")
    file, handouts = WORK / "photo.jpg", []
    with session(folder) as send:
        for number in range(PICTURES):
            noise.paste((number, 0, 0), (0, 0, 64, 64))
            noise.save(file, quality=88)
            key = send(command="picture.add", file=str(file))["picture"]["key"]
            handouts.append({"title": f"Photo {number}", "picture": key})
        for first in range(0, PICTURES, 10):
            mission = send(command="mission.create", name="Photos")["created"]["missions"][0]
            send(command="mission.edit", mission=mission, handouts=handouts[first : first + 10])


def megabytes(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6


def step(send):
    return timed(lambda: send(command="roll", expression="2d6"))


def beside_play(folder, work, *arguments):
    """Runs the CLI under GNU time, and sends commands from a second program until it ends."""
    report, times = WORK / "time", []
    with session(folder) as send:
        command = ["/usr/bin/time", "-o", report, "-f", "%e %M", *cli(folder, *arguments)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                times.append(step(send))
    if process.returncode:
        raise RuntimeError(f"{arguments} failed.")
    seconds, kilobytes = map(float, report.read_text().split())
    return Row(work, f"{duration(seconds)} in {kilobytes / 1000:.0f} MB of memory. A command meanwhile, 95th percentile: {duration(p95(times))}")


def against_none(work, full, empty):
    return Row(work, f"{duration(full)}, {full / empty:.2f}×", f"No pictures: {duration(empty)}", "1.2×", full / empty <= 1.2)


def measure():
    folders = full, _ = WORK / "pictures", WORK / "no-pictures"
    for folder in folders:
        begin(folder)
    fill(full)
    stored = megabytes(full / "pictures")
    yield beside_play(full, f"Pictures: the first backup of {stored:.0f} MB of them", "backup", "now")
    yield beside_play(full, "Pictures: the export", "campaign", "export", "-o", str(WORK / "export"))
    for _ in range(5):
        subprocess.run(cli(full, "backup", "now"), check=True, capture_output=True)
    yield Row("Pictures: what six backups hold of them", f"{megabytes(full / 'backups' / 'pictures'):.0f} MB")
    os.sync()

    with session(folders[0]) as one, session(folders[1]) as other:
        times = zip(*[(step(one), step(other)) for _ in range(SAMPLES)])
    yield against_none("A command with 200 pictures, 95th percentile", *map(p95, times))
    program = built("bin")["divemaster"]
    with Desktop(folders[0]) as one, Desktop(folders[1]) as other:
        times = zip(*[[open_once(desktop, program)[0] for desktop in (one, other)] for _ in range(LAUNCHES + 1)][1:])
    yield against_none("Launch with 200 pictures", *map(statistics.median, times))
